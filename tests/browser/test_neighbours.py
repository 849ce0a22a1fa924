"""What shares a page or a host with us: the browser's translator, and another app."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.relay import Relay
from tests.support.tabs import form, live, sit

# Like Chrome's translator, this puts each text, new ones too, in two <font> elements.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!parent.translate || parent.closest("font") || !/\\p{L}/u.test(text.data)) continue;
            const outer = document.createElement("font");
            outer.appendChild(document.createElement("font")).append(text.data.toUpperCase());
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""
# A real subscription would call Google, so each registration's is imitated, and every use noted.
SUBSCRIPTIONS = """const { endpoint, ...keys } = %s;
window.used = [];
Object.defineProperty(ServiceWorkerRegistration.prototype, "pushManager", { get() {
    used.push(new URL(this.scope).pathname);
    const subscription = { toJSON: () => ({ endpoint, keys }), unsubscribe() {} };
    return { getSubscription: () => subscription, subscribe: () => this.active && subscription };
}});
Notification.requestPermission = async () => "granted";"""


class SubPath(Relay):
    """Serves the game under /hill."""

    def _take(self, source, under_way):
        with suppress(OSError):
            while data := source.recv(65536):
                prefixed = b" HTTP/1.1\r\nX-Forwarded-Prefix: /hill\r\n"
                under_way.put((0, data.replace(b" HTTP/1.1\r\n", prefixed)))
        under_way.put(None)


@pytest.fixture
def sub_path(pushing):
    with SubPath(pushing[0]) as relay:
        yield f"{relay.url}/hill"


def test_a_translator_leaves_names_and_chat_alone(players, tab):
    host, guest = players
    page = live(sit(tab(), host))
    page.evaluate(TRANSLATE)
    guest.post("name", name="Rose <b>")
    expect(page.locator(".enemy .who bdi")).to_have_text("Rose <b>")
    guest.post("chat", text="Good luck")
    for place in (".log li", "#latest-line", "#announcer"):
        expect(page.locator(place)).to_have_text("Rose <b>: Good luck")
    guest.submit("resign")
    guest.submit("rematch")
    for place in (".rematch", "#announcer"):
        expect(page.locator(place)).to_contain_text("Rose <b> OFFERS THE NEXT BATTLE")
    page.locator("#announcer").evaluate("announcer => announcer.replaceChildren()")
    host.post("chat", text="Perhaps")
    expect(page.locator(".log")).to_contain_text("YOU: Perhaps")
    expect(page.locator("#announcer")).to_be_empty()


def test_a_translated_page_still_copies_and_clears_its_messages(server, players, tab):
    page = live(sit(tab(), Player(server.url).make_room()))
    page.evaluate(TRANSLATE)
    page.locator("#lobby .copy font font").click()
    expect(page.locator("#lobby .copy")).to_contain_text("COPIED")
    live(sit(page, players[0])).evaluate(TRANSLATE)
    page.route("**/exchange", lambda route: route.abort(), times=1)
    form(page, "exchange").locator(".go").click()
    expect(page.get_by_role("alert")).to_contain_text("NO ANSWER")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("alert")).to_have_text("")


def test_under_a_sub_path_only_our_own_worker_and_storage_are_touched(pushing, sub_path, tab):
    server, service = pushing
    host = Player(server.url).make_room()
    page = tab(service_workers="allow")
    page.add_init_script(SUBSCRIPTIONS % json.dumps(service.subscription("beside")))
    sit(page, host, sub_path)
    page.context.route("**/other.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.evaluate("""async () => {
        localStorage.push = "theirs";
        await navigator.serviceWorker.register("/other.js");
        await navigator.serviceWorker.ready;
    }""")
    page.reload()
    switch = page.locator("#lobby push-switch input")
    expect(switch).to_be_visible()
    expect(switch).not_to_be_checked()
    with page.expect_response("**/notices"):
        switch.check()
    assert server.query("SELECT count(*) FROM subscriptions") == [(1,)]
    assert page.evaluate("[used, localStorage.push]") == [["/hill/"], "theirs"]
