"""Requests a second against bare Flask on the same gunicorn settings, and the cost of starting."""

import statistics
import time
from pathlib import Path

from benchmarks.measure import on_core, report, report_ratio, report_time, scratch
from benchmarks.wrk import DECISION, load
from tests.live import GUNICORN, LiveService

POSITIONS = Path(__file__).with_name("positions.lua")


def throughput(folder):
    """The server has one core and wrk the other. The runs take turns, so that noise falls on all alike."""
    bare = LiveService(folder, [*GUNICORN, "benchmarks.bare:app"], ODDS_WEB_WORKERS="1")
    ours = LiveService(folder, [*GUNICORN, "wsgi:app"], ODDS_WEB_WORKERS="1")
    with on_core(0), bare, ours, on_core(1):
        time.sleep(3)  # The helper process is still loading its libraries.
        runs = [
            (
                load(bare.url + DECISION).per_second,
                load(ours.url + DECISION).per_second,
                load(ours.url, script=POSITIONS, first=turn * 300_000).per_second,
            )
            for turn in range(3)
        ]
    baseline, repeated, distinct = map(statistics.median, zip(*runs, strict=True))
    for work, rate, target in (("A repeated decision", repeated, 1.2), ("A new position each time", distinct, 0.5)):
        report_ratio(work, rate / baseline, target, f"{rate:,.0f} against {baseline:,.0f} a second")


def start_up(folder):
    with on_core(0):
        start = time.perf_counter()
        with LiveService(folder) as service:
            report_time("Start to ready", time.perf_counter() - start, 5)
            service.await_workers(1)
            time.sleep(5)
            megabytes = max(process.memory_info().rss for process in service.processes()) / 2**20
    report("The largest process, once ready", f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)


def run():
    with scratch() as folder:
        throughput(folder)
        start_up(folder)
