"""Bets that the caller puts together."""

from fractions import Fraction
from typing import Any

from service.api.casino import common
from service.api.casino.common import resource
from service.api.core import fields, shapes
from service.api.core.formats import Reply
from service.api.core.resource import always
from service.odds import limits
from service.odds.casino.catalogue import bet_row, read_table
from service.odds.casino.choice import choose
from service.odds.casino.custom import kelly_fraction
from service.odds.casino.roulette import layout as layouts
from service.odds.casino.roulette.game import Roulette
from service.odds.errors import within


class AnyBet(fields.Schema):
    outcomes = common.outcomes_field()
    stake = common.stake_field()


@resource.query(
    "/ev",
    body=AnyBet(),
    cheap=always,
    example={"outcomes": [{"probability": 0.6, "net": 1}, {"probability": "40%", "net": -1}], "stake": 100},
    reply=shapes.reply(
        "AnyBetFigures",
        **common.FIGURES,
        **common.IN_MONEY,
        kelly_fraction=shapes.nullable(
            shapes.rational("The share of a bankroll to stake for the fastest growth. Null if the bet cannot lose.")
        ),
    ),
    csv=common.OUTCOMES_CSV,
)
def ev(outcomes: list[dict[str, Fraction]], stake: Fraction) -> Reply:
    """Any bet, from its outcomes.

    Probabilities within 1e-9 of summing to 1 are normalised. `kelly_fraction` is 0 for a losing bet.
    """
    choice = choose(outcomes=outcomes)
    return {
        "request": choice.echo | {"stake": stake},
        "bet": "custom",
        "pays": list(choice.bet.pays),
        **choice.bet.figures(),
        **common.in_money(choice.bet, stake),
        "kelly_fraction": kelly_fraction(choice.bet.nets),
    }


class Chip(fields.Schema):
    bet = fields.word("A bet that its name places, or the kind of bet that `numbers` must be", layouts.CHIP_BETS, None)
    numbers = fields.Read(
        layouts.read_pockets,
        {"type": "array", "items": {"type": ["integer", "string"]}},
        'The numbers that the chip covers. A double zero is "00".',
        None,
    )
    stake = fields.amount("The money on it", Fraction(1))


class Layout(fields.Schema):
    rules = common.rules_field()
    chips = fields.Many(Chip, limits.CHIPS, "Every bet on the table")


@resource.query(
    "/roulette/layout",
    body=Layout(),
    cheap=always,
    example={"chips": [{"bet": "red", "stake": 10}, {"numbers": [17, 20], "stake": 2}]},
    reply=shapes.reply(
        "LayoutFigures",
        rules=common.RULES,
        stake=shapes.rational("The total of the chips"),
        **common.FIGURES,
        **common.IN_MONEY,
    ),
    csv=common.OUTCOMES_CSV,
)
def layout(rules: dict[str, object] | None, chips: list[dict[str, Any]]) -> Reply:
    """Several roulette bets on one spin.

    The edges and `sd` are per unit of the total stake. Numbers that form no bet on the table are refused.
    """
    with within("rules"):
        table = read_table(Roulette, rules or {})
    bet = layouts.layout(table, [layouts.Chip(**chip) for chip in chips])
    stake = sum((chip["stake"] for chip in chips), Fraction(0))
    return {
        "request": {"rules": table.rules(), "chips": chips},
        "rules": table.rules(),
        "stake": stake,
        **bet_row(table, "layout", bet),
        **common.in_money(bet, stake),
    }
