"""The mathematics. Nothing here knows about HTTP, schemas or storage."""
