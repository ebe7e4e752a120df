"""Renews the manual's screenshots: python -m script.screenshots"""

import os
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browsing import make, sit
from tests.support.serving import CHROMIUM, PAST_THE_WARNING, Served
from tests.support.tables import BLAME, CLARA, JUDITH, MASTER, SOCIETY

DOCS = Path(__file__).parent.parent / "docs"
PHONE = (375, 780)


def visit(browser, link, width, height):
    tab = browser.new_page(viewport={"width": width, "height": height})
    tab.goto(link)
    tab.wait_for_selector(".place")
    return tab


def society(browser):
    served = Served(SOCIETY)
    served.say(
        "Clara: I set the scene with Miss Ashworth and Miss Thornton.",
        "Clara: I reach my first plot point.",
        "Lydia: I give in to my Fault, Miss Kingsley made me.",
        BLAME,
        "Judith: I take a respite.",
    )
    clara, judith = (visit(browser, served.invitation, *PHONE) for _ in range(2))
    sit(clara, CLARA)
    visit(browser, served.address, 1440, 1000).screenshot(path=DOCS / "table-page.png")
    judith.get_by_text("Taken").wait_for()
    phones = [judith.screenshot(), clara.screenshot()]
    sit(judith, JUDITH)
    make(clara, "Confide a rumour", rumour="Sir Giles has not a penny left")
    judith.get_by_text("not a penny").wait_for()
    phones.append(judith.screenshot())
    row = browser.new_page(viewport={"width": 3 * PHONE[0] + 48, "height": PHONE[1]})
    images = "".join(f'<img src="data:image/png;base64,{b64encode(p).decode()}">' for p in phones)
    row.set_content(f'<body style="margin: 0; display: flex; gap: 24px">{images}')
    row.screenshot(path=DOCS / "seats.png", omit_background=True)


def master(browser):
    served = Served(MASTER, share=None, seed=3, mute=lambda: None)
    served.say(
        "Bruno: I make an overture to Marta.",
        "GM: Roll the conflict.",
        "Casper: I commit violence.",
        "GM: Casper gets the Desperation die.",
        "GM: Roll the conflict.",
    )
    visit(browser, f"{served.address}tv", 1920, 1080).screenshot(path=DOCS / "television.png")


with TemporaryDirectory() as home, sync_playwright() as playwright:
    os.environ["NARRATOR_HOME"] = home
    chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=PAST_THE_WARNING)
    society(chromium)
    master(chromium)
