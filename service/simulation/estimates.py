"""From sums over trials to an estimate with an honest interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Sums(NamedTuple):
    """Over independent samples, each a total `x` of `n` trials. Sums of separate runs add up."""

    samples: float
    n: float
    x: float
    xx: float
    xn: float
    nn: float

    @classmethod
    def of_trials(cls, trials: float, x: float, xx: float | None = None) -> "Sums":
        """Each trial is a sample. With no `xx`, each is 0 or 1."""
        return cls(trials, trials, x, x if xx is None else xx, x, trials)


def _student(degrees: float) -> float:
    """The 97.5% point of Student's t, by its series in 1/degrees."""
    return _Z + (_Z**3 + _Z) / (4 * degrees) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * degrees**2)


def _wilson(hits: float, trials: float) -> tuple[float, list[float]]:
    share, pull = hits / trials, _Z * _Z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    error = math.sqrt(share * (1 - share) / trials) or reach / _Z
    return error, [max(0.0, min(centre - reach, share)), min(1.0, max(centre + reach, share))]


@dataclass(frozen=True)
class Quantity:
    """Something to estimate: `offset + scale * x / n`."""

    name: str
    extremes: tuple[float, float] | None = None
    """The least and most `x` of one trial. None for a probability."""
    scale: float = 1.0
    offset: float = 0.0

    def estimate(self, totals: Sequence[float]) -> dict[str, Any]:
        sums = Sums(*totals)
        if not sums.n:
            return {"estimate": None, "standard_error": None, "ci95": None}
        mean = sums.x / sums.n
        if self.extremes is None:
            error, interval = _wilson(sums.x, sums.n)
            return {"estimate": mean, "standard_error": error, "ci95": interval}
        degrees = max(sums.samples - 1, 1)
        squares = max(sums.xx - 2 * mean * sums.xn + mean * mean * sums.nn, 0) * sums.samples / degrees
        # As if each extreme had come up once more: a rare result that was never seen still widens the interval.
        squares += sum((extreme - mean) ** 2 for extreme in self.extremes)
        estimate, error = self.offset + self.scale * mean, abs(self.scale) * math.sqrt(squares) / sums.n
        reach = _student(degrees) * error
        return {"estimate": estimate, "standard_error": error, "ci95": [estimate - reach, estimate + reach]}
