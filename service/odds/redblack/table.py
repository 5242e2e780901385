"""Best play for every deck in the table, decided in integers."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from service.odds import limits
from service.odds.compiled import Floats


def gain_rows(black: int, red: int) -> Iterator[tuple[list[int], list[int]]]:
    """For 0..black black cards, `(gains, orders)` by red cards.

    `orders[r]` counts the orders of the deck. `gains[r]` is what drawing once and then playing best adds to
    the score, summed over those orders, so its sign decides the play with no rounding.
    """
    orders = [1] * (red + 1)
    gains = [0] + [-1] * red
    yield gains, orders
    for _ in range(black):
        gains_after_black, orders_after_black = gains, orders
        orders = list(accumulate(orders_after_black))
        gains = []
        after_red = 0
        for gain, count, total in zip(gains_after_black, orders_after_black, orders, strict=True):
            # `count` orders start with a black card and the other `total - count` with a red one.
            gain = (gain if gain > 0 else 0) + after_red + count + count - total
            gains.append(gain)
            after_red = gain if gain > 0 else 0
        yield gains, orders


def exact_gain(black: int, red: int) -> Fraction:
    """What drawing once and then playing best adds to the score."""
    for gains, orders in gain_rows(black, red):
        gain = gains[red], orders[red]
    return Fraction(*gain)


def exact_values(black: int, red: int) -> list[list[Fraction]]:
    """Expected final scores after a balanced start, as `values[b][r]`."""
    return [
        [Fraction(max(gains[r], 0), orders[r]) + (r - b) for r in range(red + 1)]
        for b, (gains, orders) in enumerate(gain_rows(black, red))
    ]


@dataclass(frozen=True)
class Table:
    """Arrays by `[black, red]`."""

    draw_values: Floats
    """The expected final score of drawing after a balanced start, correctly rounded."""
    signs: NDArray[np.int8]
    """1 where drawing is better, -1 where stopping is, and 0 for a tie."""

    def values(self, black: int, red: int) -> Floats:
        scores = np.arange(red + 1) - np.arange(black + 1)[:, None]
        return np.where(self.draws(black, red), self.draw_values[: black + 1, : red + 1], scores)

    def draws(self, black: int, red: int) -> NDArray[np.bool_]:
        return self.signs[: black + 1, : red + 1] > 0

    def boundary(self, red: int) -> list[int]:
        """For 0..red red cards, the most black cards at which to stop."""
        stop_at: list[int] = ((self.signs[:, : red + 1] <= 0).sum(axis=0) - 1).tolist()
        return stop_at


@cache
def table() -> Table:
    """Built once. The server builds it before it forks, so the web workers share its memory."""
    size = limits.REDBLACK_TABLE_CARDS.value
    draw_values = np.empty((size + 1, size + 1))
    signs = np.empty((size + 1, size + 1), np.int8)
    for black, (gains, orders) in enumerate(gain_rows(size, size)):
        scores = range(-black, size + 1 - black)
        draw_values[black] = [
            (gain + score * total) / total for gain, score, total in zip(gains, scores, orders, strict=True)
        ]
        signs[black] = [1 if gain > 0 else -1 if gain else 0 for gain in gains]
    draw_values.flags.writeable = signs.flags.writeable = False
    return Table(draw_values, signs)
