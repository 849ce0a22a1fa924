"""Someone at a browser, who looks and clicks."""

import re
from contextlib import suppress

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import eventually

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
# The errors are kept in the tab's storage, so that they outlive the page.
_NOTE_ERRORS = """
    const note = (what) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`);
    addEventListener("error", ({ message, filename }) => note(`${message} in ${filename}`));
    addEventListener("unhandledrejection", ({ reason }) => note(reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
# Listeners come too late for a page's first moments. Firefox's log has those errors too, among
# others from its own scripts. WebKit logs nothing while it is being driven.
_LOGGED_ERROR = re.compile(r"^JavaScript error: http.*", re.MULTILINE)


class Person:
    def __init__(self, driver, log):
        self.driver = driver
        self._log = log

    def visit(self, address):
        self.driver.get(address)
        self.driver.execute_script(_NOTE_ERRORS)

    def find(self, selector):
        """By CSS, or by XPath if it begins with a slash."""
        by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.driver.find_element(by, selector)

    def has(self, selector):
        """Whether it is in the page, shown or not."""
        with suppress(NoSuchElementException):
            return bool(self.find(selector))
        return False

    def sees(self, selector):
        with suppress(NoSuchElementException, StaleElementReferenceException):
            return self.find(selector).is_displayed()
        return False

    def wait_for(self, selector):
        eventually(lambda: self.has(selector))

    def wait_until_live(self):
        self.wait_for("[data-connection=open]")
        self.driver.execute_script(_NOTE_ERRORS)

    def press(self, selector, until):
        """Click until it has had its effect, since the table ignores clicks after each step."""

        def took_effect():
            with suppress(*_NOT_YET):
                self.find(selector).click()
                WebDriverWait(self.driver, 0.5, poll_frequency=0.03).until(lambda _: until())
            return until()

        eventually(lambda: until() or took_effect())

    def script_errors(self):
        noted = self.driver.execute_script("return sessionStorage.errors ?? ''")
        return noted.splitlines() + _LOGGED_ERROR.findall(self._log.read_text(errors="replace"))
