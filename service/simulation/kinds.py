"""The kinds of simulation."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from service.simulation.casino.bankroll import BankrollExperiment
from service.simulation.casino.bet import BetExperiment
from service.simulation.deck.longrun import LongRunExperiment
from service.simulation.deck.query import DeckExperiment
from service.simulation.experiment import Experiment
from service.simulation.redblack import RedBlackExperiment
from service.simulation.stream import stream_for

KINDS: Mapping[str, Callable[..., Experiment]] = {
    "bet": BetExperiment,
    "bankroll": BankrollExperiment,
    "redblack": RedBlackExperiment,
    "deck": DeckExperiment,
    "longrun": LongRunExperiment,
}

_ONE = Fraction(1)
_ONE_OF_EACH_KERNEL: list[tuple[str, dict[str, Any]]] = [
    ("bet", {"game": "craps", "bet": "pass"}),
    ("bet", {"game": "baccarat", "bet": "tie"}),
    ("bet", {"game": "blackjack", "bet": "main"}),
    ("bankroll", {"outcomes": [{"probability": _ONE, "net": _ONE}], "bankroll": _ONE, "stake": _ONE, "rounds": 1}),
    ("redblack", {"black": 1, "red": 1, "target": 1}),
    ("deck", {"deck": {"A": 1}, "draw": 1, "want": "A"}),
    ("longrun", {"deck": {"A": 1}, "hand": 1}),
]


def warm_up() -> None:
    """Loads or compiles the kernels, so that no job waits for that."""
    for kind, arguments in _ONE_OF_EACH_KERNEL:
        KINDS[kind](**arguments).start(stream_for(0, 0), 0, 1).play(1)
