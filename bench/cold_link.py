"""An invitation opened with an empty cache, on a phone's screen and a slow network."""

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.player import Player
from tests.support.tabs import PHONE, live, open_tab

# Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each request.
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
WATCH = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
    .observe({type: "layout-shift", buffered: true});
new MutationObserver(() => (window.liveAt ??= performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-connection"]});"""
READ = "[performance.getEntriesByName('first-contentful-paint')[0].startTime, liveAt, shift]"


def cold_link(server):
    figures = {}
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        # The first page only warms the browser up.
        for cdn in ("refuses", "refuses", "hangs"):
            page = open_tab(browser, cdn=cdn, viewport=PHONE)
            page.add_init_script(WATCH)
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", SLOW_4G)
            page.goto(Player(server.url).make_room(name="Abigail").room)
            names = (f"CDN {cdn}: {what}" for what in ("readable, ms", "live, ms", "shift"))
            figures |= zip(names, live(page).evaluate(READ), strict=True)
            page.context.unroute_all(behavior="ignoreErrors")
    return figures
