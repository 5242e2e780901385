import csv
import io
from fractions import Fraction

import pytest

from service.api.core import formats
from service.api.middleware.cache import ReplyCache

DECISION = "/redblack/decision?black=21&red=26"


def test_the_headline_request(ask):
    reply = ask(DECISION)
    assert (reply["decision"], reply["score"], round(reply["value"], 4)) == ("draw", 5, 5.0510)
    assert reply["request"] == {"black": 21, "red": 26, "score": 5}
    assert "exact" not in reply


def test_exact_mirrors_each_object_with_fractions(ask):
    reply = ask("/redblack/outcomes?black=1&red=1&exact=true")
    assert reply["exact"] == {"mean": "1/2", "mean_draws": "3/2"}
    assert reply["distribution"][0] == {"score": 0, "probability": 0.5, "exact": {"probability": "1/2"}}
    assert ask("/redblack/table?black=1&red=1&exact=1")["exact"] == {"values": [["0", "1"], ["0", "1/2"]]}


def test_a_map_of_names_is_mirrored_whole():
    reply = formats.with_exact({"request": {}, "means": formats.ByName(exact=Fraction(1, 3))})
    assert reply["exact"] == {"means": {"exact": "1/3"}}


@pytest.mark.parametrize(
    ("path", "field", "words"),
    [
        ("/redblack/boundary?exact=true", "exact", "no fractions"),
        ("/redblack/decision?black=21", "red", "required"),
        ("/redblack/decision?black=&red=26", "black", "empty"),
        ("/redblack/decision?black=1.5&red=26", "black", "whole"),
        (DECISION + "&scor=1", "scor", "Did you mean 'score'"),
        (DECISION + "&black=3", "black", "2 times"),
        (DECISION + "&exact=perhaps", "exact", "true or false"),
        (DECISION + "&exact=", "exact", "true or false"),
        (DECISION + "&exat=true", "exat", "Did you mean 'exact'"),
        (DECISION + "&format=csv", "format", "json"),
        ("/healthz?verbose=1", "verbose", "no inputs"),
        ("/casino/roulette/edges?weel=american", "weel", "Did you mean 'wheel'"),
        ("/casino/roulette/edges?decks=2", "decks", "rule of baccarat"),
        ("/casino/roulette/bets/five_number", "bet", "wheel=european"),
        ("/deck/draw?deck=60&copies=4&draws=61", "draws", "60 cards"),
        ("/deck/draw?deck=60&copies=4&draws=7&exactly=1&at_most=2", "exactly", "either"),
        ("/deck/draw?deck=60&copies=4&draws=7&at_least=3&at_most=2", "at_most", "at_least"),
    ],
)
def test_a_wrong_value_names_its_field(refused, path, field, words):
    assert words in refused(path)[field]


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/redblack/table?black=1001", "redblack_table_cards"),
        ("/redblack/table?black=261&exact=true", "redblack_exact_table_cards"),
        ("/redblack/decision?black=1001&red=5&exact=true", "redblack_table_cards"),
        ("/redblack/decision?black=1000001&red=5", "redblack_cards"),
        ("/redblack/decision?black=1e999999999&red=5", "number_size"),
        ("/deck/draw?deck=100000&copies=50000&draws=50000&exact=true", "exact_digits"),
    ],
)
def test_a_question_past_a_limit_names_it(ask, path, limit):
    problem = ask(path, status=422)
    assert problem["type"].endswith("too-large")
    assert problem["limit"] == limit
    assert limit in [row["name"] for row in ask("/limits")["limits"]]


@pytest.mark.parametrize(
    ("path", "suggestion"),
    [
        ("/casino/rulette/edges", "roulette"),
        ("/casino/baccarat/bets/bankr", "banker"),
        ("/redblack/fixed_rules", "/redblack/fixed-rules"),
        ("/redblack//table", "/redblack/table"),
    ],
)
def test_an_unknown_path_suggests_the_nearest(ask, path, suggestion):
    assert f"Did you mean '{suggestion}'" in ask(path, status=404)["detail"]


def test_a_wrong_method_lists_the_right_ones(client):
    reply = client.post(DECISION)
    assert (reply.status_code, reply.json["status"]) == (405, 405)
    assert "GET" in reply.headers["Allow"]


def test_words_are_forgiven(ask):
    typed = ask("/casino/Roulette/bets/Six-Line?wheel=+Triple+Zero&stake=1,000")
    assert typed == ask("/casino/roulette/bets/six_line?wheel=triple_zero&stake=1000")


def test_csv_by_parameter_or_header(client):
    by_header = client.get("/redblack/table?black=1&red=1&exact=true", headers={"Accept": "text/csv"})
    assert by_header.text == client.get("/redblack/table?black=1&red=1&exact=true&format=CSV").text
    assert by_header.mimetype == "text/csv"
    rows = list(csv.DictReader(io.StringIO(by_header.text)))
    assert rows[-1] == {"black": "1", "red": "1", "value": "0.5", "decision": "draw", "value_exact": "1/2"}
    assert client.get("/redblack/table?black=1&red=1&exact=true").mimetype == "application/json"


def test_text_in_csv_is_never_a_formula():
    assert [formats.cell(value) for value in ("=1+1", "\t@x", "Opt", -1)] == ["'=1+1", "'\t@x", "Opt", -1]


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_etags(client, method):
    first = client.open(DECISION, method=method)
    assert "max-age" in first.headers["Cache-Control"]
    again = client.open(DECISION, method=method, headers={"If-None-Match": f'"x", W/{first.headers["ETag"]}'})
    assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", first.headers["ETag"])
    assert client.get(DECISION + "&score=1", headers={"If-None-Match": first.headers["ETag"]}).status_code == 200


def test_the_cache_is_bounded_in_bytes():
    computed = []

    def app(environ, start_response):
        computed.append(environ["PATH_INFO"])
        start_response("200 OK", [("ETag", '"a"')])
        return [bytes(10_000)]

    cache = ReplyCache(app, ("/",), 100_000)
    for path in ["/a", "/a", *(f"/{n}" for n in range(10)), "/a"]:
        cache({"REQUEST_METHOD": "GET", "PATH_INFO": path}, lambda *_: None)
    assert computed.count("/a") == 2


def test_at_most_alone_starts_from_none(ask):
    reply = ask("/deck/draw?deck=60&copies=12&draws=7&at_most=0")
    assert reply["request"]["at_least"] == 0
    assert reply["probability"] == reply["distribution"][0]["probability"] == pytest.approx(0.1906466927107365)
