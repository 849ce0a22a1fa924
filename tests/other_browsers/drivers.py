"""Start Firefox or WebKit under Selenium, each browser on a virtual screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support.tabs import LAPTOP

# The browser's own bars take some of the window, and must leave a laptop's page.
WIDTH, HEIGHT = LAPTOP["width"], LAPTOP["height"] + 100
_BUS = Path(__file__).with_name("bus.conf")
_FIREFOX_PREFERENCES = {
    # The server's address is a number, so with no names to look up nothing else can be reached.
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "ui.prefersReducedMotion": 0,
}


def _program(*names):
    """A full path. Given one, Selenium never runs its manager, which downloads and reports."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


@contextmanager
def _daemon(name, *arguments, **options):
    """Yields the line in which the program says where it listens."""
    command = [_program(name), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, f"{name} did not start"
            yield address
        finally:
            process.terminate()


@contextmanager
def _desktop(home):
    """Yields the environment of a new screen and bus, with none of the user's own settings."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    screen = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with _daemon("Xvfb", *screen, env=env) as number:
        env["DISPLAY"] = f":{number}"
        with _daemon("dbus-daemon", f"--config-file={_BUS}", "--print-address", env=env) as bus:
            yield env | {"DBUS_SESSION_BUS_ADDRESS": bus}


def _firefox(env, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument(f"--width={WIDTH}")
    options.add_argument(f"--height={HEIGHT}")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this, a released Firefox ignores the preference and polls its maker for settings.
    env = env | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(_program("geckodriver"), env=env, log_output=str(log))
    return webdriver.Firefox(options, service)


def _webkit(env, log):
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    # Debian keeps the browser off the path.
    packaged = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = _program("MiniBrowser", *map(str, packaged))
    options.add_argument("--automation")
    # A virtual screen has no graphics card.
    env = env | {"WEBKIT_DISABLE_DMABUF_RENDERER": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    service = webdriver.WebKitGTKService(program, env=env, log_output=str(log))
    driver = webdriver.WebKitGTK(options, service)
    driver.set_window_size(WIDTH, HEIGHT)
    return driver


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def launch(engine, home, log):
    """Yields the driver of a new browser, which writes its messages to `log`."""
    with _desktop(home) as env, ENGINES[engine](env, log) as driver:
        yield driver
