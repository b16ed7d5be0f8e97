"""Open each kind of page in Chromium and use them as a reader would."""

import shutil
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

NAME = "</script><img src=x onerror=alert(1)> 柯洁"
LAPTOP = {"width": 1366, "height": 650}
PHONE = {"width": 360, "height": 700}


def use_game(page: Page, first_move: str) -> None:
    verdict = page.locator(".verdict")
    expect(page.locator("h1")).to_contain_text(NAME)
    men = page.locator(".man").count()
    page.keyboard.press("ArrowRight")
    expect(verdict).to_contain_text(first_move)
    page.get_by_label("End", exact=True).click()
    assert page.locator(".man").count() != men
    at_end = verdict.inner_text()
    page.locator(".chart").click()
    assert verdict.inner_text() != at_end and first_move not in verdict.inner_text()

    page.locator(".costly").first.click()
    expect(page.locator(".better")).to_have_count(1)
    expect(verdict).to_be_in_viewport(ratio=0.9)
    at_error = verdict.inner_text()
    page.reload()
    assert verdict.inner_text() == at_error
    verdict.locator(".line button").first.click()
    expect(page.locator(".better")).to_have_count(0)
    page.get_by_text("Back to the game").click()
    expect(page.locator(".better")).to_have_count(1)
    page.locator(".lessons button").last.click()
    expect(verdict).to_contain_text("Better was")

    page.get_by_text("Find the better move").first.click()
    assert "Better was" not in verdict.inner_text() and page.locator(".better").count() == 0
    expect(verdict).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.9)
    guess(page, "Z9", "not a legal move")
    page.get_by_text("Show the answer").click()
    answer = verdict.locator(".line button").first.inner_text()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    guess(page, answer.lower(), "Yes")


def guess(page: Page, move: str, reply: str) -> None:
    page.get_by_label("Your move").fill(move)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text(reply)


def tap(page: Page, *squares: str) -> None:
    """Those of a chess board with White at the bottom."""
    board = page.locator(".board")
    for file, rank in squares:
        box = board.bounding_box()
        side = min(box["width"], box["height"])
        x = (box["width"] - side) / 2 + side * ("abcdefgh".index(file) + 0.5) / 8
        board.click(position={"x": x, "y": side * (8.5 - int(rank)) / 8})


def use_quiz(page: Page) -> None:
    verdict = page.locator(".verdict")
    address = page.url
    for answer in ["Qxf7#", "qf7", "h5-f7", "H5F7", "4. Qh5xf7"]:
        page.goto(f"{address}#player/0")
        page.goto(f"{address}#game/0/8/0")
        page.get_by_text("Find the better move").click()
        expect(verdict).to_contain_text("for White than 4. d3")
        guess(page, answer, "Yes, Qxf7#")
    expect(page.get_by_text("Not reviewed.")).to_be_visible()
    page.keyboard.press("Home")
    page.get_by_label("Next error").click()
    while "4. d3" not in verdict.inner_text():
        page.get_by_label("Next error").click()
    guess(page, "d3", "the move that was played")
    guess(page, "Bf7", "Try again")
    before = verdict.inner_text()
    tap(page, "a5", "h5", "a8", "e8", "e7")
    assert verdict.inner_text() == before, "slips are no answers"
    tap(page, "c4", "h5", "f7")
    expect(verdict).to_contain_text("Yes")
    page.get_by_text("End the quiz").click()

    page.goto(f"{address}#game/1/0/0")
    page.get_by_text("Find the better move").click()
    guess(page, "ng5", "Yes, Nxg5")


def use_long_go(page: Page) -> None:
    boxes = [mark.bounding_box() for mark in page.locator(".chart text.mark").all()]
    assert len(boxes) > 2
    for a, b in combinations(boxes, 2):
        assert abs(a["x"] - b["x"]) >= 14 or abs(a["y"] - b["y"]) >= 12, "marks overlap"
    if page.viewport_size == LAPTOP:
        expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
        expect(page.locator(".steps")).to_be_in_viewport(ratio=1)
    page.get_by_text("Find the better move").first.click()
    first = page.locator(".verdict h2").inner_text()
    if page.viewport_size == PHONE:
        page.locator(".board").tap(position={"x": 22, "y": 22})
        expect(page.locator(".verdict")).to_contain_text("Tap A19 again")
    page.get_by_text("Show the answer").click()
    page.get_by_text("Next position").click()
    expect(page.locator(".verdict h2")).to_contain_text("Find a better move for Black")
    assert page.locator(".verdict h2").inner_text() != first


def use_homework(page: Page) -> None:
    verdict = page.locator(".verdict")
    expect(page.locator("h1")).to_contain_text(NAME)
    expect(page.locator(".key")).to_be_hidden()
    page.locator("a", has_text="mate").click()
    guess(page, "d3", "d3 was played in the game")
    expect(verdict).to_contain_text("Nxh5")
    page.get_by_text("Try again").click()
    tap(page, "h5", "f7")
    page.get_by_role("button", name="Next").click()
    guess(page, "Nxg5", "Yes")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("main")).to_contain_text("Nothing more for today")

    page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    page.reload()
    page.get_by_text("Start: 1 to do").click()
    guess(page, "Qf7", "Yes")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("main")).to_contain_text("Again in 3 days")

    page.emulate_media(media="print")
    expect(page.locator(".sheet .diagram:visible")).to_have_count(2)
    expect(page.locator(".key")).to_be_visible()
    assert "Qxf7#" in page.locator(".key").inner_text()
    assert "Qxf7" not in page.locator(".sheet").inner_text()
    assert page.pdf().count(b"/Type /Page\n") == 2, "the key has its own page"


def use_player(page: Page) -> None:
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".chart")).to_have_count(2)
    assert page.locator(".chart .stated").first.get_attribute("points")
    for title in ["Priorities", "Openings as White", "The clock", "Latest lessons"]:
        page.locator(".card", has_text=title).locator("a:visible").first.click()
        expect(page.locator(".verdict")).to_contain_text("Better was")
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
    page.get_by_text(NAME).first.click()
    use_player(page)


def visit(browser: Browser, name: str, size: dict[str, int], use: Callable[[Page], None]) -> None:
    width = size["width"]
    page = browser.new_page(viewport=size, has_touch=size == PHONE, is_mobile=size == PHONE)
    address = Path(f"{name}.html").resolve().as_uri()
    trouble: list[object] = []
    requests: list[str] = []
    page.on("console", trouble.append)
    page.on("pageerror", trouble.append)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    page_width = page.evaluate("document.documentElement.scrollWidth")
    assert page_width <= width, f"{name} is wider than {width}"
    use(page)
    assert not trouble, trouble
    assert all(url.startswith((address, "data:")) for url in requests), requests
    assert page.locator("img").count() == 0
    print(name, width)


def find_chromium() -> str:
    for name in ["chromium", "chromium-browser", "google-chrome"]:
        if path := shutil.which(name):
            return path
    raise SystemExit("Chromium is not installed")


with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium())
    for size in [LAPTOP, PHONE]:
        visit(browser, "chess", size, partial(use_game, first_move="1. e4"))
        visit(browser, "go", size, partial(use_game, first_move="1 F5"))
        visit(browser, "long-go", size, use_long_go)
        visit(browser, "quiz", size, use_quiz)
        visit(browser, "player", size, use_player)
        visit(browser, "class", size, use_class)
        visit(browser, "homework", size, use_homework)
