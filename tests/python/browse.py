"""Open each kind of offline page in Chromium, and use it as a reader would."""

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from pages import (
    LAPTOP,
    NAME,
    PHONE,
    button,
    click_squares,
    launch,
    men,
    point,
    type_move,
    visit,
)
from playwright.sync_api import Page, expect, sync_playwright


def use_game(page: Page, first_move: str, other_move: str) -> None:
    verdict = page.locator(".verdict")
    expect(page.locator("h1")).to_contain_text(NAME)
    at_start = men(page).count()
    type_move(page, other_move)
    expect(verdict).to_contain_text("no verdict on your own moves")
    button(page, "Back to the game").click()
    button(page, "Forward").click()
    expect(verdict).to_contain_text(first_move)
    button(page, "End").click()
    expect(men(page)).not_to_have_count(at_start)

    assert pages_of(page) <= 2
    page.locator(".costly").first.click()
    expect(verdict).to_contain_text("It loses")
    at_error = verdict.inner_text()
    page.reload()
    assert verdict.inner_text() == at_error
    verdict.locator(".line button").first.click()
    expect(page.locator(".move.sentence[aria-current=true]")).to_have_count(1)
    button(page, "Back to the game").click()
    expect(page.locator(".move.sentence")).to_have_count(0)

    page.get_by_text("Find the better move").first.click()
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.9)
    guess(page, "Z9", "not a legal move")
    button(page, "Show the answer").click()
    answer = page.locator(".banner").inner_text().split()[-1].rstrip(".")
    page.reload()
    expect(page.locator(".banner")).to_have_count(0)
    guess(page, answer.lower(), "Yes")


def pages_of(page: Page) -> int:
    return page.pdf().count(b"/Type /Page\n")


def guess(page: Page, move: str, reply: str) -> None:
    type_move(page, move)
    expect(page.locator(".quiz")).to_contain_text(reply)


def use_quiz(page: Page) -> None:
    quiz = page.locator(".quiz")
    address = page.url
    page.goto(f"{address}#game/0?side=white")
    expect(page.get_by_text("Black's moves are not reviewed.")).to_be_visible()
    page.get_by_text("Find the better move").click()
    while "4. d3" not in quiz.inner_text():
        button(page, "Skip this one").click()
    for answer in ["Qxf7#", "qf7", "h5-f7", "H5F7", "4. Qh5xf7"]:
        guess(page, answer, "Yes! Qxf7#")
        page.reload()
    guess(page, "d3", "the move that was played")
    button(page, "Try again").click()
    before = quiz.inner_text()
    click_squares(page, "a5", "h5", "a8", "e8", "e7")
    assert quiz.inner_text() == before, "slips are no answers"
    click_squares(page, "c4", "h5", "f7")
    expect(quiz).to_contain_text("Yes")
    button(page, "Finish").click()
    expect(quiz).to_contain_text("You found 0 of")

    page.goto(f"{address}#game/1?quiz=white")
    guess(page, "ng5", "Yes! Nxg5")


def use_long_go(page: Page) -> None:
    if page.viewport_size == LAPTOP:
        for part in [".board", ".verdict", ".steps", ".graph"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert pages_of(page) <= 2
    page.emulate_media(media="print")
    expect(page.locator(".record h2")).to_contain_text("komi")
    expect(page.locator(".record figcaption").first).to_contain_text("Moves 1 to")
    expect(page.locator(".handout .lesson .diagram").first).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_text("Find the better move").first.click()
    first = page.locator(".quiz h2").inner_text()
    if page.viewport_size == PHONE:
        point(page, "A19", 19).tap()
        expect(page.locator(".board")).to_contain_text("Tap A19 again")
    button(page, "Show the answer").click()
    button(page, "Next position").click()
    expect(page.locator(".tally")).to_contain_text("2 of ")
    assert page.locator(".quiz h2").inner_text() != first


def use_homework(page: Page) -> None:
    expect(page.locator("h1")).to_contain_text(NAME)
    expect(page.locator(".key")).to_have_count(0)
    page.locator("a", has_text="mate").click()
    guess(page, "d3", "d3 was played in the game")
    expect(page.locator(".quiz")).to_contain_text("Nxh5")
    button(page, "Try again").click()
    click_squares(page, "h5", "f7")
    button(page, "Next").click()
    guess(page, "Nxg5", "Yes")
    button(page, "Next").click()
    expect(page.locator("main")).to_contain_text("Nothing more for today")
    # A released format.
    stored = page.evaluate("Object.entries(localStorage)")
    progress = [value for key, value in stored if key.startswith(f"gsa-homework-1:{NAME}:")]
    assert len(progress) == 2 and '{"solved":4,"due":null}' in progress

    page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    page.reload()
    page.get_by_text("Start: 1 to do").click()
    guess(page, "Qf7", "Yes")
    button(page, "Next").click()
    expect(page.locator("main")).to_contain_text("Again in 3 days")

    page.emulate_media(media="print")
    expect(page.locator(".sheet .diagram:visible")).to_have_count(2)
    expect(page.locator(".key")).to_be_visible()
    assert "Qxf7#" in page.locator(".key").inner_text()
    assert "Qxf7" not in page.locator(".sheet").inner_text()
    assert pages_of(page) == 2, "the key has its own page"
    page.emulate_media(media="screen")


def use_player(page: Page) -> None:
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".chart")).to_have_count(2)
    assert page.locator(".chart .stated").first.get_attribute("points")
    expect(page.locator(".priorities .diagram .arrow").first).to_be_visible()
    expect(page.locator(".opening-tree")).to_contain_text("20 games")
    expect(page.locator(".card", has_text="Before 2026-11-11")).to_contain_text("priority 1")
    assert pages_of(page) <= 2
    button(page, "Later games").click()
    expect(page.locator("tr.link")).to_have_count(10)
    button(page, "Show all games").click()
    for title in ["Priorities", "Openings as White", "The clock", "Latest lessons"]:
        card = page.locator(".card", has=page.locator("h2", has_text=title))
        card.locator("li a:visible").first.click()
        expect(page.locator(".verdict .better")).to_be_visible()
        page.go_back()
    expect(page.locator("tr", has_text="Endgame")).to_have_text("Endgame0––")

    page.get_by_role("button", name="Date").click()
    rows = page.locator("tr.link")
    order = rows.all_inner_texts()
    rows.last.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    rows.last.click()
    expect(page.locator(".board")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.go_back()
    expect(rows).to_have_count(20)
    assert rows.all_inner_texts() == order and page.evaluate("scrollY") == top > 0


def use_class(page: Page) -> None:
    names = page.locator("table").first.locator("tbody a")
    page.get_by_role("button", name="Player").first.click()
    ascending = names.all_inner_texts()
    page.keyboard.press("Enter")
    assert names.all_inner_texts() == ascending[::-1] != ascending
    expect(page.locator(".card", has_text="Shared weaknesses")).to_contain_text("Ann")
    page.get_by_role("link", name=NAME).first.click()
    use_player(page)


USES = {
    "chess": partial(use_game, first_move="1. e4", other_move="d4"),
    "go": partial(use_game, first_move="1 F5", other_move="c3"),
    "long-go": use_long_go,
    "quiz": use_quiz,
    "player": use_player,
    "class": use_class,
    "homework": use_homework,
}

with sync_playwright() as playwright:
    browser = launch(playwright)
    for size in [LAPTOP, PHONE]:
        for name, use in USES.items():
            with visit(browser, Path(f"{name}.html").resolve().as_uri(), size) as page:
                use(page)
            print(name, size["width"])
