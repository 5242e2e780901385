"""Jobs as the API sees them."""

import hashlib
import json
import math
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from service.jobs.database import Database
from service.jobs.ledger import ACTIVE, Ledger
from service.jobs.recipe import Recipe, encoded
from service.jobs.tables import jobs, stored_format
from service.odds import limits
from service.odds.limits import Limit
from service.simulation.chunks import chunk_size, work_in
from service.simulation.kinds import KINDS

Job = dict[str, Any]

NO_WORKER = "No job worker is live, so this job is waiting. Unless one is still starting, run `odds worker`."

_SHOWN = [column for column in jobs.c if column.name not in ("recipe", "tally")]


class QueueFullError(Exception):
    pass


class KeyReusedError(Exception):
    pass


@dataclass(frozen=True)
class Submission:
    recipe: Recipe
    request: dict[str, Any]
    fingerprint: str


def prepare(work_limit: Limit, kind: str, trials: int, seed: int | None, **arguments: Any) -> Submission:
    """Checks a request, without the database."""
    experiment = KINDS[kind](**arguments)
    limits.TRIAL_WORK.check(work_in(experiment, 1), advice="One trial would take too long to stop.")
    most = math.floor(work_limit.value / work_in(experiment, 1))
    work_limit.check(work_in(experiment, trials), "trials", f"This question allows up to {most:,} trials.")
    experiment.check()
    asked = json.dumps(encoded([kind, trials, seed, list(arguments.get("effects") or ()), arguments]), sort_keys=True)
    seed = secrets.randbelow(2**53) if seed is None else seed
    return Submission(
        Recipe(kind, arguments, seed, trials, chunk_size(experiment)),
        {"kind": kind, "trials": trials, "seed": seed, **experiment.echo},
        hashlib.sha256(asked.encode()).hexdigest(),
    )


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class Store:
    """Every method but `counts` sees only the jobs of one `owner`."""

    database: Database
    retention_seconds: int
    queue_size: int

    def _find(self, connection: sa.Connection, owner: str, *where: Any, limit: int = 1) -> list[sa.Row[Any]]:
        kept = jobs.c.finished_at.is_(None) | (jobs.c.finished_at >= self.database.now - self.retention_seconds)
        query = sa.select(*_SHOWN).where(jobs.c.owner == owner, kept, *where)
        return list(connection.execute(query.order_by(jobs.c.number.desc()).limit(limit)))

    def _shown(self, connection: sa.Connection, rows: list[sa.Row[Any]]) -> list[Job]:
        stalled = any(row.status in ACTIVE for row in rows) and not self.database.live_workers(connection)
        return [
            {
                "id": row.id,
                "status": row.status,
                "progress": row.chunks_done / row.chunks,
                "request": (request := json.loads(row.request)),
                "seed": request["seed"],
                "created_at": _time(row.created_at),
                "started_at": _time(row.started_at),
                "finished_at": _time(row.finished_at),
                "expires_at": _time(row.finished_at and row.finished_at + self.retention_seconds),
                "error": row.error,
                "warning": NO_WORKER if stalled and row.status in ACTIVE else None,
                "result": json.loads(row.result or "null"),
            }
            for row in rows
        ]

    def _one(self, connection: sa.Connection, owner: str, job_id: str) -> Job | None:
        return next(iter(self._shown(connection, self._find(connection, owner, jobs.c.id == job_id))), None)

    def submit(self, owner: str, submission: Submission, idempotency_key: str | None) -> Job:
        with self.database.transaction() as connection:
            # Submissions take turns, which makes the quota and the key safe from races.
            connection.execute(stored_format.update().values(version=stored_format.c.version))
            ledger = Ledger(self.database, connection)
            ledger.forget_expired(self.retention_seconds)
            key = idempotency_key and hashlib.sha256(idempotency_key.encode()).hexdigest()
            if key and (earlier := self._find(connection, owner, jobs.c.idempotency_key == key)):
                if earlier[0].fingerprint != submission.fingerprint:
                    raise KeyReusedError
                return self._shown(connection, earlier)[0]
            unfinished = sa.select(sa.func.count()).where(jobs.c.owner == owner, jobs.c.status.in_(ACTIVE))
            if connection.execute(unfinished).scalar_one() >= self.queue_size:
                raise QueueFullError
            recipe = submission.recipe
            insert = jobs.insert().values(
                id=secrets.token_hex(12),
                owner=owner,
                idempotency_key=key or None,
                fingerprint=submission.fingerprint,
                status="queued",
                request=json.dumps(submission.request, default=float),
                recipe=recipe.dumps(),
                chunks=-(-recipe.trials // recipe.chunk_size),
                created_at=self.database.now,
            )
            row = connection.execute(insert.returning(*_SHOWN)).one()
            ledger.top_up(row)
            return self._shown(connection, [row])[0]

    def get(self, owner: str, job_id: str) -> Job | None:
        with self.database.transaction() as connection:
            return self._one(connection, owner, job_id)

    def is_active(self, job_id: str) -> bool:
        with self.database.transaction() as connection:
            return connection.scalar(sa.select(jobs.c.status).where(jobs.c.id == job_id)) in ACTIVE

    def page(self, owner: str, status: str | None, limit: int, before: int | None) -> tuple[list[Job], int | None]:
        """Newest first, and where the next page starts."""
        where = [jobs.c.status == status] if status else []
        where += [jobs.c.number < before] if before is not None else []
        with self.database.transaction() as connection:
            rows = self._find(connection, owner, *where, limit=limit + 1)
            return self._shown(connection, rows[:limit]), rows[limit - 1].number if len(rows) > limit else None

    def cancel(self, owner: str, job_id: str, forget: bool = False) -> Job | None:
        with self.database.transaction() as connection:
            if not self._find(connection, owner, jobs.c.id == job_id):
                return None
            Ledger(self.database, connection).end(job_id, "cancelled")
            job = self._one(connection, owner, job_id)
            if forget:
                connection.execute(jobs.delete().where(jobs.c.id == job_id))
            return job

    def counts(self) -> tuple[dict[str, int], int]:
        """Unfinished jobs by status, and live workers."""
        query = sa.select(jobs.c.status, sa.func.count()).where(jobs.c.status.in_(ACTIVE)).group_by(jobs.c.status)
        with self.database.transaction() as connection:
            found = {status: count for status, count in connection.execute(query)}  # noqa: C416
            return dict.fromkeys(ACTIVE, 0) | found, len(self.database.live_workers(connection))
