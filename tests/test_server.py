import json
import socket
import subprocess

import pytest

from service.probe import is_ready
from service.settings import SettingError, Settings
from tests.live import GUNICORN, ODDS, LiveService, free_port


def test_plain_gunicorn(tmp_path):
    with LiveService(tmp_path, [*GUNICORN, "wsgi:app"]) as service:
        assert service.get("/redblack/decision?black=21&red=26").json()["decision"] == "draw"


@pytest.mark.parametrize(
    ("message", "status"),
    [(b"GET /a b HTTP/1.1\r\n\r\n", 400), (b"GET /?" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", 414)],
    ids=["a space in the URL", "a long URL"],
)
def test_malformed_http_gets_a_problem(live, message, status):
    host, port = live.address.split(":")
    with socket.create_connection((host, int(port))) as connection, connection.makefile("rb") as reply:
        connection.sendall(message)
        head, _, body = reply.read().partition(b"\r\n\r\n")
    assert b"application/problem+json" in head
    assert json.loads(body)["status"] == status


def test_docs_use_local_assets(live):
    page = live.get("/docs", allow_redirects=False)
    assert page.status_code == 200
    assert '"validatorUrl": null' in page.text
    assert "https://" not in page.text


def test_the_probe(live):
    assert is_ready(live.address)
    assert not is_ready(f"127.0.0.1:{free_port()}")


@pytest.mark.parametrize(("name", "value"), [("ODDS_WEB_WORKERS", "none"), ("ODDS_BIND", "8000")])
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SettingError, match=name):
        Settings.from_environment({name: value})


def test_a_bad_flag_stops_start_up():
    result = subprocess.run([*ODDS, "serve", "--web-workers", "0"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "WEB_WORKERS" in result.stderr
    assert "Traceback" not in result.stderr
