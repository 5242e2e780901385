"""Blackjack from a shoe not seen before, with no reply cache."""

import subprocess
import sys
from itertools import count

from benchmarks.measure import best_time, on_core, report, report_time, scratch, uncached
from benchmarks.simulations import job_seconds, with_workers

PEAK_MEMORY = """
from service.odds.casino.blackjack.game import Blackjack
Blackjack(resplit_aces=True).bets()["main"].mean
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def run():
    fresh = count(1)

    def new_shoe(path):
        n = next(fresh)
        return ask(f"/casino/blackjack/{path}&removed=5:{n % 9},6:{n // 9}")

    with on_core(0):
        ask = uncached()
        report_time(
            "A whole rule set, 6 decks with resplits", best_time(lambda: new_shoe("edges?resplit_aces=true")), 0.3
        )
        megabytes = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY])) / 1024
        report("The peak of a process that computes it", f"{megabytes:.0f} MB", "under 200 MB", megabytes < 200)
        for work, hand, under in (("One decision", "A,2", 0.02), ("One decision on a pair", "2,2", 0.1)):
            slowest = max(best_time(lambda q=f"decision?hand={hand}&dealer={up}": new_shoe(q), 3) for up in "27A")
            report_time(work, slowest, under)
    with scratch() as folder, with_workers(folder, 1) as service:
        rate = 100 / job_seconds(service, {"kind": "bet", "game": "blackjack", "bet": "main"}, 10**8)
    report("Blackjack simulation", f"{rate:.1f} million rounds a second", "20 or more", rate >= 20)
