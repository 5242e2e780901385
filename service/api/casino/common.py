"""What the casino routes share: the blueprint, the fields that name a bet, and the shape of its figures."""

from fractions import Fraction
from typing import Any, cast

import marshmallow

from service.api.core import fields, shapes
from service.api.core.formats import Reply, table_of
from service.api.core.resource import Resource
from service.api.core.shapes import Shape
from service.odds import limits
from service.odds.casino.bet import Bet
from service.odds.casino.catalogue import GAMES
from service.odds.casino.game import Game
from service.odds.inputs.numbers import read_net, read_payouts

resource = Resource("casino", "/casino", "House edges under any table's rules, and what they do to a bankroll.")


def _rule_shapes(*games: type[Game]) -> dict[str, Shape]:
    """A rule that two games share is described for each."""
    found: dict[str, Shape] = {}
    for game in games:
        defaults = game().rules()
        for key, rule in game.rule_options().items():
            default = str(defaults[key]).lower() or "none"
            shape = found.setdefault(key, {"type": rule.json_type, "description": ""})
            shape["description"] = (
                f"{shape['description']} {game.name}: {rule.description} (default {default}).".strip()
            )
            if rule.json_type == "number":
                shape |= fields.NUMBER_OR_TEXT
            elif rule.json_type == "string" and rule.allowed:
                shape["enum"] = list(rule.allowed)
    return found


_RULE_SHAPES = _rule_shapes(*GAMES.values())


class _BesideRules(fields.Schema):
    """Gathers every parameter but its own under `rules`, unread, as only the game can read them."""

    def read(self, data: Any) -> dict[str, Any]:
        own = {name: data.pop(name) for name in self.load_fields if name in data and name not in _RULE_SHAPES}
        return super().read(own) | {"rules": data}


def with_rules(game: type[Game] | None = None, /, **own: fields.Read) -> fields.Schema:
    """Query parameters: `own`, and the rules of that game or of any."""
    rules = {
        name: fields.Read(str, shape, shape["description"], marshmallow.missing)
        for name, shape in (_rule_shapes(game) if game else _RULE_SHAPES).items()
    }
    return cast(fields.Schema, _BesideRules.from_dict({**own, **rules})())


def pays_field() -> fields.Read:
    description = "Payouts in place of the usual ones, lowest tier first, before any commission: `9`, `10,200,2000`"
    shape = {"type": ["number", "string", "array"], "items": fields.NUMBER_OR_TEXT}
    return fields.Read(read_payouts, shape, description, None)


def stake_field() -> fields.Read:
    return fields.amount("The initial stake, with any commission that is paid up front", Fraction(1))


def rules_field() -> fields.Read:
    return fields.mapping("The table's rules. Give only those of the game.", None, properties=_RULE_SHAPES)


class GivenOutcome(fields.Schema):
    probability = fields.probability("Its chance")
    net = fields.Read(read_net, fields.NUMBER_OR_TEXT, "The net result per unit staked: -1 for a loss")
    exact = fields.mapping("Ignored, so that the outcomes of a reply can be sent back", marshmallow.missing)


def outcomes_field(default: object = ...) -> fields.Many:
    return fields.Many(GivenOutcome, limits.OUTCOMES, "Every outcome. The probabilities must sum to 1.", default)


class NamedBet(fields.Schema):
    game = fields.word("The game", GAMES, None)
    bet = fields.text("A bet of that game", None)
    rules = rules_field()
    pays = pays_field()
    outcomes = outcomes_field(None)

    def _unknown(self, name: str) -> str:
        return "This is a rule of the table. Put it inside rules." if name in _RULE_SHAPES else super()._unknown(name)


def _figure(description: str) -> Shape:
    return shapes.nullable(shapes.rational(description))


RULES = shapes.anything("The rules in force")
FIGURES = {
    "bet": shapes.text("The name of the bet"),
    "pays": shapes.array(shapes.rational("What each tier of win pays to 1")),
    "p_win": _figure("The chance of a net win"),
    "p_push": _figure("The chance of breaking even"),
    "p_lose": _figure("The chance of a net loss"),
    "sd": shapes.nullable(shapes.number("The standard deviation of the net result, per unit staked")),
    "house_edge": shapes.rational("The expected loss over the initial stake, pushes counted"),
    "house_edge_resolved": _figure("The same with pushes left out"),
    "element_of_risk": _figure("The expected loss over all the money put up, odds included"),
    "house_edge_per_roll": shapes.optional(shapes.rational("Craps: `house_edge` over `mean_rolls`")),
    "mean_rolls": shapes.optional(shapes.rational("Craps: the expected rolls until the bet is decided")),
}
IN_MONEY = {
    "expected_value": shapes.rational("The expected net result, in the stake's money"),
    "outcomes": shapes.nullable(
        shapes.rows("Outcome", net=shapes.rational("In the stake's money"), probability=shapes.rational("Its chance"))
    ),
}
OUTCOMES_CSV = table_of("outcomes", "net", "probability")


def in_money(bet: Bet, stake: Fraction) -> Reply:
    outcomes = (
        [{"net": net * stake, "probability": p} for net, p in bet.nets.outcomes] if bet.has_distribution else None
    )
    return {"expected_value": bet.mean * stake, "outcomes": outcomes}
