"""One interaction, and the ways to answer it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple

import aiohttp
import discord

from chase_engine.words import tidy
from chasebot.boards.markup import pages
from chasebot.boards.post import Post
from chasebot.records import Person, Table
from chasebot.service.tables import Request

# Discord did not take a call, or never said whether it had.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
ALREADY_ANSWERED = 40060


class Sent(NamedTuple):
    id: int
    edit: Callable[..., Awaitable[object]] | None  # by the interaction's token, while that lasts


def name_of(user: discord.User | discord.Member) -> str:
    """A display name can be made of characters that print as nothing."""
    return tidy(user.display_name) or user.name


def person_of(interaction: discord.Interaction) -> Person:
    user = interaction.user
    assert isinstance(user, discord.Member)  # commands are for servers only
    return Person(user.id, name_of(user), interaction.permissions.manage_guild, user.get_role)


def pictured(post: Post, description: str) -> dict[str, Any]:
    """The embed and its file. `Embed.set_image` cannot give alt text, but `from_dict` keeps it."""
    assert post.picture
    alt = post.alt[:1000]
    image = {"url": "attachment://board.png", "description": alt}
    data = {"title": post.title, "description": description, "color": post.colour, "image": image}
    return {
        "embed": discord.Embed.from_dict(data | ({"footer": {"text": post.footer}} if post.footer else {})),
        "file": discord.File(BytesIO(post.picture), "board.png", description=alt),
    }


def wants_text(table: Table, allowed: discord.Permissions | None) -> bool:
    barred = allowed is not None and not (allowed.embed_links and allowed.attach_files)
    return barred or table.server.text or table.chase.settings.text


def _files(message: dict[str, Any]) -> list[discord.File]:
    return [message["file"]] if "file" in message else message.get("files", [])


class Call:
    """Answers directly if it can, since a deferred answer is an edit and edits ping nobody."""

    def __init__(self, interaction: discord.Interaction, request: Request, patience: float) -> None:
        self.interaction, self.request = interaction, request
        self._deferral: asyncio.Task[object] | None = None
        self._got_through = False  # though discord.py never heard so
        self._watchdog = asyncio.get_running_loop().call_later(patience, self._defer)

    def _defer(self) -> None:
        # Privately, because a public answer can follow a private one and not the other way round.
        self._deferral = asyncio.create_task(self.interaction.response.defer(ephemeral=True, thinking=True))

    def close(self) -> None:
        self._watchdog.cancel()

    @property
    def unanswered(self) -> bool:
        return not (self._deferral or self._got_through or self.interaction.response.is_done())

    async def send(self, ephemeral: bool = False, **message: Any) -> Sent:
        self.close()
        interaction = self.interaction
        if deferral := self._deferral:
            self._deferral = None
            await deferral
            if ephemeral:
                rest = {key: each for key, each in message.items() if key not in ("file", "files")}
                edited = await interaction.edit_original_response(attachments=_files(message), **rest)
                return self._sent(edited.id)
            # Or Discord would put the follow-up in the deferred answer's place, and keep it private.
            await interaction.edit_original_response(content="Done.")
        if not self.unanswered:
            return self._sent((await interaction.followup.send(ephemeral=ephemeral, wait=True, **message)).id)
        try:
            return await self._answer(ephemeral, message)
        except aiohttp.ClientConnectionError:
            # discord.py retries a reset connection only on macOS and Windows. Discord takes one answer
            # at most, so a second try is safe.
            for file in _files(message):
                file.reset()
            return await self._answer(ephemeral, message)

    async def _answer(self, ephemeral: bool, message: dict[str, Any]) -> Sent:
        try:
            answer = await self.interaction.response.send_message(ephemeral=ephemeral, **message)
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            self._got_through = True
            return Sent(0, self.interaction.edit_original_response)
        return self._sent(answer.message_id or 0)

    def _sent(self, id_: int) -> Sent:
        # The webhook is only the token. The interaction would keep the whole clicked message in memory.
        return Sent(id_, partial(self.interaction.followup.edit_message, id_))

    async def private(self, lines: str | Sequence[str], **extras: Any) -> None:
        """Markdown that only the caller sees. `extras`, such as a view or files, go with its end."""
        *earlier, last = pages([lines] if isinstance(lines, str) else lines)
        for page in earlier:
            await self.send(ephemeral=True, content=page)
        await self.send(ephemeral=True, content=last, **extras)

    async def turn_page(self, lines: Sequence[str], view: discord.ui.View) -> None:
        """Like `private`, but in place of the private message whose button was clicked."""
        if self.interaction.message and self.unanswered and len(found := pages(lines)) == 1:
            self.close()
            await self.interaction.response.edit_message(content=found[0], view=view)
        else:
            await self.private(lines, view=view)

    async def show_form(self, form: discord.ui.Modal) -> None:
        self.close()
        await self.interaction.response.send_modal(form)
