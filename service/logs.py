"""Logs: one JSON object a line, on standard error."""

import json
import logging
import os
import time
from contextlib import suppress
from contextvars import ContextVar

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_secrets: set[str] = set()


def keep_secret(*secrets: str) -> None:
    """They are never logged, even if a client puts one in a path or a malformed header."""
    _secrets.update(json.dumps(secret)[1:-1] for secret in secrets)


def write(level: str, **fields: object) -> None:
    """Called for every request, so it skips the logging module."""
    now = time.time()
    stamp = f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(now))}.{int(now % 1 * 1000):03}Z"
    line = json.dumps({"time": stamp, "level": level, "request_id": request_id.get(), **fields})
    for secret in _secrets:
        line = line.replace(secret, "[key]")
    with suppress(OSError):  # A full disk must not fail the request.
        os.write(2, f"{line}\n".encode())


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        trace = {"exception": logging.Formatter().formatException(record.exc_info)} if record.exc_info else {}
        write(record.levelname.lower(), logger=record.name, pid=record.process, message=record.getMessage(), **trace)


def as_json() -> None:
    logging.basicConfig(level=logging.INFO, handlers=[_Handler()], force=True)
    logging.captureWarnings(True)
    logging.getLogger("matplotlib").setLevel(logging.WARNING)
    # DBOS adds a plain-text handler unless it finds one, and resets its own level.
    library = logging.getLogger("dbos")
    library.handlers, library.propagate = [_Handler(logging.WARNING)], False
