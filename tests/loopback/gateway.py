"""Discord's gateway: hello, heartbeats, identify and resume, in plain text frames."""

import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    """One shard's stream of events. It outlives its socket, so that a resume gets what it missed."""

    def __init__(self, id_, socket):
        self.id, self.socket, self.sequence, self.recent = id_, socket, 0, deque(maxlen=1000)

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)

    async def resume(self, socket, seen):
        while missed := [each for each in self.recent if each[0] > seen]:
            seen, frame = missed[0]
            await socket.send_str(frame)
        self.socket = socket
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, guilds):
        self.guilds, self.shards = guilds, 1
        self.sessions, self.identified, self.resumed = {}, 0, 0
        self.down = False
        self.outages = set()  # servers that Discord itself cannot reach

    def shard_of(self, guild):
        return (guild >> 22) % self.shards

    @property
    def connected(self):
        return sum(each.socket is not None for each in self.sessions.values()) == self.shards

    async def dispatch(self, guild, event, data):
        if session := self.sessions.get(self.shard_of(guild)):
            await session.dispatch(event, data)

    async def remove_bot(self, guild):
        del self.guilds[guild]
        await self.dispatch(guild, "GUILD_DELETE", {"id": str(guild)})

    async def start_outage(self, guild):
        self.outages.add(guild)
        await self.dispatch(guild, "GUILD_DELETE", {"id": str(guild), "unavailable": True})

    async def drop(self, code=4000):
        for session in list(self.sessions.values()):
            socket, session.socket = session.socket, None
            if socket is not None:
                await socket.close(code=code)

    async def serve(self, request):
        if self.down:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, f"ws://{request.host}/gateway", **frame.json())
        for session in self.sessions.values():
            if session.socket is socket:
                session.socket = None
        return socket

    async def _hear(self, socket, url, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY:
            await self._identify(socket, url, d.get("shard", [0, 1]))
        elif op == RESUME:
            if known := [each for each in self.sessions.values() if each.id == d["session_id"]]:
                self.resumed += 1
                await known[0].resume(socket, d["seq"])
            else:
                await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, socket, url, shard):
        assert shard[1] == self.shards
        self.identified += 1
        session = Session(f"session-{self.identified}", socket)
        own = [each for each in self.guilds if self.shard_of(each) == shard[0]]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APP,
            "shard": shard,
            "session_id": session.id,
            "resume_gateway_url": url,
            "guilds": [{"id": str(each), "unavailable": True} for each in own],
        }
        await session.dispatch("READY", ready)
        for each in set(own) - self.outages:
            await session.dispatch("GUILD_CREATE", payloads.guild(each, self.guilds[each]))
        self.sessions[shard[0]] = session
