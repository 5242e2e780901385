import json
import subprocess

import pytest
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)>"


def card(page, name):
    return page.locator(f"[data-panel={name}]")


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Tab")


def run_curl(page, name):
    command = card(page, name).locator(".curl pre").text_content()
    return json.loads(subprocess.run(["bash", "-c", command], capture_output=True, check=True).stdout)


def test_red_black_by_mouse_and_keyboard(page, live):
    assert "default-src 'none'" in page.goto(live.url).headers["content-security-policy"]
    page.locator("[data-at='21-26']").click()
    expect(card(page, "decision")).to_contain_text("5.0510")
    expect(page.locator("[data-at='21-26']")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".headline")).to_have_text("stop")
    assert run_curl(page, "decision")["score"] == 6
    page.reload()
    expect(page.locator(".headline")).to_have_text("stop")
    page.get_by_role("button", name="Deal a card").press("Enter")
    expect(page.locator(":is([data-at='19-26'], [data-at='20-25'])[aria-selected]")).to_be_visible()


def test_casino_edges_bankroll_and_an_error_beside_its_field(page, live):
    page.goto(f"{live.url}/#casino?game=roulette&wheel=american&bet=odd&rounds=100")
    expect(card(page, "edges")).to_contain_text("7.895%")
    expect(card(page, "bankroll").locator("img")).to_be_visible()
    assert run_curl(page, "bankroll")["request"]["bet"] == "odd"
    page.expected_statuses.append(422)
    enter(page, "Stake", "5000")
    expect(page.locator("label:has([name=stake]) + .error")).to_have_text("Must not be above the bankroll of 1000.")
    enter(page, "Stake", "5")
    expect(page.locator(".error")).to_have_count(0)


def test_the_blackjack_chart_and_adviser(page, live):
    page.goto(f"{live.url}/#casino")
    page.locator("[name=game]").select_option("blackjack")
    expect(card(page, "edges")).to_contain_text("0.403%")
    expect(card(page, "strategy").locator("img")).to_be_visible()
    enter(page, "Your cards", "8 8")
    expect(card(page, "adviser").locator(".headline")).to_have_text("split")


@pytest.mark.parametrize("example", ["Magic", "Yu-Gi-Oh", "Pokémon", "Hearthstone", "Dominion"])
def test_each_deck_example_shows_what_its_curl_gives(page, live, example):
    page.goto(f"{live.url}/#deck?deck=1+A")
    page.get_by_role("button", name=example).click()
    expect(card(page, "answer").locator("img")).to_be_visible()
    expect(page.locator(".headline")).to_have_text(f"{run_curl(page, 'answer')['probability']:.2%}")


def test_a_pasted_list_is_tagged_and_its_names_stay_text(page, live):
    page.goto(f"{live.url}/#deck?deck=1+A&draw=1")
    page.locator("[name=deck]").fill(f"1 {HOSTILE}\n2 $x^$\n1 Urza's Saga")
    page.get_by_role("button", name="Read it").click()
    enter(page, "Tags of Urza's Saga", "odd")
    enter(page, "I want", f'odd or "{HOSTILE}" or "$x^$" > 5')
    expect(page.locator(".headline")).to_have_text("50.00%")
    page.reload()
    expect(card(page, "answer").locator("img")).to_be_visible()
    expect(card(page, "answer")).to_contain_text(f"Mean {HOSTILE}")
    assert run_curl(page, "answer")["probability"] == 0.5


def test_simulating_the_question_on_screen_and_cancelling(page, live):
    page.goto(f"{live.url}/#redblack?black=5&red=5")
    expect(page.locator(".grid")).to_be_visible()
    page.get_by_role("link", name="Simulations").click()
    page.get_by_role("button", name="Run").click()
    status = page.locator("[data-show=status]")
    expect(status).to_have_text("succeeded")
    expect(card(page, "job")).to_contain_text("1.119048")
    expect(card(page, "job").locator("img")).to_be_visible()
    enter(page, "Trials", "5e10")
    page.get_by_role("button", name="Run").click()
    expect(status).to_have_text("running")
    expect(card(page, "job")).to_contain_text("1.119048")
    page.get_by_role("button", name="Cancel").click()
    expect(status).to_have_text("cancelled")


@pytest.mark.parametrize("view", ["redblack", "casino?game=blackjack", "deck", "simulations"])
def test_a_dark_phone_needs_no_sideways_scrolling(page, live, view):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.goto(f"{live.url}/#{view}", wait_until="networkidle")
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 20, 24)")


def test_the_docs_page_tries_a_route(page, live):
    page.goto(f"{live.url}/docs")
    try_the_decision(page)


def try_the_decision(page):
    page.get_by_text("Draw or stop?").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("5.05098")


def test_the_page_and_the_docs_take_a_key(page, keyed):
    page.expected_statuses.append(401)
    page.goto(keyed.url)
    page.get_by_label("This service needs an API key").fill("first-key")
    page.get_by_role("button", name="Use key").click()
    expect(page.locator(".headline")).to_have_text("draw")
    assert "first-key" not in page.url + page.locator("body").inner_text()
    page.goto(f"{keyed.url}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    page.locator(".modal-ux input").fill("first-key")
    page.locator(".modal-ux .authorize").click()
    page.locator(".modal-ux .btn-done").click()
    try_the_decision(page)
