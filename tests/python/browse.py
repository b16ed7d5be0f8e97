"""Open the three kinds of report in Chromium and use them as a reader would."""

import pathlib
import shutil

from playwright.sync_api import expect, sync_playwright

NAME = "</script><img src=x onerror=alert(1)> 柯洁"


def use_game(page, first_move):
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


def use_player(page):
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".chart")).to_have_count(2)
    page.locator("tr.link").first.click()
    expect(page.locator(".board")).to_be_visible()


def use_class(page):
    names = page.locator("table").first.locator("tbody a")
    page.get_by_role("button", name="Player").first.click()
    ascending = names.all_inner_texts()
    page.keyboard.press("Enter")
    assert names.all_inner_texts() == ascending[::-1] != ascending
    page.get_by_text(NAME).first.click()
    use_player(page)


with sync_playwright() as playwright:
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])))
    browser = playwright.chromium.launch(executable_path=chromium)
    pages = {
        "chess": lambda page: use_game(page, "1. e4"),
        "go": lambda page: use_game(page, "1 F5"),
        "player": use_player,
        "class": use_class,
    }
    for width in [1200, 360]:
        for name, use in pages.items():
            page, address, trouble = browser.new_page(viewport={"width": width, "height": 800}), pathlib.Path(f"{name}.html").resolve().as_uri(), []
            page.on("console", trouble.append)
            page.on("pageerror", trouble.append)
            page.on("request", lambda request, own=address, seen=trouble: request.url != own and seen.append(request.url))
            page.goto(address)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} is wider than {width}"
            use(page)
            assert not trouble and page.locator("img").count() == 0, trouble
            print(name, width)
