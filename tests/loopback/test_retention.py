"""What is deleted with time, and what never is. Time passes by ageing the rows while the bot is stopped."""

import asyncio
import json
import sqlite3
from contextlib import closing

from tests.loopback.channel import until
from tests.loopback.players import long_pursuit

TABLES = ("chases", "log", "snapshots", "servers", "scenes", "runners")


async def after(host, days):
    """The bot, started again so many days later, once it has tidied."""
    await host.stop()
    with closing(sqlite3.connect(host.database)) as connection, connection:
        for table, column in (("departures", "at"), ("chases", "ended_at")):
            connection.execute(f"UPDATE {table} SET {column} = {column} - {days * 86400}")
    host.log = ""
    await host.start(CHASEBOT_LOG_LEVEL="debug")
    await until(lambda: "Tidied" in host.log)


def everything(host):
    return {table: host.read(f"SELECT * FROM {table}") for table in TABLES}


async def furnished(host):
    """A server with a chase, its settings, and a user's shared scene."""
    channel = await long_pursuit(host)
    title = f"Fog {channel.id}"
    await channel.say("GM", "chase-settings", text=True)
    await channel.say("GM", "scene save", title=title)
    await channel.say("GM", "scene share", name=title)
    await channel.say("Ann", "runner save")
    return channel


async def test_a_month_after_its_end_a_chase_keeps_only_its_last_state_and_log(host):
    await host.start()
    ended, revived, idle = [await long_pursuit(host) for _ in range(3)]
    for channel in (ended, revived):
        await channel.do("GM", "chase end")
    await revived.do("GM", "gm undo")
    kept = "SELECT DISTINCT channel_id FROM snapshots JOIN chases ON id = chase_id ORDER BY 1"
    await after(host, days=29)
    assert host.read(kept) == [(ended.id,), (revived.id,), (idle.id,)]
    await after(host, days=2)
    assert host.read(kept) == [(revived.id,), (idle.id,)]
    assert "nothing to undo" in (await ended.say("GM", "gm undo")).text
    export = json.loads((await ended.say("GM", "chase export")).messages[0].files["chase.json"])
    assert (export["outcome"]["result"], len(export["log"])) == ("stopped", 5)


async def test_a_server_that_removed_the_bot_loses_its_chases_after_30_days(host):
    gateway = host.discord.gateway
    await host.start()
    removed, while_down, back, staying = [await furnished(host) for _ in range(4)]
    for channel in (removed, back):
        await gateway.remove_bot(channel.guild)
    await until(lambda: len(host.read("SELECT * FROM departures")) == 2)
    del gateway.guilds[while_down.guild]
    await after(host, days=0)
    before = everything(host)
    await after(host, days=29)
    assert everything(host) == before
    gateway.guilds[back.guild] = [back.id]  # invited again while the bot is down
    await after(host, days=2)
    left = [(back.guild,), (staying.guild,)]
    assert host.read("SELECT guild_id FROM chases ORDER BY 1") == left
    assert host.read("SELECT guild_id FROM servers ORDER BY 1") == left
    assert host.read("SELECT shared_with FROM scenes ORDER BY 1") == [(None,), (None,), *left]
    for table in ("log", "snapshots"):
        assert len(host.read(f"SELECT DISTINCT chase_id FROM {table}")) == 2
    assert everything(host)["runners"] == before["runners"]


async def test_an_outage_deletes_nothing_however_long(host):
    await host.start()
    channel = await furnished(host)
    await after(host, days=0)
    before = everything(host)
    await host.discord.gateway.start_outage(channel.guild)
    await asyncio.sleep(0.2)
    for _ in range(2):
        await after(host, days=365)
    assert everything(host) == before and all(before.values())
    assert not host.read("SELECT * FROM departures")


async def test_a_user_who_has_left_can_export_and_forget_in_a_direct_message(host):
    await host.start()
    await furnished(host)
    direct = await host.discord.channel()
    direct.kind = "direct"
    export = json.loads((await direct.say("Ann", "chase-data export")).messages[0].files["my-data.json"])
    assert [each["name"] for each in export["runners"]] == ["Ann"] and len(export["chases"]) == 1
    [question] = (await direct.say("Ann", "chase-data forget")).messages
    assert "You are forgotten" in (await direct.press("Ann", "Forget me", question)).text
    assert "Ann" not in str(everything(host)["log"]) and not host.read("SELECT * FROM runners")


async def test_the_host_can_forget_a_user_once_the_bot_is_stopped(host):
    await host.start()
    await furnished(host)
    ann = host.discord.user("Ann")["id"]
    assert "another chasebot" in (await host.command("forget", ann)).stderr
    await host.stop()
    assert (await host.command("forget", ann)).returncode == 0
    assert "Ann" not in str(everything(host)["log"]) and not host.read("SELECT * FROM runners")
