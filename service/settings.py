"""Every setting, in one table. Each is read from the environment as `ODDS_<NAME>`."""

import dataclasses
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from service.odds.errors import InputError, quoted
from service.odds.inputs.numbers import read_integer

PREFIX = "ODDS_"


class SettingError(Exception):
    """Stops start-up. The message names the setting."""


def _setting(default: str, read: Callable[[str], Any], description: str) -> Any:
    metadata = {"default": default, "read": read, "description": description}
    return dataclasses.field(default_factory=lambda: read(default), metadata=metadata)


def _count(minimum: int, maximum: int) -> Callable[[str], int]:
    return partial(read_integer, minimum=minimum, maximum=maximum)


def _address(text: str) -> str:
    host, _, port = text.rpartition(":")
    if not host or not port.isascii() or not port.isdigit() or len(port) > 5 or int(port) > 65_535:
        raise InputError(f"Expected a host and port, such as 127.0.0.1:8000, not {quoted(text)}.")
    return text


@dataclass(frozen=True)
class Settings:
    bind: str = _setting("127.0.0.1:8000", _address, "The host and port to listen on")
    web_workers: int = _setting("2", _count(1, 256), "Processes that answer requests")
    web_threads: int = _setting("16", _count(4, 1024), "Threads in each of them")
    cache_megabytes: int = _setting("32", _count(0, 65_536), "The reply cache of each web worker")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """An empty variable counts as unset."""
        values = {}
        for field in dataclasses.fields(cls):
            variable = PREFIX + field.name.upper()
            if text := environment.get(variable, "").strip():
                try:
                    values[field.name] = field.metadata["read"](text)
                except InputError as error:
                    raise SettingError(f"{variable}: {error.message}") from None
        return cls(**values)
