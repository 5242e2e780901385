"""Durable simulation jobs. The only code that knows DBOS and SQL."""
