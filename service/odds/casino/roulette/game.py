"""Roulette's rules and bets."""

from dataclasses import dataclass
from functools import cache

from service.odds.casino import rules
from service.odds.casino.bet import LOSE, WIN, Bet, to_one
from service.odds.casino.chain import Chain
from service.odds.casino.game import Game
from service.odds.casino.roulette import cloth


@cache
def _spin(wheel: str, spot: cloth.Pockets) -> Chain:
    return Chain.single(cloth.wheel_pockets(wheel), lambda pocket: WIN if pocket in spot else LOSE)


@dataclass(frozen=True)
class Roulette(Game):
    """Every pocket is equally likely."""

    name = "roulette"

    wheel: str = rules.choice(*cloth.ZEROS, description="One, two or three zeros")

    def bets(self) -> dict[str, Bet]:
        return {
            name: Bet(_spin(self.wheel, spots[0]), to_one(cloth.payout(spots[0])))
            for name, spots in cloth.spots(self.wheel).items()
        }

    @classmethod
    def bet_names(cls) -> list[str]:
        return list(cls(wheel="american").bets())
