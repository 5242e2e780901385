"""The query string and the body of a request, read strictly."""

import json
from collections import Counter
from typing import Any
from urllib.parse import parse_qsl

from flask import request

from service.api.core.problems import ProblemError
from service.odds import limits
from service.odds.errors import InputError
from service.odds.inputs.numbers import Literal
from service.odds.inputs.text import decode


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        name, times = Counter(name for name, _ in pairs).most_common(1)[0]
        raise InputError(f"This is given {times} times. Give it once.", name.encode(errors="replace").decode())
    return found


def parameters(query: bytes) -> dict[str, Any]:
    return _once_each(parse_qsl(query.decode(errors="replace"), keep_blank_values=True))


def body_bytes() -> bytes:
    """Flask's own limit would cut a chunked body short without a word, so one byte more is read here."""
    most = limits.BODY_BYTES.value
    if (request.content_length or 0) <= most:
        try:
            body = request.stream.read(most + 1)
        except OSError as error:
            raise ProblemError(400, "The body ended early, or its chunks are malformed.") from error
        if len(body) <= most:
            return body
    raise ProblemError(413, limits.BODY_BYTES.error().message, extra={"limit": limits.BODY_BYTES.name})


def _check(value: Any, depth: int) -> None:
    if isinstance(value, str):
        value.encode()  # Half a surrogate pair could not be written in any reply.
    elif isinstance(value, list | dict):
        limits.JSON_DEPTH.check(depth)
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(inner, depth + 1)


def _integer(text: str) -> int | Literal:
    return int(text) if len(text) < 18 else Literal(text)


def json_body(body: bytes) -> Any:
    """Whatever the Content-Type. Decimals stay as they were typed."""
    try:
        text = decode(body)
    except InputError as error:
        raise ProblemError(400, error.message) from error
    if not text.strip():
        raise ProblemError(400, "The body is empty. Send a JSON object.")
    try:
        # strict=False lets a pasted list keep its line breaks and tabs.
        value = json.loads(
            text,
            strict=False,
            parse_float=Literal,
            parse_int=_integer,
            parse_constant=Literal,
            object_pairs_hook=_once_each,
        )
        _check(value, 1)
    except RecursionError as error:
        raise limits.JSON_DEPTH.error() from error
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ProblemError(400, f"The body is not valid JSON: {error.msg} ({where}).") from error
    except UnicodeEncodeError as error:
        raise ProblemError(400, "The body has a \\u escape that is only half of a character.") from error
    return value
