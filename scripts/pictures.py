"""Take the README's screenshot, the link preview and the icons: python -m scripts.pictures"""

from base64 import b64encode
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.screens import SCREENS
from tests.support.server import ROOT, Server
from tests.support.tabs import LAPTOP, PHONE, open_tab

SIDE_BY_SIDE = """<body style="margin: 0; display: flex; gap: 24px; align-items: center">
<img style="height: 720px; border-radius: 10px" src="data:image/png;base64,{}">
<img style="height: 720px; border-radius: 22px" src="data:image/png;base64,{}">"""


def take(browser, server, screen, viewport, language="en", **options):
    page = open_tab(browser, language, viewport=viewport, reduced_motion="reduce", **options)
    SCREENS[screen](server, page)
    return page


with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    shots = [
        take(browser, server, *shot, device_scale_factor=2).screenshot()
        for shot in (("reaction", LAPTOP), ("powder-deploy", PHONE, "es"))
    ]
    page = browser.new_page(viewport={"width": 1727, "height": 720})
    page.set_content(SIDE_BY_SIDE.format(*(b64encode(shot).decode() for shot in shots)))
    page.screenshot(path=ROOT / "docs/table.jpg", quality=85)

    page = take(browser, server, "invited", {"width": 1200, "height": 630})
    page.locator("battle-map").evaluate(
        "map => map.style = 'position:fixed; inset:0; height:auto; z-index:9'"
    )
    page.screenshot(path=ROOT / "static/preview.jpg", quality=78)

    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto(f"{server.url}/static/icon.svg")
        page.screenshot(path=ROOT / f"static/icon-{size}.png")
