"""Open the three kinds of report in Chromium and use them as a reader would."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

NAME = "</script><img src=x onerror=alert(1)> 柯洁"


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
    answer = verdict.locator("button").first.inner_text()
    verdict.locator("button").nth(1).click()
    expect(page.locator(".better")).to_have_count(0)
    page.get_by_text("Find the better move").click()
    assert "Better was" not in verdict.inner_text() and page.locator(".better").count() == 0
    page.locator(".board").click()
    for guess, reply in [("Z9", "Try again"), (answer, "Yes")]:
        page.get_by_label("Your move").fill(guess)
        page.keyboard.press("Enter")
        expect(verdict).to_contain_text(reply)


def use_player(page: Page) -> None:
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".chart")).to_have_count(2)
    page.locator("tr.link").first.click()
    expect(page.locator(".board")).to_be_visible()


def use_class(page: Page) -> None:
    names = page.locator("table").first.locator("tbody a")
    page.get_by_role("button", name="Player").first.click()
    ascending = names.all_inner_texts()
    page.keyboard.press("Enter")
    assert names.all_inner_texts() == ascending[::-1] != ascending
    page.get_by_text(NAME).first.click()
    use_player(page)


def visit(browser: Browser, name: str, width: int, use: Callable[[Page], None]) -> None:
    page = browser.new_page(viewport={"width": width, "height": 800})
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
    assert all(url == address for url in requests), requests
    assert page.locator("img").count() == 0
    print(name, width)


def find_chromium() -> str:
    for name in ["chromium", "chromium-browser", "google-chrome"]:
        if path := shutil.which(name):
            return path
    raise SystemExit("Chromium is not installed")


with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium())
    for width in [1200, 360]:
        visit(browser, "chess", width, partial(use_game, first_move="1. e4"))
        visit(browser, "go", width, partial(use_game, first_move="1 F5"))
        visit(browser, "player", width, use_player)
        visit(browser, "class", width, use_class)
