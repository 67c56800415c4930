"""The real `chasebot` command, as a subprocess that can reach only the loopback server."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, CompletedProcess

from tests.loopback.channel import until
from tests.loopback.server import TOKEN, serving

HERE = Path(__file__).parent
STOP_SECONDS = 10


class Host:
    def __init__(self, discord, folder, module):
        self.discord, self.folder, self.module = discord, folder, module
        self.database, self.process, self.log = folder / "chasebot.db", None, ""
        self._reader = None

    async def _spawn(self, arguments, settings):
        inherited = {key: each for key, each in os.environ.items() if not key.startswith("CHASEBOT_")}
        path = os.pathsep.join(filter(None, [str(HERE.parent.parent), os.environ.get("PYTHONPATH")]))
        own = {"DISCORD_TOKEN": TOKEN, "CHASEBOT_DATABASE": self.database, "PYTHONPATH": path}
        own |= {"HOME": self.folder, "XDG_DATA_HOME": self.folder}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", HERE / "launcher.py", str(self.discord.port), self.module, *arguments),
            env=inherited | {key: str(each) for key, each in (own | settings).items()},
            cwd=self.folder,
            stdout=PIPE,
            stderr=PIPE,
        )

    async def command(self, *arguments, **settings):
        """A command that ends by itself."""
        process = await self._spawn(arguments, settings)
        try:
            out, err = await asyncio.wait_for(process.communicate(), 60)
        finally:
            if process.returncode is None:
                process.kill()
        return CompletedProcess(arguments, process.returncode, out.decode(), err.decode())

    async def launch(self, **settings):
        self.let_go()
        self.discord.gateway.sessions.clear()
        self.process = await self._spawn(["run"], settings)
        self._reading = asyncio.create_task(self._read_log())

    async def _read_log(self):
        async for line in self.process.stderr:
            self.log += line.decode()

    async def start(self, **settings):
        await self.launch(**settings)
        await until(lambda: self.discord.gateway.connected or self._reading.done(), 60)
        assert self.discord.gateway.connected, self.log

    async def ended(self):
        code = await asyncio.wait_for(self.process.wait(), STOP_SECONDS)
        await self._reading
        return code

    async def stop(self, how=signal.SIGTERM):
        self.let_go()
        self.process.send_signal(how)
        return await self.ended()

    def read(self, sql, *values):
        self._reader = self._reader or sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)
        return self._reader.execute(sql, values).fetchall()

    def let_go(self):
        """Closes this side's connection, so that a bot that starts or stops has the database to itself."""
        if self._reader:
            self._reader = self._reader.close()

    def logged(self, channel):
        """The interactions in the log of the channel's chases, in order."""
        sql = (
            "SELECT interaction_id FROM log JOIN chases ON id = chase_id WHERE channel_id = ? ORDER BY id, n"
        )
        return [row[0] for row in self.read(sql, channel.id)]


@asynccontextmanager
async def hosting(folder, module="chasebot"):
    """A loopback server, and a bot that is yet to be started."""
    async with serving() as discord:
        host = Host(discord, folder, module)
        try:
            yield host
        finally:
            host.let_go()
            if host.process and host.process.returncode is None:
                await host.stop(signal.SIGKILL)
