"""Discord's clock, as near as the bot can tell it. The host's own may be wrong by any amount."""

import time
from email.utils import parsedate_to_datetime

import aiohttp
import discord

DRIFT = 0.0002  # seconds a second: more than a host's clock gains


class DiscordClock:
    """Nothing from Discord is younger than its own timestamp, so the freshest thing seen sets the clock."""

    def __init__(self) -> None:
        self._reading: tuple[float, float] | None = None  # Discord's time, and the host's at that moment

    def _now(self) -> float:
        if self._reading is None:
            return 0.0
        theirs, ours = self._reading
        return theirs + (time.time() - ours) * (1 - DRIFT)

    def age(self, snowflake: int) -> float:
        """The seconds since Discord made this id."""
        made = discord.utils.snowflake_time(snowflake).timestamp()
        if made >= (now := self._now()):
            self.reset(snowflake)
        return max(0.0, now - made)

    def reset(self, snowflake: int) -> None:
        """Takes an id that is known to be fresh for the present."""
        self._reading = discord.utils.snowflake_time(snowflake).timestamp(), time.time()

    def tracer(self) -> aiohttp.TraceConfig:
        """Sets the clock at login, since the first interaction may itself be a late one."""

        async def on_reply(_session: object, _context: object, reply: aiohttp.TraceRequestEndParams) -> None:
            if self._reading is None and (date := reply.response.headers.get("Date")):
                self._reading = parsedate_to_datetime(date).timestamp(), time.time()

        tracer = aiohttp.TraceConfig()
        tracer.on_request_end.append(on_reply)
        return tracer
