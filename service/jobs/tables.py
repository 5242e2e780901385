"""The stored format, and the migrations that lead to it."""

from collections.abc import Callable

import sqlalchemy as sa

_metadata = sa.MetaData()

stored_format = sa.Table("odds_format", _metadata, sa.Column("version", sa.Integer, nullable=False))

jobs = sa.Table(
    "odds_jobs",
    _metadata,
    sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("request", sa.Text, nullable=False),  # JSON, as replies show it
    sa.Column("recipe", sa.Text, nullable=False),  # JSON, as workers need it: see recipe.py
    sa.Column("chunks", sa.BigInteger, nullable=False),
    sa.Column("chunks_queued", sa.BigInteger, nullable=False, default=0),
    sa.Column("chunks_done", sa.BigInteger, nullable=False, default=0),
    sa.Column("chunks_merged", sa.BigInteger, nullable=False, default=0),
    sa.Column("tally", sa.Text),  # JSON, of the merged chunks
    sa.Column("result", sa.Text),  # JSON, as replies show it
    sa.Column("error", sa.Text),
    sa.Column("created_at", sa.Double, nullable=False),  # Seconds since 1970, by the database's clock
    sa.Column("started_at", sa.Double),
    sa.Column("finished_at", sa.Double, index=True),
    sa.UniqueConstraint("owner", "idempotency_key"),
    sqlite_autoincrement=True,
)

chunks = sa.Table(  # Only those that are queued and not yet merged
    "odds_chunks",
    _metadata,
    sa.Column("job_id", sa.Text, primary_key=True),
    sa.Column("position", sa.BigInteger, primary_key=True),
    sa.Column("workflow_id", sa.Text, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False, default=0),
    sa.Column("failure", sa.Text),
    sa.Column("tally", sa.Text),
)

workers = sa.Table(
    "odds_workers",
    _metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

MIGRATIONS: list[Callable[[sa.Connection], None]] = []
"""Entry i takes format i + 1 to format i + 2. A new database is created in the latest format directly."""


class NewerFormatError(Exception):
    pass


def migrate(connection: sa.Connection) -> None:
    """In one transaction, under a lock, so that many processes may start at once."""
    lock = "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "SELECT pg_advisory_xact_lock(1868850291)"
    connection.exec_driver_sql(lock)
    latest = len(MIGRATIONS) + 1
    if not sa.inspect(connection).has_table(stored_format.name):
        _metadata.create_all(connection)
        connection.execute(stored_format.insert().values(version=latest))
    version = connection.execute(stored_format.select()).scalar_one()
    if version > latest:
        raise NewerFormatError(f"The jobs are stored in format {version}, and this release reads up to {latest}.")
    for step in MIGRATIONS[version - 1 :]:
        step(connection)
        connection.execute(stored_format.update().values(version=stored_format.c.version + 1))
