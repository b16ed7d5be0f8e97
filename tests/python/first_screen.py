"""Print the seconds from starting `gsa open` until its page shows what a selector finds."""

import subprocess
import sys
import time

from pages import LAPTOP, launch
from playwright.sync_api import sync_playwright

selector, *command = sys.argv[1:]
with sync_playwright() as playwright:
    page = launch(playwright).new_page(viewport=LAPTOP)
    # The browser's own start has ended by then.
    time.sleep(2)
    began = time.monotonic()
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    try:
        page.goto(child.stdout.readline().strip(), wait_until="commit")
        page.wait_for_selector(selector)
        print(time.monotonic() - began)
    finally:
        child.terminate()
