"""Do each job of `gsa open` in Chromium, in both games, with the real engines."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pages import (
    LAPTOP,
    NAME,
    PHONE,
    button,
    click_squares,
    drag,
    launch,
    men,
    point,
    type_move,
    visit,
)
from playwright.sync_api import Browser, Page, expect, sync_playwright

GSA = sys.argv[1]
VARIABLES = dict(setting.split("=", 1) for setting in sys.argv[2].split())

SPOILED = (
    '[White "Ann"]\n[Black "Ben"]\n\n'
    f"1. e4 {{ {NAME} }} e5 2. Nf3 Qg5 3. Nxg5 Nc6 4. Qg4 d5 5. Nf3 Bxg4 6. d3 dxe4 0-1"
)
UNDERPROMOTION = '[FEN "8/q1P1k3/8/8/8/8/6PP/7K w - - 0 1"]\n\n1. h3 Qxc7 *'
# Black leaves five stones in atari, and White takes them.
ATARI = (
    "(;SZ[9]KM[7]RU[Chinese]PB[Ann]PW[Cy]AB[bb][cb][db][eb][fb][fd][gd][ge][gg][cg][ef]"
    "AW[ba][ca][da][ea][fa][ab][gb][bc][cc][dc][ec];B[ff];W[fc];B[hh])"
)


@contextmanager
def server(*words: str, **variables: str) -> Iterator[tuple[str, int]]:
    """Its address and its process."""
    child = subprocess.Popen(
        [GSA, "open", "--no-browser", *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | VARIABLES | variables,
    )
    try:
        yield child.stdout.readline().strip(), child.pid
    finally:
        child.terminate()
        child.wait()


def paste(page: Page, text: str) -> None:
    page.get_by_label("A game as text").fill(text)
    button(page, "Open the text").click()
    expect(page.get_by_text("Quick review")).to_be_visible()


def saved_text(page: Page, kind: str) -> str:
    with page.expect_download() as download:
        button(page, f"Save as {kind}").click()
    return " ".join(Path(download.value.path()).read_text().split())


def explore_chess(page: Page) -> None:
    verdict = page.locator(".verdict")
    paste(page, SPOILED)
    page.keyboard.press("ArrowRight")
    expect(verdict.locator("blockquote")).to_have_text(NAME)
    page.keyboard.press("ArrowRight")
    click_squares(page, "f1")
    expect(page.locator("square.move-dest:visible")).to_have_count(5)
    click_squares(page, "h5")
    drag(page, "f1", "a6")
    expect(verdict).to_contain_text("2. Ba6Blunder")
    expect(verdict).to_contain_text("bishop")
    expect(page.locator(".on-square .badge")).to_have_text("??")
    expect(page.locator('.cg-shapes line[stroke="#882020"]')).to_have_count(1)
    assert int(page.locator(".evaluation").get_attribute("aria-valuenow")) < 25
    verdict.locator(".in-text", has_text="xa6").click()
    expect(men(page)).to_have_count(31)
    button(page, "Back to Ba6").click()
    page.locator(".candidates .line button").first.click()
    expect(verdict).to_contain_text("Best move")
    page.reload()
    expect(page.locator(".variation")).to_contain_text(re.compile("Ba6.*xa6"))
    expect(men(page)).to_have_count(31)
    expect(page.locator(".variation")).to_contain_text("Ba6??")
    text = saved_text(page, "PGN")
    assert re.search(r"\( 2\. Ba6 \{ Blunder.* 2\.\.\. .xa6 \)", text) and "柯洁" in text, text
    page.locator(".variation .move").first.click()
    button(page, "Delete from this move").click()
    expect(page.locator(".variation")).to_have_count(0)

    page.goto(re.sub(r"\?.*", "?at=3&line=d6", page.url))
    expect(verdict).to_contain_text("2… d6")
    expect(verdict.locator(".score")).to_be_visible()

    mark = page.locator(".graph .mark.blunder").last
    box = mark.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2 + 7, box["y"] + box["height"] / 2)
    expect(verdict).to_contain_text("Blunder")
    button(page, "Review more deeply").click()
    expect(page.get_by_text("Full review")).to_be_visible()


def explore_go(page: Page) -> None:
    verdict = page.locator(".verdict")
    page.locator("input[type=file]").set_input_files(
        {"name": "atari.sgf", "mimeType": "text/plain", "buffer": ATARI.encode()}
    )
    expect(page.get_by_text("Quick review")).to_be_visible()
    expect(page.locator(".graph")).to_contain_text("The score")
    expect(page.locator(".candidate.best")).to_have_count(1)
    page.get_by_label("Territory").check()
    expect(page.locator(".owned.black").first).to_be_visible()
    point(page, "J1", 9).click()
    expect(verdict).to_contain_text("1 J1Blunder")
    expect(verdict).to_contain_text("atari")
    expect(page.locator(".shudan-marker_triangle")).to_have_count(5)
    point(page, "F7", 9).click()
    expect(page.locator(".player.white")).to_contain_text("5 captures")
    point(page, "A9", 9).click()
    expect(page.locator(".board")).to_contain_text("A9 is illegal")
    button(page, "Pass").click()
    page.reload()
    expect(page.locator(".board")).to_contain_text("Black passed.")
    assert re.search(r"\(;B\[ii\][^;]*;W\[fc\][^;]*;B\[\]", saved_text(page, "SGF"))


def quiz_chess(page: Page) -> None:
    paste(page, UNDERPROMOTION)
    page.get_by_text("Find the better move").first.click()
    expect(page.locator(".tally")).to_have_text("1 of 1")
    type_move(page, "c8")
    expect(page.locator(".quiz")).to_contain_text("Which do you mean?")
    drag(page, "c7", "c8")
    button(page, "queen").click()
    expect(page.locator(".banner.wrong")).to_be_visible()
    expect(page.locator(".quiz .line [aria-pressed=true]")).to_have_text(re.compile("^Qa1"))
    assert "c8=N" not in page.locator("main").inner_text() + page.url
    button(page, "Try again").click()
    click_squares(page, "c7", "c8")
    button(page, "knight").click()
    expect(page.locator(".banner.right")).to_contain_text("c8=N+")
    expect(page.locator("cg-board piece.white.knight")).to_have_count(1)


def quiz_go(page: Page) -> None:
    page.locator("tr", has_text="Ann – Cy").click()
    page.get_by_text("Find the better move").first.click()
    button(page, "Pass").click()
    expect(page.locator(".banner.wrong")).to_be_visible()
    assert "F7" not in page.locator("main").inner_text(), "the reply is the answer"
    page.reload()
    expect(page.locator(".tally")).to_contain_text("1 of ")
    point(page, "F7", 9).click()
    expect(page.locator(".banner.right")).to_be_visible()
    expect(point(page, "F7", 9)).to_have_class(re.compile("shudan-sign_1"))


def teaching_game(page: Page, title: str, blunder: list[str]) -> None:
    page.get_by_text(title).click()
    page.get_by_label("Teaching").select_option(index=2)
    page.get_by_label("Your name").fill("Dee")
    if title == "Play Go":
        page.get_by_label("Handicap").select_option("2")
        expect(men(page)).to_have_count(2)
    button(page, "Start the game").click()
    for move in blunder:
        expect(page.locator(".playing h2")).to_have_text("Your move")
        played = page.locator(".played-moves .move").count()
        type_move(page, move)
        expect(page.locator(".played-moves .move")).not_to_have_count(played)
    expect(page.locator(".banner")).to_contain_text("Wait!")
    button(page, "Take it back").click()
    expect(page.locator(".played-moves .move")).to_have_count(played)
    type_move(page, blunder[-1])
    button(page, "Keep my move").click()
    expect(page.locator(".played-moves .move")).to_have_count(played + 2)
    page.get_by_text("← Library").click()
    page.reload()
    page.get_by_text("Go on with your game").click()
    expect(page.locator(".played-moves .move")).to_have_count(played + 2)
    button(page, "Look back").click()
    expect(page.locator(".move[aria-current=true]")).to_contain_text(blunder[-1])
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    page.get_by_text("See the review").click()
    expect(page.locator(".lessons")).to_contain_text("Lessons for Dee")


def teach_chess(page: Page) -> None:
    teaching_game(page, "Play chess", ["e4", "Ba6"])


def teach_go(page: Page) -> None:
    teaching_game(page, "Play Go", ["A1"])


def play_it_out(page: Page) -> None:
    page.locator("tr", has_text="Ann – Ben").click()
    page.get_by_text("Play it out").click()
    expect(page.locator(".setup")).to_contain_text("White was winning here")
    expect(page.locator("cg-board piece.black.queen")).to_have_count(0)
    page.get_by_text("← Library").click()

    page.get_by_label("A game as text").fill("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1")
    button(page, "Open the text").click()
    type_move(page, "Kh8")
    page.get_by_text("Play from here").click()
    page.get_by_label("Opponent").select_option("engine")
    page.get_by_label("Your colour").select_option("black")
    button(page, "Start the game").click()
    expect(page.locator(".playing h2")).to_have_text("White wins by checkmate.")
    expect(page.locator(".orientation-black")).to_have_count(1)
    page.get_by_text("See the review").click()
    expect(page.locator(".move")).to_have_text(re.compile("Ra8#"))
    expect(page.locator(".orientation-black")).to_have_count(1)


def use_library(page: Page) -> None:
    page.get_by_label("Account").fill("ann")
    button(page, "Fetch the latest games").click()
    expect(page.locator(".intake")).to_contain_text("has taken 3 games")
    page.get_by_label("A game as text").fill('[White "A"]\n1. e4 Ke7 *')
    button(page, "Open the text").click()
    expect(page.locator(".intake .trouble")).to_contain_text("move 1... Ke7")
    page.get_by_label("Search the library").fill("cy ann")
    expect(page.locator("tr.link")).to_have_count(1)
    expect(page.get_by_text("Stop reviewing")).to_have_count(0)
    expect(page.locator(".players")).not_to_contain_text("Maia")
    page.locator(".players").get_by_text("Dee").click()
    page.locator("tr.link").first.click()
    expect(page.locator("h1")).to_have_text("Dee")
    page.locator("tr.link").first.click()
    expect(page.locator(".board")).to_be_visible()


def use_roster(browser: Browser) -> None:
    Path("class.csv").write_text("Patient\nHasty\n")
    with server("club.pgn", "opera.pgn", "--roster", "class.csv", "--library", "class") as own:
        with visit(browser, own[0].split("#")[0], PHONE) as page:
            page.get_by_text("The class").click()
            expect(page.locator("tr.link")).to_have_count(2)
            page.locator("tr.link", has_text="Patient").click()
            page.locator("tr.link").click()
            expect(page.locator(".orientation-black")).to_have_count(1)


def survive_a_crash(browser: Browser) -> None:
    with server() as (address, pid), visit(browser, address, LAPTOP) as page:
        for board, first, second in [("chess", "e4", "f5"), ("go-9", "E5", "A1")]:
            page.goto(f"{address}#game/{board}")
            type_move(page, first)
            expect(page.locator(".verdict .score")).to_be_visible()
            subprocess.run(["pkill", "-KILL", "-P", str(pid)], check=True)
            type_move(page, second)
            expect(page.locator(".verdict")).to_contain_text("It loses")
            expect(page.locator(".alert")).to_contain_text("started it again")
            button(page, "Close").click()
        page.goto(f"{address}#game/chess")
        page.reload()
        expect(page.locator(".variation")).to_contain_text("f5")


def install(browser: Browser) -> None:
    bare = {"GSA_DATA_DIR": "bare", "HOME": "/nowhere", "CONDA_PREFIX": "", "MAMBA_ROOT_PREFIX": ""}
    with server("nine.sgf", **bare) as (address, _), visit(browser, address, LAPTOP) as page:
        button(page, "End").click()
        expect(men(page)).not_to_have_count(0)
        button(page.locator(".review-column"), "Install the Go network").click()
        expect(page.get_by_text("Quick review")).to_be_visible()
        expect(page.locator(".candidates .line").first).to_be_visible()


JOBS = [
    (explore_chess, LAPTOP),
    (explore_go, LAPTOP),
    (quiz_chess, LAPTOP),
    (quiz_go, PHONE),
    (teach_chess, PHONE),
    (teach_go, LAPTOP),
    (play_it_out, LAPTOP),
    (use_library, LAPTOP),
]

with sync_playwright() as playwright:
    browser = launch(playwright)
    with server() as (address, _):
        for job, size in JOBS:
            with visit(browser, address, size) as page:
                job(page)
            print(job.__name__, flush=True)
        with visit(browser, address, PHONE) as page:
            expect(page.locator("tr.link").first).to_be_visible()
        print("the start page fits a phone")
    for own in [use_roster, survive_a_crash, install]:
        own(browser)
        print(own.__name__, flush=True)
