"""A disk that is full, and a database that is locked or damaged."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.loopback.channel import until
from tests.loopback.host import hosting
from tests.loopback.players import long_pursuit

pytestmark = pytest.mark.asyncio(loop_scope="module")


def writing(bot):
    return closing(sqlite3.connect(bot.database, isolation_level=None))


@contextmanager
def locked(bot):
    with writing(bot) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """The kernel refuses every write that the bot makes to a file."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system cannot limit another process's files")
    process = psutil.Process(bot.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_nothing_is_changed_and_play_resumes_when_it_clears(bot, trouble):
    channel = await long_pursuit(bot)
    before = bot.logged(channel)
    with trouble(bot):
        refused = await channel.press("Ann", "Roll")
        assert "nothing was changed" in refused.text and not refused.public
        assert (await channel.do("Ann", "chase board")).public
    roll = await channel.press("Ann", "Roll")
    assert roll.public and bot.logged(channel) == [*before, roll.id]
    assert bot.read("PRAGMA integrity_check") == [("ok",)]


async def test_a_queue_behind_a_lock_is_acknowledged_in_time_and_then_answered_in_public(bot):
    channels = [await long_pursuit(bot) for _ in range(10)]

    def refused_late():
        made = [each for each in bot.discord.interactions.values() if each.channel in channels]
        return any(each.deferred and each.answered.is_set() for each in made)

    with locked(bot):
        rolls = asyncio.gather(*(each.press("Ann", "Roll") for each in channels))
        await until(refused_late)
    rolls = await rolls
    await until(lambda: all(each.public or "nothing was changed" in each.text for each in rolls))
    for roll in rolls:
        assert roll.in_time
        assert (
            bool(roll.public) == (roll.id in bot.logged(roll.channel)) != ("nothing was changed" in roll.text)
        )
    assert {bool(roll.public) for roll in rolls if roll.deferred} == {True, False}


@pytest.mark.parametrize(
    "damage", ["state = '{'", "seating = json_set(seating, '$.format', 99)", "rules = 'new'"]
)
async def test_one_unreadable_chase_affects_no_other_and_is_left_as_it_is(bot, damage):
    damaged, other = await long_pursuit(bot), await long_pursuit(bot)
    with writing(bot) as connection:
        connection.execute(f"UPDATE chases SET {damage} WHERE channel_id = ?", (damaged.id,))
    [row] = bot.read("SELECT * FROM chases WHERE channel_id = ?", damaged.id)
    refused = await damaged.press("Ann", "Roll")
    assert "can't read" in refused.text and not refused.public
    assert (await other.press("Ann", "Roll")).public
    await damaged.do("GM", "chase start", rules="gap")
    assert row in bot.read("SELECT * FROM chases WHERE channel_id = ?", damaged.id)


async def test_a_damaged_log_does_not_hold_back_the_next_board(bot):
    channel = await long_pursuit(bot)
    bot.discord.fail("callback", status=404, code=10062)
    bot.discord.fail("post", status=403, code=50001)
    lost = await channel.press("Ann", "Roll", wait=0)
    await until(lambda: f"({lost.id}) was lost" in bot.log)
    with writing(bot) as connection:
        assert connection.execute("UPDATE log SET entry = '' WHERE interaction_id = ?", (lost.id,)).rowcount
    assert (await channel.press("Bo", "Roll")).public


async def test_a_tidy_that_meets_a_lock_is_logged_in_one_line_and_play_goes_on(tmp_path):
    async with hosting(tmp_path) as host:
        await host.start()
        with locked(host):
            await until(lambda: "refused a reminder or a tidy" in host.log)
        assert (await (await long_pursuit(host)).press("Ann", "Roll")).public
        assert "Traceback" not in host.log
