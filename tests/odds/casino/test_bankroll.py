from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.odds.casino.bankroll.outlook import QUANTILES, outlook, required_bankroll
from service.odds.casino.bankroll.plan import Plan
from service.odds.casino.bankroll.systems import SYSTEMS
from service.odds.casino.choice import choose
from service.odds.distribution import Distribution

RED = choose("roulette", "red").bet.nets
BANKER = choose("baccarat", "banker").bet.nets
BETS = [
    RED,
    BANKER,
    choose("craps", "place_6").bet.nets,
    choose("craps", "pass", {"odds": 1}).bet.nets,
    choose("roulette", "red", {"zero_rule": "la_partage"}).bet.nets,
    Distribution.of([(-1, 1), (Fraction("1.2345678"), 1)]),
]
FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34]


def play_every_way(plan):
    """The rules as the manual words them, in fractions."""
    worst = -plan.nets.lowest * plan.stake
    playing, finished = {(plan.bankroll, 0): Fraction(1)}, defaultdict(Fraction)
    for _ in range(plan.rounds):
        before, playing = playing, defaultdict(Fraction)
        for (money, n), chance in before.items():
            wanted, on_win, on_loss = {
                "flat": (1, 0, 0),
                "martingale": (2**n, 0, n + 1),
                "dalembert": (n + 1, max(n - 1, 0), n + 1),
                "fibonacci": (FIBONACCI[n], max(n - 2, 0), n + 1),
                "paroli": (2**n, (n + 1) % 3, 0),
            }[plan.system]
            stake = plan.stake * min(wanted, money // worst, (plan.table_max or 10**9) // plan.stake)
            for net, p in plan.nets.outcomes:
                after = money + stake * net
                if after < worst:
                    finished[after, "p_ruin"] += chance * p
                elif plan.stop_loss and plan.bankroll - after >= plan.stop_loss:
                    finished[after, "p_stop_loss"] += chance * p
                elif plan.goal and after >= plan.goal:
                    finished[after, "p_goal"] += chance * p
                else:
                    playing[after, on_win if net > 0 else on_loss if net < 0 else n] += chance * p
    return finished | playing


amounts = st.fractions(1, 30, max_denominator=4)


@st.composite
def plans(draw):
    nets, stake = draw(st.sampled_from(BETS)), draw(st.sampled_from([Fraction(2), Fraction(5, 2)]))
    bankroll = -nets.lowest * stake + draw(amounts) - 1
    return Plan(
        nets,
        bankroll,
        stake,
        rounds=draw(st.integers(1, 6)),
        goal=draw(st.none() | amounts.map(bankroll.__add__)),
        stop_loss=draw(st.none() | amounts),
        table_max=draw(st.none() | amounts.map(stake.__add__)),
        system=draw(st.sampled_from(SYSTEMS)),
    )


@pytest.mark.parametrize("system", SYSTEMS)
@given(plan=plans())
def test_matches_playing_every_way(system, plan):
    plan = replace(plan, system=system)
    ends, found = play_every_way(plan), outlook(plan)
    final = Distribution.of((money, chance) for (money, _), chance in ends.items())
    for ending in ("p_ruin", "p_goal", "p_stop_loss"):
        assert found[ending] == pytest.approx(sum(p for (_, how), p in ends.items() if how == ending), abs=1e-13)
    assert found["p_ahead"] == pytest.approx(final.probability(lambda money: money > plan.bankroll), abs=1e-13)
    assert found["expected_bankroll"] == pytest.approx(final.mean)
    for name, share in QUANTILES.items():
        least = min(m for m, _ in final.outcomes if final.probability(m.__ge__) >= Fraction(str(share)))
        assert found["quantiles"][name] == float(least)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("nets", [RED, BANKER], ids=["red", "banker"])
@pytest.mark.parametrize("rounds", [60, None])
def test_no_system_escapes_the_edge(system, nets, rounds):
    plan = Plan(nets, Fraction(150), Fraction(10), rounds, Fraction(260), table_max=Fraction(80), system=system)
    found = outlook(plan)
    assert 150 - found["expected_bankroll"] == pytest.approx(-nets.mean * found["expected_total_staked"], rel=1e-8)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("nets", [RED, BANKER], ids=["red", "banker"])
def test_endless_play_is_the_limit_of_long_play(system, nets):
    plan = Plan(nets, Fraction(10), Fraction(1), None, Fraction(18), Fraction(7), Fraction(4), system)
    endless, long = outlook(plan), outlook(replace(plan, rounds=5000))
    assert endless.pop("quantiles") == long["quantiles"]
    assert endless == pytest.approx({key: long[key] for key in endless}, abs=1e-8)


def test_the_gamblers_ruin_formula():
    odds = Fraction(19, 18)
    found = outlook(Plan(RED, Fraction(300), Fraction(1), goal=Fraction(400)))
    assert found["p_goal"] == pytest.approx((odds**300 - 1) / (odds**400 - 1), rel=1e-10)


@pytest.mark.parametrize("nets", BETS)
@pytest.mark.parametrize("risk", [Fraction(0), Fraction(1, 1000), Fraction(3, 10)])
def test_the_required_bankroll_is_the_smallest_that_keeps_the_risk(nets, risk):
    def p_ruin(stakes):
        return outlook(Plan(nets, Fraction(5 * stakes), Fraction(5), 25))["p_ruin"]

    found = required_bankroll(nets, Fraction(5), 25, risk)
    assert found["p_ruin"] == pytest.approx(p_ruin(found["stakes"]))
    assert found["p_ruin"] <= risk < p_ruin(found["stakes"] - 1)


def test_a_bet_that_nearly_always_pushes():
    nets = Distribution.of([(-1, 1), (0, 10**18), (1, 1)])
    assert outlook(Plan(nets, Fraction(100), Fraction(1), goal=Fraction(110)))["p_ruin"] == pytest.approx(1 / 11)
