"""The host's settings, from the environment or a `.env` file."""

import os
import time
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

Level = Literal["DEBUG", "INFO", "WARNING", "ERROR"]

STALE_SECONDS = 15  # a heartbeat this old was left by a bot that has hung or been killed
UNIT_FOLDER = Path("/var/lib/chasebot")  # where docs/chasebot.service keeps its database


class CannotRun(Exception):
    """Its text is for the host to read."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CHASEBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: Annotated[SecretStr, BeforeValidator(str.strip)] = Field("", validation_alias="DISCORD_TOKEN")  # type: ignore[assignment]
    database: Annotated[Path, AfterValidator(Path.expanduser)] = (
        user_data_path("chasebot", appauthor=False) / "chasebot.db"
    )
    shards: PositiveInt | None = None  # by default, as many as Discord advises
    log_level: Annotated[Level, BeforeValidator(str.upper)] = "INFO"

    def follow_the_unit(self) -> None:
        """For commands that look after the bot: a shell lacks the setting that systemd gives it."""
        if "database" in self.model_fields_set or not os.path.lexists(UNIT_FOLDER):
            return
        units = UNIT_FOLDER / "chasebot.db"
        if self.database.exists():
            raise CannotRun(
                f"Set CHASEBOT_DATABASE to the database that you mean: {units} or {self.database}."
            )
        self.database = units

    @property
    def heartbeat(self) -> Path:
        """A file that the bot touches while it is connected, for the health check."""
        return self.database.with_name(f"{self.database.name}.alive")

    def heart_is_beating(self) -> bool:
        try:
            return time.time() - self.heartbeat.stat().st_mtime < STALE_SECONDS
        except OSError:
            return False
