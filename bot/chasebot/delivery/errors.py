"""Calls that Discord did not take, and what the log may say of them."""

import re

import aiohttp
import discord


class Unreachable(Exception):
    """It is too late to answer, and the bot may not post in the channel."""


# Discord did not take a call, or never said whether it had.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError, Unreachable)

# Discord's error codes.
TOO_LATE = 10062
ALREADY_ANSWERED = 40060
INVALID_FORM = 50035
SPENT_TOKEN = (10015, 50027)

_FIELD = re.compile(r"^In ([a-z0-9_.]+):", re.MULTILINE)


def described(error: Exception) -> str:
    """Its kind, its codes and the fields at fault, without Discord's words, which can quote a player."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    words = f"{type(error).__name__} {error.status} {error.code}"
    if fields := _FIELD.findall(error.text):
        return f"{words}, in {', '.join(fields)}"
    return words
