"""Large Markov chains, in floats. scipy is imported on first use, as most processes never need it."""

import numpy as np

from service.odds.compiled import Floats, Ints

_DIRECT_STATES = 3_000
_MOST_UNEXPLAINED = 1e-11
_ITERATION_WORK = 700_000_000


def expected_visits(
    size: int, sources: Ints, targets: Ints, chances: Floats, start: int, banded: bool = False
) -> Floats | None:
    """How often each state is visited before the chain leaves by a move that is not listed.

    Factorising a large chain that is not `banded` can take minutes, so such a one is solved by iteration.
    The answer is None if that does not settle in about a second.
    """
    from scipy import sparse
    from scipy.sparse import linalg

    system = sparse.eye_array(size, format="csc") - sparse.csc_array((chances, (targets, sources)), (size, size))
    arrivals = np.zeros(size)
    arrivals[start] = 1
    visits: Floats
    if banded or size <= _DIRECT_STATES:
        # The columns are diagonally dominant, so no pivoting is needed, and tiny chances keep their sign.
        visits = linalg.splu(system, diag_pivot_thresh=0).solve(arrivals)
        return visits
    system = system.tocsr()
    visits = np.full(size, 1 / size)
    allowed = _ITERATION_WORK // (2 * system.nnz + 8 * size)
    steps: list[None] = []
    for _ in range(8):  # Rounding makes the solver's own residual drift, and a restart corrects it.
        if len(steps) >= allowed:
            break
        with np.errstate(all="ignore"):
            visits, _ = linalg.bicgstab(
                system,
                arrivals,
                visits,
                rtol=1e-14,
                maxiter=allowed - len(steps),
                callback=lambda _: steps.append(None),
            )
        # The residual is probability that is not accounted for, so it bounds the error in every ending.
        if np.abs(arrivals - system @ visits).sum() <= _MOST_UNEXPLAINED:
            return visits.clip(0)
    return None
