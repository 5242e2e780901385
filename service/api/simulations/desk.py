"""Stands between request threads and the job store, so that neither an outage nor `wait` can use the threads up."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

from flask import current_app

from service.api.core.problems import ProblemError
from service.jobs.database import Database, UnavailableError
from service.jobs.store import Store
from service.settings import Settings

_T = TypeVar("_T")

_DEADLINE_SECONDS = 2.5
_REST_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Desk:
    def __init__(self, settings: Settings, most_waiting: int) -> None:
        self.settings = settings
        self.store = Store(Database(settings.database), settings.job_retention_seconds, settings.queue_size)
        self._waiters = threading.Semaphore(most_waiting)
        self._resting_until = 0.0
        self._suspect = False
        self._probing = threading.Lock()

    def open(self) -> None:
        """Migrates before the first request. If the database is down now, the first job request does it."""
        try:
            self.store.counts()
        except UnavailableError as error:
            _log.warning("The job database is unavailable: %s", error)
        self.store.database.disconnect()

    @cached_property
    def _pool(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(4, "job-store")

    def ask(self, question: Callable[[Store], _T]) -> _T:
        """A frozen database would hold a driver's call for good, so calls run on other threads, to a deadline."""
        # After a call has timed out, only one request at a time may find out whether it is back.
        probing = self._suspect
        if not probing or (time.monotonic() > self._resting_until and self._probing.acquire(blocking=False)):
            call = self._pool.submit(question, self.store)
            try:
                return call.result(_DEADLINE_SECONDS)
            except (UnavailableError, TimeoutError) as error:
                _log.warning("The job database is unavailable: %s", error or "no answer in time")
            finally:
                self._suspect = not call.done()
                self._resting_until = time.monotonic() + _REST_SECONDS
                call.cancel()
                if probing:
                    self._probing.release()
        detail = "The job database is down, busy or full. Query routes still work, and accepted jobs are safe."
        raise ProblemError(503, detail, headers={"Retry-After": "2"})

    def wait(self, job_id: str, seconds: float) -> None:
        """Returns at once if too many are waiting already: the caller then gets the job as it stands."""
        if not self._waiters.acquire(blocking=False):
            return
        try:
            start = time.monotonic()
            while (waited := time.monotonic() - start) < seconds and self.ask(lambda store: store.is_active(job_id)):
                time.sleep(min(0.01 + waited / 50, 0.2, seconds - waited))
        finally:
            self._waiters.release()


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
