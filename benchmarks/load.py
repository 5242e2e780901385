"""Cheap answers beside heavy ones, and memory over many distinct requests."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from benchmarks.measure import report, report_ratio, report_time, scratch
from benchmarks.serving import POSITIONS
from benchmarks.wrk import DECISION, load
from tests.live import LiveService
from tests.odds.deck.samples import LONDON_EIGHT_KINDS

CLIENTS = 12
DISTINCT_REQUESTS = 200_000


def heaviest(n):
    """Each is near its limit, and differs from the rest so that no cache or twin helps."""
    banker = {"game": "baccarat", "bet": "banker", "stake": 1, "rounds": 10_000, "bankroll": 500 + n}
    return [
        ("GET", f"/redblack/decision?black=1000000&red={10**6 - n}", None),
        ("GET", f"/redblack/table?black=1000&red={1000 - n}&format=csv", None),
        ("POST", "/casino/bankroll", banker),
        ("POST", "/deck/query?exact=true", LONDON_EIGHT_KINDS | {"size": 60 + n}),
        ("GET", f"/deck/draw?deck=100000&copies=4&draws={60_000 - n}&exact=true", None),
        ("GET", f"/redblack/table?black=1000&red={1000 - n}&format=png", None),
    ][n % 6]


def under_load(service):
    numbers, done, statuses = count(), threading.Event(), Counter()

    def client():
        for _ in range(200):
            if done.is_set():
                break
            method, path, body = heaviest(next(numbers) % 600)
            statuses[service.request(method, path, json=body).status_code] += 1

    idle = load(service.url + DECISION, 8)
    job = service.post("/simulations", {"kind": "bet", "game": "craps", "bet": "pass", "trials": 10**11})
    with ThreadPoolExecutor(CLIENTS) as clients:
        running = [clients.submit(client) for _ in range(CLIENTS)]
        time.sleep(2)
        busy = load(service.url + DECISION, 15)
        done.set()
        service.post(job.headers["Location"] + "/cancel")
    for call in running:
        call.result()
    detail = f"{busy.per_second:,.0f} against {idle.per_second:,.0f} a second; heavy statuses {dict(statuses)}"
    report_ratio("Decisions beside a long job and 12 heavy clients", busy.per_second / idle.per_second, 0.25, detail)
    report_time("Their p99", busy.p99, 0.25)


def memory(service):
    """The reply cache fills during the first quarter, so growth is counted from there."""
    sent, sizes = 0, []
    for goal in (DISTINCT_REQUESTS // 4, DISTINCT_REQUESTS):
        while sent < goal:
            sent += load(service.url, 5, POSITIONS, first=sent).requests
        sizes.append(sum(process.memory_info().rss for process in service.processes()) / 2**20)
    growth = sizes[1] - sizes[0]
    report(f"Growth over {sent:,} distinct requests, once the cache is full", f"{growth:.1f} MB", "flat", growth < 5)


def run():
    with scratch() as folder:
        with LiveService(folder, ODDS_JOB_WORKERS="2") as service:
            service.await_workers(2)
            time.sleep(3)
            under_load(service)
        with LiveService(folder, ODDS_JOB_WORKERS="0", ODDS_WEB_WORKERS="1") as service:
            time.sleep(3)
            memory(service)
