"""The baseline for serving: a Flask route that returns a constant."""

from flask import Flask

app = Flask(__name__)


@app.get("/readyz")
@app.get("/redblack/decision")
def constant():
    return {"decision": "draw"}
