"""What the browser tests share: Chromium, and a reader's hands on the two boards."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, Playwright, expect

NAME = "</script><img src=x onerror=alert(1)> 柯洁"
LAPTOP = {"width": 1366, "height": 650}
PHONE = {"width": 360, "height": 700}


def launch(playwright: Playwright) -> Browser:
    # Real engines answer, on a machine that may be busy.
    expect.set_options(timeout=90_000)
    for name in ["chromium", "chromium-browser", "google-chrome"]:
        if path := shutil.which(name):
            return playwright.chromium.launch(executable_path=path)
    raise SystemExit("Chromium is not installed")


@contextmanager
def visit(
    browser: Browser, address: str, size: dict[str, int], locale: str = "en"
) -> Iterator[Page]:
    """A page that must raise no error, fit the screen, and ask nothing of any other address."""
    is_phone = size == PHONE
    page = browser.new_page(viewport=size, has_touch=is_phone, is_mobile=is_phone, locale=locale)
    page.set_default_timeout(90_000)
    trouble: list[object] = []
    requests: list[str] = []
    page.on("console", lambda message: "status of 422" in message.text or trouble.append(message))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert not trouble, trouble
    assert all(url.startswith((address.split("#")[0], "data:")) for url in requests), requests
    assert page.locator("img").count() == 0
    page.close()


def button(page: Page | Locator, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def type_move(page: Page, move: str) -> None:
    page.get_by_label("Your move").fill(move)
    page.keyboard.press("Enter")


def square(page: Page, name: str) -> tuple[float, float]:
    """Its centre on the screen."""
    board = page.locator("cg-board")
    board.scroll_into_view_if_needed()
    box = board.bounding_box()
    x, y = "abcdefgh".index(name[0]) + 0.5, 8.5 - int(name[1])
    if page.locator(".orientation-black").count():
        x, y = 8 - x, 8 - y
    return box["x"] + box["width"] * x / 8, box["y"] + box["height"] * y / 8


def click_squares(page: Page, *names: str) -> None:
    for name in names:
        page.mouse.click(*square(page, name))


def drag(page: Page, start: str, end: str) -> None:
    page.mouse.move(*square(page, start))
    page.mouse.down()
    page.mouse.move(*square(page, end), steps=5)
    page.mouse.up()


def point(page: Page, name: str, size: int) -> Locator:
    x, y = "ABCDEFGHJKLMNOPQRST".index(name[0]), size - int(name[1:])
    return page.locator(f'.board .shudan-vertex[data-x="{x}"][data-y="{y}"]')


def men(page: Page) -> Locator:
    pieces = "cg-board piece:not(.fading, .ghost)"
    return page.locator(f"{pieces}, .board .shudan-vertex:not(.shudan-sign_0)")
