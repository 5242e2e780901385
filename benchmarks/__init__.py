"""Speed and memory, each beside its target. `python -m benchmarks --help` lists the suites."""
