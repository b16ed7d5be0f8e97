"""Two weeks of a class of three, each student in a browser profile of their own."""

import base64
import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from pages import LAPTOP, PHONE, button, launch, point, type_move, visit
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

GSA = sys.argv[1]
STUDENTS = {"Ann": "a", "Ben": "b", "Cyrus": "h"}
SET = "puzzles games --roster class.txt --depth 8 --count 3 --library library"
Puzzle = dict[str, Any]


def gsa(line: str) -> str:
    done = subprocess.run(
        [GSA, *line.split()], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def write_games() -> None:
    """Each student misses a free queen and hangs their own, against a classmate."""
    games = ""
    for (name, file), opponent in zip(STUDENTS.items(), ["Ben", "Cyrus", "Ann"], strict=True):
        for day, reply in enumerate(["a6", "a5", "b6", "b5"], 1):
            tags = f'[White "{name}"]\n[Black "{opponent}"]\n[Date "2026.11.0{day}"]\n\n'
            games += f"{tags}1. {file}4 e6 2. Nf3 {reply} 3. e3 Qg5 4. Nc3 Qg6 *\n\n"
            games += f"{tags}1. e4 d5 2. {file}3 {reply} 3. Qg4 Bxg4 0-1\n\n"
    Path("games").mkdir()
    Path("games/class.pgn").write_text(games)
    Path("class.txt").write_text("\n".join(STUDENTS))
    Path("in").mkdir()


def data_of(path: str) -> str:
    packed = re.search(r'id="data">(.*?)</script>', Path(path).read_text())[1]
    return gzip.decompress(base64.b64decode(packed)).decode()


def puzzles_of(path: str) -> list[Puzzle]:
    return json.loads(data_of(path))["data"]["sheets"][0]["puzzles"]


def ids(path: str) -> set[str]:
    return {puzzle["id"] for puzzle in puzzles_of(path)}


def open_page(profile: BrowserContext, path: str) -> Page:
    page = profile.new_page()
    page.goto(Path(path).resolve().as_uri())
    return page


def go_to(page: Page, number: int) -> None:
    page.get_by_role("link", name=re.compile(rf"^{number}\. ")).click()


def back(page: Page) -> None:
    page.locator("nav a").click()


def solve(page: Page, puzzle: Puzzle) -> None:
    for stage in filter(None, [puzzle["threat"], puzzle["main"]]):
        expect(page.locator(".quiz h2")).to_contain_text("to play")
        for move in stage["line"][: 2 * len(stage["asks"]) : 2]:
            type_move(page, move)
            expect(page.locator(".banner.right")).to_contain_text(move)
        if stage is puzzle["threat"]:
            button(page, "Now find the defence").click()
    back(page)


def go_wrong(page: Page, puzzle: Puzzle) -> None:
    """The punishment plays itself, and the answer stays hidden."""
    stage = puzzle["threat"] or puzzle["main"]
    guesses = stage["asks"][0]["guesses"].items()
    move, guess = max(guesses, key=lambda own: len(own[1]["reply"]))
    type_move(page, move)
    expect(page.locator(".banner.wrong")).to_be_visible()
    expect(page.locator(".line button[aria-pressed=true]")).to_have_text(guess["reply"][-1])
    assert stage["line"][0] not in page.locator(".quiz").inner_text().split()
    button(page, "Try again").click()


def hand_in(page: Page, path: str) -> str:
    with page.expect_download() as download:
        button(page, "Hand in").click()
    download.value.save_as(path)
    return page.locator("code").inner_text()


def counts(table: str, name: str) -> str:
    """Right at once, right later, missed and not opened, in the latest set."""
    return " ".join(re.findall(rf"(?m)^ +{name} +\S+((?: +\d+){{4}})$", table)[-1].split())


def first_week(profiles: dict[str, BrowserContext]) -> None:
    gsa(f"{SET} --output-dir week1")
    for name in STUDENTS:
        text = data_of(f"week1/{name}.html")
        assert [other for other in STUDENTS if re.search(rf"\b{other}\b", text)] == [name]

    page = open_page(profiles["Ann"], "week1/Ann.html")
    puzzles = puzzles_of("week1/Ann.html")
    assert any(puzzle["threat"] for puzzle in puzzles)
    for number, puzzle in enumerate(puzzles, 1):
        go_to(page, number)
        solve(page, puzzle)
    go_to(page, 1)
    button(page, "Show the answer").click()
    back(page)
    hand_in(page, "in/ann.txt")
    page.emulate_media(media="print")
    expect(page.locator(".sheet .diagram")).to_have_count(3)
    expect(page.locator(".key")).to_have_count(0)

    page = open_page(profiles["Ben"], "week1/Ben.html")
    first, second, _ = puzzles_of("week1/Ben.html")
    go_to(page, 1)
    go_wrong(page, first)
    solve(page, first)
    go_to(page, 2)
    go_wrong(page, second)
    for _ in filter(None, [second["threat"], second["main"]]):
        button(page, "Show the answer").click()
        if button(page, "Now find the defence").count():
            button(page, "Now find the defence").click()
    back(page)
    go_to(page, 2)
    solve(page, second)
    Path("in/chat.txt").write_text(f"[12:01] Ben: {hand_in(page, 'unsent.txt')}. See you!")

    table = gsa("puzzles --results in --library library")
    assert [counts(table, name) for name in STUDENTS] == ["3 0 0 0", "0 1 1 1", "0 0 0 3"], table


def late_hand_in(browser: Browser, profile: BrowserContext) -> None:
    """Cyrus did two of his on a page of the last release, and his teacher drops the file."""
    page = open_page(profile, "week1/Cyrus.html")
    stored = ['{"solved":4,"due":null}', '{"solved":0,"due":20000}']
    for puzzle, progress in zip(puzzles_of("week1/Cyrus.html"), stored, strict=False):
        key = f"gsa-homework-1:Cyrus:{puzzle['id']}"
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, progress])
    page.reload()
    expect(page.get_by_text("Start: 2 to do")).to_be_visible()
    hand_in(page, "cyrus.txt")

    command = [GSA, "open", "--no-browser", "--library", "library"]
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    try:
        with visit(browser, server.stdout.readline().strip(), LAPTOP) as page:
            row = page.locator(".results tr", has_text="Cyrus").locator("td")
            page.locator("input[type=file]").set_input_files("cyrus.txt")
            expect(row).to_have_text([re.compile(r"\d{4}-"), "1", "0", "1", "1"])
            page.get_by_role("link", name="The results").click()
            page.get_by_label("Codes").fill(Path("cyrus.txt").read_text())
            button(page, "Take the codes").click()
            expect(page.locator(".intake")).to_contain_text("was handed in before")
            expect(row.last).to_have_text("1")
    finally:
        server.terminate()
        server.wait()


