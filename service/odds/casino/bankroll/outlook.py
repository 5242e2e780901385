"""The answers about a bankroll."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from service.odds.casino.bankroll import endless
from service.odds.casino.bankroll.forward import Forward
from service.odds.casino.bankroll.plan import FAR, Plan
from service.odds.compiled import Floats, Ints
from service.odds.distribution import Distribution
from service.odds.errors import InputError

QUANTILES = {"p05": 0.05, "p25": 0.25, "p50": 0.5, "p75": 0.75, "p95": 0.95}
CURVE_POINTS = 500

_ROUNDING = 1e-12
"""Chances this close are equal but for rounding."""
_ADVICE = "A larger stake, a nearer goal, a table_max or fewer rounds make it smaller."


def curve_rounds(rounds: int, points: int = CURVE_POINTS) -> list[int]:
    """Evenly spaced, and ending with the last."""
    stride = math.ceil(rounds / points)
    return [*range(stride, rounds, stride), rounds]


def _chance(chances: Floats) -> float:
    return min(float(chances.sum()), 1.0)


def _snapshot(plan: Plan, winnings: Ints, chances: Floats) -> dict[str, Any]:
    places = np.searchsorted(np.cumsum(chances), np.array(list(QUANTILES.values())) - _ROUNDING)
    return {
        "expected_bankroll": plan.money(float((chances * winnings).sum())),
        "p_ruin": _chance(chances[winnings <= plan.walk.ruin]),
        "quantiles": dict(zip(QUANTILES, map(plan.money, winnings[places].tolist()), strict=True)),
    }


def _summary(plan: Plan, ending: endless.Ending) -> dict[str, Any]:
    walk, winnings, chances = plan.walk, ending.winnings, ending.chances
    snapshot = _snapshot(plan, winnings, chances)
    return {
        "p_ruin": snapshot.pop("p_ruin"),
        "p_goal": _chance(chances[winnings >= walk.goal]),
        "p_stop_loss": _chance(chances[(winnings <= walk.floor) & (winnings > walk.ruin)]),
        "p_ahead": _chance(chances[winnings > 0]),
        "expected_rounds": ending.mean_rounds,
        "expected_total_staked": ending.mean_stakes * float(plan.stake),
        **snapshot,
    }


def outlook(plan: Plan) -> dict[str, Any]:
    if plan.rounds is None and (solved := endless.solve(plan.walk)):
        return _summary(plan, solved)
    forward = Forward(plan.walk, plan.rounds or math.inf, _ADVICE)
    if plan.rounds is None:
        return _summary(plan, endless.Ending(*forward.play(FAR), forward.mean_rounds, forward.mean_stakes))
    curve, played = [], 0
    for until in curve_rounds(plan.rounds):
        winnings, chances = forward.play(until - played)
        curve.append({"round": until, **_snapshot(plan, winnings, chances)})
        played = until
    summary = _summary(plan, endless.Ending(winnings, chances, forward.mean_rounds, forward.mean_stakes))
    return summary | {
        "unconstrained_expected_bankroll": plan.unconstrained(plan.rounds, plan.nets.mean),
        "curve": curve,
    }


def required_bankroll(nets: Distribution, stake: Fraction, rounds: int, risk: Fraction) -> dict[str, Any]:
    """The fewest whole stakes whose chance of ruin at flat stakes is at most `risk`."""
    least = max(1, math.ceil(-nets.lowest))
    plan = Plan(nets, least * stake, stake, rounds)
    if risk == 0:
        stakes, p_ruin = max(1, math.ceil((rounds + 1) * plan.worst_loss / stake)), 0.0
    elif risk < _ROUNDING:
        raise InputError(f"Must be 0, or at least {_ROUNDING:g}.", "risk")
    else:
        # Read backwards, a walk's lowest point is the end of a walk that cannot rise above 0 (Lindley's
        # recursion). So one pass gives the chance of ruin for every bankroll.
        unbounded = plan.walk._replace(floor=-FAR)
        lows, chances = Forward(unbounded, rounds, "Ask about fewer rounds.", ceiling=0).play(rounds)
        at_or_below = np.cumsum(chances)
        survived = min(int(np.searchsorted(at_or_below, float(risk) * (1 + _ROUNDING), "right")), lows.size - 1)
        stakes = max(least, math.ceil((plan.worst_loss - int(lows[survived]) * plan.unit) / stake))
        stakes = least if risk == 1 else stakes
        p_ruin = _chance(chances[lows <= replace(plan, bankroll=stakes * stake).walk.ruin])
    return {"bankroll": float(stakes * stake), "stakes": stakes, "p_ruin": p_ruin}
