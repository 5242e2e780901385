"""Bounded load on loopback, from wrk."""

import re
import shutil
import subprocess
from typing import NamedTuple

DECISION = "/redblack/decision?black=21&red=26"
_SECONDS = {"us": 1e-6, "ms": 1e-3, "s": 1}


class Load(NamedTuple):
    per_second: float
    p99: float
    requests: int


def load(url, seconds=4, script=None, first=0):
    """`script` is a Lua file, which gets `first` as its argument."""
    if not shutil.which("wrk"):
        raise SystemExit("This benchmark needs wrk: apt-get install wrk")
    command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "--latency", *(["-s", script] if script else []), url, str(first)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in output, output
    p99, unit = re.search(r"99%\s+([\d.]+)(\w+)", output).groups()
    per_second = float(re.search(r"Requests/sec:\s+([\d.]+)", output)[1])
    return Load(per_second, float(p99) * _SECONDS[unit], int(re.search(r"(\d+) requests in", output)[1]))
