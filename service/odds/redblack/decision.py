"""Draw or stop?"""

from dataclasses import dataclass
from fractions import Fraction

from service.odds import limits
from service.odds.distribution import Number
from service.odds.redblack import band
from service.odds.redblack.table import exact_gain, table


@dataclass(frozen=True)
class Decision:
    """Values are expected final scores."""

    decision: str
    score: int
    stop_value: Number
    draw_value: Number | None
    value: Number
    indifferent: bool
    p_black: Number | None


def in_table(black: int, red: int) -> bool:
    return max(black, red) <= limits.REDBLACK_TABLE_CARDS.value


def decide(black: int, red: int, score: int, exact: bool = False) -> Decision:
    stop_value = Fraction(score) if exact else float(score)
    if black + red == 0:
        return Decision("stop", score, stop_value, None, stop_value, False, None)
    balanced = red - black
    draw_value: Number
    advantage: Number
    if exact:
        limits.REDBLACK_TABLE_CARDS.check(max(black, red), "exact", limits.USE_FLOATS)
        draw_value = balanced + exact_gain(black, red)
        advantage = draw_value - balanced
    elif in_table(black, red):
        draw_value = table().draw_values.item(black, red)
        advantage = table().signs.item(black, red)
    else:
        draw_value = band.draw_value(black, red)
        advantage = draw_value - balanced
    draw_value += score - balanced
    return Decision(
        decision="draw" if advantage > 0 else "stop",
        score=score,
        stop_value=stop_value,
        draw_value=draw_value,
        value=draw_value if advantage > 0 else stop_value,
        indifferent=advantage == 0,
        p_black=Fraction(black, black + red) if exact else black / (black + red),
    )
