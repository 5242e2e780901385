"""The bodies of deck questions. Simulations take the same ones."""

from collections.abc import Callable
from functools import partial
from typing import Any

from service.api.core import fields
from service.api.core.shapes import Shape
from service.api.deck.common import cards_field
from service.odds import limits
from service.odds.deck.query.question import MULLIGAN_FIELDS
from service.odds.errors import InputError, within
from service.odds.inputs.numbers import Literal, read_integer, read_number

_NAMES: Shape = {"type": "array", "items": {"type": "string"}}
_COUNT: Shape = {"type": "integer", "minimum": 0}


def _read_name(raw: object) -> str:
    # A Yu-Gi-Oh passcode may arrive as a number.
    name: str = str(raw) if type(raw) in (int, Literal) else fields.read_text(raw)
    limits.NAME_LENGTH.check(len(name))
    if not name.strip():
        raise InputError("A name cannot be empty.")
    return name


def _read_names(raw: object) -> list[str]:
    names = raw if isinstance(raw, list) else [raw]
    limits.DECK_NAMES.check(len(names))
    return [_read_name(name) for name in names]


def _read_map(read_value: Callable[[Any], Any], raw: object) -> dict[str, Any]:
    entries = fields.read_object(raw)
    limits.DECK_NAMES.check(len(entries))
    found = {}
    for name, value in entries.items():
        with within(name):
            found[_read_name(name)] = read_value(value)
    return found


_read_counts = partial(_read_map, partial(read_integer, minimum=0))


def _read_deck(raw: object) -> str | dict[str, int]:
    if not isinstance(raw, str | dict):
        raise InputError('Expected {"name": count}, or the text of a deck list.')
    return raw if isinstance(raw, str) else _read_counts(raw)


def _read_tags(raw: object) -> dict[str, list[str]]:
    tags = _read_map(_read_names, raw)
    limits.TAGGED_CARDS.check(sum(map(len, tags.values())))
    return tags


def _map_field(read: Callable[[Any], Any], values: Shape, description: str) -> fields.Read:
    return fields.Read(read, {"type": "object", "additionalProperties": values}, description, None)


class DeckBody(fields.Schema):
    deck = fields.Read(
        _read_deck,
        {"type": ["object", "string"], "additionalProperties": _COUNT},
        "`{name: count}`, or the text of a deck list",
    )
    size = cards_field("Pad the deck to this size with blank cards", None)
    tags = _map_field(_read_tags, _NAMES, "`{tag: [names]}`, added to the list's own tags")
    values = _map_field(partial(_read_map, read_number), fields.NUMBER_OR_TEXT, "`{name: number}`, such as coins")


class Effect(fields.Schema):
    draw = cards_field("Draw this many into the hand", None)
    mill = cards_field("Take this many out of the deck, and not into the hand", None)
    dig = fields.Read(_read_name, {"type": "string"}, "Reveal until this name or tag shows, or the deck ends", None)
    count = cards_field("For a dig: how many to find. The default is 1.", None, minimum=1)
    keep = fields.flag("For a dig: put the found cards in the hand", None)


class Mulligan(fields.Schema):
    rule = fields.word("The mulligan rule", MULLIGAN_FIELDS)
    keep = fields.text("london and redraw: the condition on which the full hand is kept", None)
    down_to = cards_field("london: the smallest hand. The default is two cards fewer than drawn.", None)
    bottom = fields.Read(_read_names, _NAMES, "london: what to bottom, in order. By default, whatever is best.", None)
    hold = fields.Read(_read_names, _NAMES, "replace: the names or tags to keep", None)


class Step(Effect):
    mulligan = fields.nested(Mulligan, "On the first step, if it is a draw", None)

    class Meta:
        include = {"as": fields.Read(_read_name, {"type": "string"}, "A name for conditions to use", None)}  # noqa: RUF012


class DeckQuery(DeckBody):
    held = _map_field(_read_counts, _COUNT, "Cards already in the hand. They come out of the deck.")
    removed = _map_field(_read_counts, _COUNT, "Cards known to be out of reach. They come out of the deck.")
    discard = _map_field(_read_counts, _COUNT, "The discard pile, out of the deck. Even `{}` turns reshuffling on.")
    draw = cards_field("Short for one step that draws this many", None)
    steps = fields.Many(Step, limits.STEPS, "What happens, in order", None)
    want = fields.text("The condition whose chance is asked")
    given = fields.text("A condition that is known to hold", None)


class LongRunQuery(DeckBody):
    hand = cards_field("Cards dealt each turn", 5, minimum=1)
    effects = fields.ByKey(Effect, limits.STEPS, "By name or tag: what a dealt card does. They play in this order.")
