"""A player's plan, and the same plan as a walk on whole numbers."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from service.odds import limits
from service.odds.casino.bankroll.systems import FLAT, SYSTEMS, wanted_stake
from service.odds.compiled import Floats, Ints, inlined
from service.odds.distribution import Distribution, Number
from service.odds.errors import InputError

FAR = 4 * limits.BANKROLL_UNITS.value
"""A barrier that is never met."""


class Walk(NamedTuple):
    """Winnings are counted in units, from 0. Play goes on strictly between `floor` and `goal`."""

    steps: Ints
    """The net of each outcome, for one base stake."""
    chances: Floats
    system: int
    most_stakes: int
    floor: int
    goal: int
    ruin: int
    """The highest winnings that count as ruin."""
    purse: int
    cover: int
    scale: int
    """The money in hand covers `(purse + winnings * scale) // cover` base stakes."""


@inlined
def stake_placed(walk: Walk, position: int, winnings: int) -> int:
    stakes = min(wanted_stake(walk.system, position), walk.most_stakes)
    if stakes > 1:
        money = walk.purse + winnings * walk.scale
        if float(stakes) * walk.cover > money:
            return max(1, money // walk.cover)
    return stakes


def _snapped(net: Fraction) -> Fraction:
    """1.1666666666666667 from one of our replies is 7/6. As typed, it would need 10^16 units to the stake."""
    simple = net.limit_denominator(10_000)
    return simple if float(simple) == float(net) else net


def _near(units: int) -> int:
    return max(-FAR, min(units, FAR))


@dataclass(frozen=True)
class Plan:
    """Amounts are money, and `nets` is per unit staked."""

    nets: Distribution
    bankroll: Fraction
    stake: Fraction
    rounds: int | None = None
    goal: Fraction | None = None
    stop_loss: Fraction | None = None
    table_max: Fraction | None = None
    system: str = "flat"

    def __post_init__(self) -> None:
        if self.stake > self.bankroll:
            raise InputError(f"Must not be above the bankroll of {float(self.bankroll):g}.", "stake")
        if self.worst_loss > self.bankroll:
            raise InputError(f"One such bet can lose {float(self.worst_loss):g}, more than the bankroll.", "stake")
        if self.goal is not None and self.goal <= self.bankroll:
            raise InputError(f"Must be above the bankroll of {float(self.bankroll):g}.", "goal")
        if self.table_max is not None and self.table_max < self.stake:
            raise InputError(f"Must be at least the stake of {float(self.stake):g}.", "table_max")
        if self.rounds is None and self.goal is None:
            raise InputError("Without rounds, a goal is required.", "goal")
        if self.rounds is None and not any(self._nets):
            raise InputError("This bet always pushes, so play would never end. Give rounds.", "rounds")

    @cached_property
    def _nets(self) -> list[Fraction]:
        return [_snapped(net) for net, _ in self.nets.outcomes]

    @property
    def worst_loss(self) -> Fraction:
        return max(-self._nets[0], Fraction(0)) * self.stake

    @cached_property
    def unit(self) -> Fraction:
        """The most money that divides every net, so that 0.95 and 7:6 need no rounding."""
        top = math.gcd(*(net.numerator for net in self._nets)) or 1
        return Fraction(top, math.lcm(*(net.denominator for net in self._nets))) * self.stake

    @cached_property
    def walk(self) -> Walk:
        unit = self.unit
        steps = [int(net * self.stake / unit) for net in self._nets]
        # A stake must be in hand, and so must all that it can lose.
        cover = max(self.worst_loss, self.stake) / unit
        largest = max(math.ceil(self.bankroll / unit * cover.denominator), -steps[0], steps[-1], cover.numerator)
        limits.BANKROLL_UNITS.check(float(largest), "stake", "Use a larger stake, or simpler payouts.")
        ruin = math.ceil((self.worst_loss - self.bankroll) / unit) - 1
        stop = -FAR if self.stop_loss is None else math.floor(-self.stop_loss / unit)
        most_stakes = FAR if self.table_max is None else _near(self.table_max // self.stake)
        system = SYSTEMS.index(self.system) if most_stakes > 1 else FLAT
        return Walk(
            steps=np.array(steps),
            chances=np.array([chance for _, chance in self.nets.outcomes], float),
            system=system,
            most_stakes=most_stakes,
            floor=max(ruin, stop),
            goal=FAR if self.goal is None else _near(math.ceil((self.goal - self.bankroll) / unit)),
            ruin=ruin,
            purse=math.floor(self.bankroll / unit * cover.denominator),
            cover=cover.numerator,
            scale=cover.denominator,
        )

    def money(self, winnings: float) -> float:
        return float(self.bankroll + Fraction(winnings) * self.unit)

    def unconstrained(self, rounds: int, mean: Number) -> float:
        """The expected bankroll with flat stakes and no stopping."""
        return float(self.bankroll + rounds * self.stake * mean)
