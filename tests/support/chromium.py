"""Start Chromium. Run as a module, it exits with 0 if that works."""

import os
import shutil
import sys

from playwright.sync_api import Error, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# This list takes the place of Playwright's own, from which all but its last line comes. That
# spares each new window two pages for its address bar, and each navigation a new process or frame.
_UNUSED = """HttpsUpgrades LensOverlay MediaRouter PaintHolding OptimizationHints AimEnabled
    NetworkTimeServiceQuerying PreconnectToSearch DestroyProfileOnBrowserClose
    AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess RenderDocument"""


def launch(playwright, *options, env=None):
    """The one named by $CHROMIUM, else the system's, else Playwright's own."""
    # The headless shell is Chromium without its windows and tabs, and opens a page much sooner.
    preferred = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [preferred, "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    options = [*_QUIET, f"--disable-features={','.join(_UNUSED.split())}", *options]
    return playwright.chromium.launch(executable_path=path, args=options, env=env)


if __name__ == "__main__":
    try:
        with sync_playwright() as playwright:
            launch(playwright).close()
    except Error:
        sys.exit(1)
