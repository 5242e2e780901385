"""The ways in which a question can be refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class InputError(ValueError):
    """A wrong value. `field` is its dotted path in the request, such as `chips.0.stake`."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field

    def inside(self, *path: str | int) -> Self:
        """Put `path` in front of the field."""
        self.field = ".".join(str(part) for part in (*path, self.field) if part != "")
        return self


class TooLargeError(InputError):
    """A question past the limit that `limit` names."""

    def __init__(self, message: str, field: str = "", limit: str = "") -> None:
        super().__init__(message, field)
        self.limit = limit


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Put `path` in front of the field of any refusal raised inside."""
    try:
        yield
    except InputError as error:
        error.inside(*path)
        raise


def quoted(value: object, width: int = 60) -> str:
    """Users' text, short enough for a message."""
    text = str(value)
    return f"'{text[:width]}...'" if len(text) > width else f"'{text}'"
