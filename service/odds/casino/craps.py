"""Craps."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from service.odds.casino.bet import EVENS, LOSE, WIN, Bet, Figures
from service.odds.casino.chain import Chain, End
from service.odds.casino.game import Game

_TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=2)]


@cache
def _pass_line() -> Chain:
    def step(point: int | None, total: int) -> End | int:
        if point is None:
            return End(WIN) if total in (7, 11) else End(LOSE) if total in (2, 3, 12) else total
        return End(WIN) if total == point else End(LOSE) if total == 7 else point

    return Chain(_TOTALS, step)


@dataclass(frozen=True)
class Craps(Game):
    """Two fair dice. A bet is always working, and payouts are not rounded."""

    name = "craps"

    def bets(self) -> dict[str, Bet]:
        return {"pass": Bet(_pass_line(), EVENS)}

    def figures(self, bet: Bet) -> Figures:
        assert isinstance(bet.play, Chain)
        rolls = bet.play.mean_steps
        return bet.figures() | {"house_edge_per_roll": -bet.nets.mean / rolls, "mean_rolls": rolls}
