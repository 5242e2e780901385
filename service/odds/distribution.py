"""The outcome distribution that every game returns."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Self

from service.odds import limits

Number = Fraction | float
"""A result: a fraction where one was computed, else a float."""


@dataclass(frozen=True)
class Distribution:
    """Values in rising order, each with its exact probability. Impossible values are left out."""

    outcomes: tuple[tuple[Fraction, Fraction], ...]

    @classmethod
    def of(cls, weighted: Iterable[tuple[Fraction | int, Fraction | int]]) -> Self:
        """From (value, weight) pairs. Equal values merge, and weights are scaled to sum to 1."""
        weights: dict[Fraction | int, Fraction | int] = defaultdict(int)
        for value, weight in weighted:
            if weight:
                weights[value] += weight
        total = sum(weights.values())
        return cls(tuple((Fraction(value), Fraction(weights[value], total)) for value in sorted(weights)))

    def expect(self, function: Callable[[Fraction], Fraction]) -> Fraction:
        return sum((function(value) * chance for value, chance in self.outcomes), Fraction(0))

    def probability(self, event: Callable[[Fraction], bool]) -> Fraction:
        return sum((chance for value, chance in self.outcomes if event(value)), Fraction(0))

    @cached_property
    def mean(self) -> Fraction:
        return self.expect(lambda value: value)

    @property
    def sd(self) -> float:
        return math.sqrt(self.expect(lambda value: value * value) - self.mean**2)

    @property
    def lowest(self) -> Fraction:
        return self.outcomes[0][0]


def check_denominators(numbers: Iterable[Fraction | int]) -> None:
    """Refuse users' fractions whose sums would grow too long to work with."""
    common = 1
    for number in numbers:
        common = math.lcm(common, number.denominator)
        limits.DENOMINATOR_DIGITS.check(math.log10(common), advice="Use decimals, or simpler fractions.")
