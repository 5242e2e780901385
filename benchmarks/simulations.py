"""Jobs, through HTTP."""

import random
import time
from contextlib import contextmanager

import numpy as np

from benchmarks.measure import best_time, report_ratio, report_time, scratch
from service.odds.casino.baccarat.coups import BANKER_DRAWS, NO_CARD
from tests.live import LiveService

PASS_LINE = {"kind": "bet", "game": "craps", "bet": "pass"}
BANKER = {"kind": "bet", "game": "baccarat", "bet": "banker"}


def numpy_craps(bets):
    """The baseline: roll all the open bets at once."""
    generator = np.random.default_rng(1)

    def roll(count):
        return generator.integers(1, 7, count) + generator.integers(1, 7, count)

    totals = roll(bets)
    wins, points = np.isin(totals, (7, 11)).sum(), totals[~np.isin(totals, (2, 3, 7, 11, 12))]
    while points.size:
        totals = roll(points.size)
        wins += (totals == points).sum()
        points = points[(totals != points) & (totals != 7)]
    return wins / bets


def python_baccarat(rounds):
    """The baseline: deal from a shuffled list."""
    cards, shoe, wins = [min(rank, 10) % 10 for rank in range(1, 14)] * 32, [], 0
    banker_draws = BANKER_DRAWS.tolist()
    for _ in range(rounds):
        if len(shoe) < 20:
            shoe = cards.copy()
            random.shuffle(shoe)
        player, banker = (shoe.pop() + shoe.pop()) % 10, (shoe.pop() + shoe.pop()) % 10
        if player < 8 and banker < 8:
            third = shoe.pop() if player <= 5 else NO_CARD
            if banker_draws[player][banker][third]:
                banker = (banker + shoe.pop()) % 10
            player = (player + third) % 10
        wins += banker > player
    return wins / rounds


def job_seconds(service, job, trials, repeats=2):
    def run_job():
        assert service.post("/simulations?wait=100", job | {"trials": trials}).json()["status"] == "succeeded"

    return best_time(run_job, repeats)


@contextmanager
def with_workers(folder, count):
    with LiveService(folder, ODDS_JOB_WORKERS=str(count)) as service:
        service.await_workers(count)
        time.sleep(1)
        yield service


def against_baseline(service, work, job, trials, baseline, size, target):
    """The two take turns, so that noise falls on both alike."""
    runs = [(best_time(lambda: baseline(size), 2), job_seconds(service, job, trials, 1)) for _ in range(4)]
    theirs, ours = (
        count / min(times) / 1e6 for count, times in zip((size, trials), zip(*runs, strict=True), strict=True)
    )
    report_ratio(work, ours / theirs, target, f"{ours:.0f} against {theirs:.2f} million a second")


def run():
    with scratch() as folder:
        with with_workers(folder, 1) as service:
            report_time("1,000,000 pass-line bets with wait", job_seconds(service, PASS_LINE, 10**6, 5), 0.5)
            against_baseline(service, "Craps pass line", PASS_LINE, 4 * 10**8, numpy_craps, 2 * 10**6, 12)
            against_baseline(service, "Baccarat", BANKER, 10**8, python_baccarat, 10**5, 70)
            one = job_seconds(service, PASS_LINE, 4 * 10**9, 1)
        with with_workers(folder, 2) as service:
            two = job_seconds(service, PASS_LINE, 4 * 10**9, 1)
    report_ratio("Two workers against one", one / two, 1.7, f"{two:.1f} s against {one:.1f} s")