def second_week(browser: Browser, profiles: dict[str, BrowserContext]) -> None:
    gsa(f"{SET} --results in --output-dir week2")
    assert not ids("week1/Ann.html") & ids("week2/Ann.html")
    solved, missed, _ = puzzles_of("week1/Cyrus.html")
    assert missed["id"] in ids("week2/Cyrus.html") and solved["id"] not in ids("week2/Cyrus.html")
    misses = {puzzle["id"] for puzzle in puzzles_of("week1/Ben.html")[:2]}
    assert misses < ids("week2/Ben.html")

    page = open_page(profiles["Ben"], "week2/Ben.html")
    expect(page.get_by_text("To do again")).to_have_count(2)
    for number, puzzle in enumerate(puzzles_of("week2/Ben.html"), 1):
        go_to(page, number)
        solve(page, puzzle)
    expect(page.get_by_text("Again in 3 days")).to_have_count(2)
    hand_in(page, "in/ben.txt")
    table = gsa(f"{SET} --results in --output-dir week3")
    assert counts(table, "Ben") == "3 0 0 0", table
    assert not ids("week2/Ben.html") & ids("week3/Ben.html"), "they are not due again yet"

    with visit(browser, Path("week3/teacher.html").resolve().as_uri(), PHONE) as page:
        expect(page.locator(".results")).to_have_count(2)
        assert page.pdf().count(b"/Type /Page\n") == 6, "a worksheet and a key for each"
        page.get_by_role("link", name="Ben").click()
        expect(page.locator(".screen .key .diagram")).to_have_count(3)


def go_problem(browser: Browser) -> None:
    gsa("puzzles game.sgf --colour black --count 3 --output go.html --library library")
    puzzles = enumerate(puzzles_of("go.html"), 1)
    number, puzzle = next(own for own in puzzles if own[1]["main"]["window"])
    with visit(browser, Path("go.html").resolve().as_uri(), LAPTOP) as page:
        go_to(page, number)
        if puzzle["threat"]:
            button(page, "Show the answer").click()
            button(page, "Now find the defence").click()
        assert 0 < page.locator(".board .shudan-vertex").count() < 19 * 19
        point(page, puzzle["main"]["line"][0], 19).click()
        expect(page.locator(".banner.right")).to_be_visible()


write_games()
with sync_playwright() as playwright:
    browser = launch(playwright)
    profiles = {name: browser.new_context(viewport=LAPTOP) for name in STUDENTS}
    first_week(profiles)
    late_hand_in(browser, profiles["Cyrus"])
    second_week(browser, profiles)
    go_problem(browser)
    print("done")
