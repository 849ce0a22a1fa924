import os
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from app.web.render.assets import CDN
from tests.support import chromium
from tests.support.edge import RESOLVER_RULE
from tests.support.tabs import LAPTOP, TIMEOUT_MS, open_tab

SKIP_GUARDS = Path(__file__).with_name("skip_guards.js").read_text()
OPTIONS = [
    # The CDN is out of reach. A route could do that too, but it would turn the cache off.
    f"--host-resolver-rules=MAP {urlsplit(CDN).hostname} ~NOTFOUND, {RESOLVER_RULE}",
    "--no-proxy-server",
    # No test looks at pixels, and with no memory for tiles a page is laid out but not drawn.
    "--force-gpu-mem-available-mb=0",
    "--disable-gpu",
    "--process-per-site",
    "--in-process-gpu",
    # A test's page is short-lived, so it is cheaper to give it memory than to collect its garbage.
    "--js-flags=--min-semi-space-size=32",
]


@pytest.fixture(scope="package")
def browser():
    variables = dict(os.environ)
    if any(Path("/usr/share/fonts").rglob("DejaVuSerif.ttf")):
        variables["FONTCONFIG_FILE"] = str(Path(chromium.__file__).with_name("fonts.conf"))
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, *OPTIONS, env=variables)


class Profile:
    """A context for one test after another, since a page loads much sooner in a warm one."""

    def __init__(self, browser, language, clock):
        self._context = browser.new_context(locale=language)
        self._context.set_default_timeout(TIMEOUT_MS)
        if not clock:
            self._context.add_init_script(SKIP_GUARDS)
        self._origins = set()
        # This empty page keeps the site's process alive, with its fonts and compiled scripts.
        keeper = self._context.new_page()
        keeper.route("**", lambda route: route.fulfill(body=""))
        keeper.goto("http://127.0.0.1/")
        self._session = self._context.new_cdp_session(keeper)

    def open(self, viewport=LAPTOP, reduced_motion="reduce"):
        """A new page with no cookies or storage from the last test. Only the cache is kept."""
        self._context.clear_cookies()
        self._context.set_offline(False)
        while self._origins:
            what = {"origin": self._origins.pop(), "storageTypes": "local_storage,service_workers"}
            self._session.send("Storage.clearDataForOrigin", what)
        page = self._context.new_page()
        page.on("framenavigated", lambda to: self._origins.add("/".join(to.url.split("/")[:3])))
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=reduced_motion)
        return page


@pytest.fixture(scope="package")
def idle_profiles():
    return defaultdict(list)


@pytest.fixture
def tab(browser, idle_profiles):
    """Opens a page that shares no cookie with another. A script error in any fails the test."""
    errors = []

    def on_console(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def opener(language="en", clock=False, **options):
        if options.keys() <= {"viewport", "reduced_motion"}:
            # A context can't be rid of a clock that a test controls, so those are kept apart.
            idle = idle_profiles[language, clock]
            profile = idle.pop() if idle else Profile(browser, language, clock)
            stack.callback(idle.append, profile)
            page = stack.enter_context(profile.open(**options))
        else:
            page = open_tab(browser, language, **options)
            stack.enter_context(page.context)
            stack.callback(page.context.unroute_all, behavior="ignoreErrors")
            if not clock:
                page.context.add_init_script(SKIP_GUARDS)
        if clock:
            page.clock.install()
            page.clock.resume()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", on_console)
        return page

    with ExitStack() as stack:
        yield opener
    assert errors == []
