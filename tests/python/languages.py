"""Open each kind of page in browsers of the given languages."""

import re
import sys
from pathlib import Path

from pages import PHONE, launch, visit
from playwright.sync_api import expect, sync_playwright

PAGES = ["go", "chess", "player", "class", "homework/Ann", "homework/teacher"]
EVENT = "A made-up game with made-up evaluations"
ENGLISH = re.compile(r"\b(the|and|with|move|moves|game|games|White|Black)\b|[{}]|undefined")


def address(name: str) -> str:
    return Path(f"{name}.html").resolve().as_uri()


with sync_playwright() as playwright:
    browser = launch(playwright)
    for language in sys.argv[1:]:
        for name in PAGES:
            with visit(browser, address(name), PHONE, f"{language}-001") as page:
                expect(page.locator("html")).to_have_attribute("lang", language)
                # The line on the method and the warnings are English.
                page.locator(".method").evaluate_all("all => all.forEach(own => own.remove())")
                for media in ["print", "screen"]:
                    page.emulate_media(media=media)
                    expect(page.locator("h1:visible").first).to_be_visible()
                    lines = page.locator("body").inner_text().replace(EVENT, "").splitlines()
                    english = [line for line in lines if ENGLISH.search(line)]
                    assert len(lines) > 3 and not english, (language, name, english)
        with visit(browser, address("spanish"), PHONE, language) as page:
            expect(page.locator("html")).to_have_attribute("lang", "es")
        print(language)
    with visit(browser, address("chess"), PHONE, "fr") as page:
        expect(page.get_by_text("Find the better move").first).to_be_visible()
