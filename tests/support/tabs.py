"""Players in a real browser. No request leaves the machine: the CDN is always intercepted."""

import os

from playwright.sync_api import Error, expect

from app.engine.cards import MAX_EXCHANGE
from app.paths import STATIC
from app.web.render.assets import CDN
from tests.support.server import eventually

PHONE = {"width": 390, "height": 664}
SIDEWAYS = {"width": 844, "height": 340}
LAPTOP = {"width": 1280, "height": 720}
# How long a wait may take before its test fails. On a very slow machine, set BROWSER_TIMEOUT.
TIMEOUT_MS = int(os.environ.get("BROWSER_TIMEOUT", 15)) * 1000
expect.set_options(timeout=TIMEOUT_MS)
TURNING, RESULT = "[data-showing=turning]", "[data-showing=result]"


def _answer(route, body=None):
    body = body or (STATIC / "vendor" / route.request.url.rsplit("/", 1)[1]).read_bytes()
    headers = {"access-control-allow-origin": "*", "content-type": "text/javascript"}
    route.fulfill(body=body, headers=headers)


_CDNS = {
    "refuses": lambda route: route.abort(),
    "answers": lambda route: _answer(route),
    "lies": lambda route: _answer(route, b"document.title = 'lied to'"),
    "hangs": lambda route: None,
}


def open_tab(browser, language="en", cdn="refuses", **options):
    context = browser.new_context(
        locale=language, **{"viewport": LAPTOP, "reduced_motion": "reduce"} | options
    )
    context.route(f"{CDN}**", _CDNS[cdn])
    context.set_default_timeout(TIMEOUT_MS)
    return context.new_page()


def live(page):
    """Wait until the socket is open, and the table's scripts have started."""
    expect(page.locator("body:not(:has(.unloaded)) [data-connection=open]")).to_be_attached()
    return page


def with_htmx(page, address):
    """Open a page, and wait until htmx sends its forms."""
    page.goto(address)
    eventually(lambda: page.evaluate("window.htmx?.config.timeout"))
    return page


def lose_answers(page, pattern, count=1):
    """The next requests reach the server, and their answers are lost."""

    def lose(route):
        route.fetch(max_redirects=0)
        route.abort()

    page.route(pattern, lose, times=count)


def hold(page, pattern):
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    return held


def until(page, probe):
    """Like `eventually`, but it lets Playwright call the page's routes meanwhile."""
    return eventually(lambda: page.wait_for_timeout(20) or probe(), TIMEOUT_MS / 1000)


def release(page, held):
    until(page, lambda: held)[0].continue_()


def fast_forward_until(page, locator):
    """Hurry the page's clock until an element exists. It must be a tab with `clock=True`."""
    until(page, lambda: locator.count() or page.clock.fast_forward(500))


def skip_retry_delay(page):
    """Skip the pause before a submission is retried. It must be a tab with `clock=True`."""
    page.clock.fast_forward(3000)


def stop_clock(page):
    """From here the page's clock moves only when told. It must be a tab with `clock=True`."""
    try:
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    except Error:  # On a busy machine that moment may have passed already.
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    return page


def sit(page, player, through=None, **options):
    """Open a Player's room as that player, perhaps through a relay's address."""
    cookies = player.http.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": player.url} for k, v in cookies])
    page.goto(player.room.replace(player.url, through or player.url), **options)
    return page


def form(page, step):
    return page.locator(f"form[action$='/{step}']")


def spares_to_exchange(page):
    """The checkboxes of the weakest spares, as many as may be exchanged."""
    expect(form(page, "exchange")).to_be_visible()
    spares = page.locator(".exchange .apart [name=card]").all()
    spares.sort(key=lambda box: int(box.get_attribute("data-force")))
    return spares[:MAX_EXCHANGE]


def select_spares(page):
    for box in spares_to_exchange(page):
        box.check()
    return page


def exchange_spares(page):
    form(select_spares(page), "exchange").locator(".go").click()


def play_phase(page):
    put_away(page)
    exchange_spares(page)
    if "waits" in form(page, "deploy").get_attribute("class"):
        page.locator("[name=spend]").nth(1).check()
    form(page, "deploy").locator(".go").click()


def play_out(*pages, turn=0):
    """Play the phases after `turn` until the ending shows; return how many there were in all."""
    while True:
        turn += 1
        for page in pages:
            due = page.locator(f"#play .move > [name=turn][value='{turn}'], .ending")
            expect(due).to_be_attached()
        if pages[0].locator(".ending").count():
            return turn - 1
        for page in pages:
            play_phase(page)


def put_away(page):
    """Skip any reveal and press Continue. The next step is hidden until then, at every width."""
    if page.locator(TURNING).count():
        settled(page).locator(".reveal").dispatch_event("click")
    if page.locator(".continue").is_visible():
        page.locator(".continue").click()
    return page


def settled(page):
    """Wait until the guard against double taps has lifted."""
    expect(page.locator("#table")).to_have_css("pointer-events", "auto")
    expect(page.locator("#guard")).to_be_hidden()
    return page


def ready_for_keys(page):
    """A page that has just opened ignores Enter, which may be a repeat from the last page."""
    page.wait_for_function("() => performance.now() > 700")
    return settled(page)


def tick_only_the_first(page):
    for box in page.locator("[name=card]").all():
        box.uncheck()
    page.locator("[name=card]").first.check()
    return page.locator("[name=card]").first


def set_text_size(page, pixels):
    """As the reader does in the browser's settings."""
    page.context.new_cdp_session(page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": pixels}}
    )
    expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")


def open_menu(page):
    page.locator(".menu > summary").click()
    return page.locator("#more")


def set_hidden(page, hidden):
    """Headless pages are always visible, so the page is told otherwise."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
