"""Logs: one JSON object a line, on standard error."""

import logging
import os
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_secrets: set[bytes] = set()


def keep_secret(*secrets: str) -> None:
    """They are never logged, even if a client puts one in a path or a malformed header."""
    _secrets.update(orjson.dumps(secret)[1:-1] for secret in secrets)


def write(level: str, **fields: object) -> None:
    """Called for every request, so it skips the logging module."""
    entry = {"time": datetime.now(UTC), "level": level, "request_id": request_id.get(), **fields}
    line = orjson.dumps(entry, option=orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE)
    for secret in _secrets:
        line = line.replace(secret, b"[key]")
    with suppress(OSError):  # A full disk must not fail the request.
        os.write(2, line)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = self.format(record).encode(errors="replace").decode()  # With any traceback
        write(record.levelname.lower(), logger=record.name, pid=record.process, message=message)


def as_json() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[_Handler()], force=True)
    logging.captureWarnings(True)
    logging.getLogger("matplotlib").setLevel(logging.WARNING)
    # DBOS adds a plain-text handler unless it finds one, and resets its own level.
    library = logging.getLogger("dbos")
    library.handlers, library.propagate = [_Handler(logging.WARNING)], False
