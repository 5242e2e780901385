"""The connection to SQLite or PostgreSQL, and DBOS's queue in it."""

import sqlite3
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowSerializationFormat

from service.jobs import tables

APPLICATION, QUEUE, WORKFLOW = "odds", "chunks", "play_chunk"
WORKFLOW_VERSION = "1"
"""Pinned: DBOS would otherwise leave work in flight to a build of the code that no longer runs."""

WORKER_SILENCE = 10
"""Seconds without a heartbeat after which a worker counts as dead."""

_POLL_SECONDS = 0.07
_TIMEOUT_SECONDS = 2
_LOWEST_PRIORITY = 2**31 - 1
_CLOCKS = {
    "sqlite": "((julianday('now') - 2440587.5) * 86400.0)",
    "postgresql": "CAST(extract(epoch FROM clock_timestamp()) AS double precision)",
}


class UnavailableError(Exception):
    """The database is down, busy or full."""


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = "IMMEDIATE"
    connection.execute("PRAGMA journal_mode=WAL")


class Database:
    """Connects on first use, so that the service starts, and answers queries, while the database is down."""

    def __init__(self, url: str) -> None:
        self.url = url
        address = sa.make_url(url)
        backend = address.get_backend_name()
        self._file = Path(address.database or "") if backend == "sqlite" else None
        options: dict[str, Any] = {"timeout": _TIMEOUT_SECONDS}
        if not self._file:
            address = address.set(drivername="postgresql+psycopg")
            options = {"connect_timeout": _TIMEOUT_SECONDS, "tcp_user_timeout": 10_000, "keepalives_idle": 5}
        self._engine = sa.create_engine(
            address, connect_args=options, pool_pre_ping=not self._file, pool_timeout=1, hide_parameters=True
        )
        if self._file:
            sa.event.listen(self._engine, "connect", _tune_sqlite)
        self.now = sa.literal_column(_CLOCKS[backend], sa.Double)
        """One clock for all machines."""
        self._client: DBOSClient | None = None
        self._lock = threading.Lock()

    def _prepare(self) -> DBOSClient:
        with self._lock:
            if self._client is None:
                if self._file:
                    self._file.parent.mkdir(parents=True, exist_ok=True)
                with self._engine.begin() as connection:
                    tables.migrate(connection)
                DBOS.migrate(self.url)
                client = DBOSClient(
                    system_database_engine=self._engine,
                    serializer=DBOSPortableJSONSerializer(),
                    application_name=APPLICATION,
                    retry_connection_errors=False,
                )
                client.register_queue(QUEUE, worker_concurrency=1, polling_interval_sec=_POLL_SECONDS)
                self._client = client
            return self._client

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            self._prepare()
            with self._engine.begin() as connection:
                yield connection
        except (sa.exc.IntegrityError, sa.exc.ProgrammingError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, sqlite3.Error, OSError) as error:
            raise UnavailableError(str(getattr(error, "orig", error)).partition("\n")[0]) from error

    def disconnect(self) -> None:
        """A connection must not cross a fork."""
        self._engine.dispose()

    def enqueue(self, connection: sa.Connection, job_id: str, position: int) -> str:
        """Returns the workflow's id. Early chunks go first, so a small job overtakes a large one."""
        options: EnqueueOptions = {
            "workflow_name": WORKFLOW,
            "queue_name": QUEUE,
            "workflow_id": uuid.uuid4().hex,
            "app_version": WORKFLOW_VERSION,
            "priority": min(position + 1, _LOWEST_PRIORITY),
            "serialization_type": WorkflowSerializationFormat.PORTABLE,
        }
        self._prepare().enqueue_in_transaction(connection, options, job_id, position)
        return options["workflow_id"]

    def live_workers(self, connection: sa.Connection) -> set[str]:
        recent = tables.workers.c.seen_at > self.now - WORKER_SILENCE
        return set(connection.scalars(sa.select(tables.workers.c.id).where(recent)))
