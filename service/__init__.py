"""The odds service: exact answers to odds questions, over HTTP."""

import os

# The service scales by processes. A pool of BLAS threads in each would only fight over the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__version__ = "1.0.0"
