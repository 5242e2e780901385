"""The bet that a request body names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from service.odds.casino import catalogue
from service.odds.casino.bet import Bet, Pays
from service.odds.casino.custom import custom_bet
from service.odds.errors import InputError, within

_NAMING = ("game", "bet", "rules", "pays", "outcomes")


@dataclass(frozen=True)
class Choice:
    bet: Bet
    echo: dict[str, Any]
    """The fields that name it, with the defaults filled in."""


def choose(
    game: str | None = None,
    bet: str | None = None,
    rules: Mapping[str, object] | None = None,
    pays: Pays | None = None,
    outcomes: Sequence[Mapping[str, Fraction]] | None = None,
) -> Choice:
    """Either `game` and `bet`, with any `rules` and `pays`, or `outcomes`."""
    if outcomes is not None:
        if game or bet or rules or pays:
            raise InputError("Give either outcomes, or a game and bet, but not both.", "outcomes")
        with within("outcomes"):
            listed = custom_bet([(outcome["net"], outcome["probability"]) for outcome in outcomes])
        return Choice(listed, {"outcomes": [{key: row[key] for key in ("probability", "net")} for row in outcomes]})
    if game is None or bet is None:
        raise InputError("Name a bet with game and bet, or give its outcomes.", "bet" if game else "game")
    with within("bet"):
        name = catalogue.read_bet_name(catalogue.GAMES[game], bet)
    with within("rules"):
        table = catalogue.read_table(catalogue.GAMES[game], rules or {})
    found = catalogue.find_bet(table, name, pays)
    return Choice(found, {"game": game, "bet": name, "rules": table.rules(), "pays": list(found.pays)})


def take_choice(arguments: dict[str, Any]) -> Choice:
    """Takes the fields that name a bet out of `arguments`, which leaves the rest of the question."""
    return choose(**{name: arguments.pop(name, None) for name in _NAMING})
