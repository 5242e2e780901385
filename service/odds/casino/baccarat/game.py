"""Baccarat's rules and bets."""

from dataclasses import dataclass
from fractions import Fraction

from service.odds import limits
from service.odds.casino import rules
from service.odds.casino.baccarat.coups import Coup, CoupPlay
from service.odds.casino.bet import EVENS, LOSE, PUSH, WIN, Bet, Payoff, Pays, by_tier, to_one
from service.odds.casino.game import Game


def _player(coup: Coup) -> int:
    return WIN if coup.player > coup.banker else PUSH if coup.player == coup.banker else LOSE


def _banker(coup: Coup) -> int:
    return WIN if coup.banker > coup.player else PUSH if coup.player == coup.banker else LOSE


def _tie(coup: Coup) -> int:
    return WIN if coup.player == coup.banker else LOSE


@dataclass(frozen=True)
class Baccarat(Game):
    """Punto banco: the next round from a shuffled shoe."""

    name = "baccarat"

    decks: int = rules.count(8, minimum=1, maximum=limits.BACCARAT_DECKS.value, description="Decks in the shoe")

    def bets(self) -> dict[str, Bet]:
        shoe = (4 * self.decks,) * 13
        return {
            "banker": Bet(CoupPlay(shoe, _banker), EVENS, self._less_commission),
            "player": Bet(CoupPlay(shoe, _player), EVENS),
            "tie": Bet(CoupPlay(shoe, _tie), to_one(8)),
        }

    def _less_commission(self, result: int, pays: Pays) -> Payoff:
        return by_tier(result, tuple(payout * Fraction(19, 20) for payout in pays))
