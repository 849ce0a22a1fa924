import json

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.server import eventually
from tests.support.staged import staged
from tests.support.tabs import (
    PHONE,
    form,
    live,
    open_menu,
    play_phase,
    put_away,
    set_hidden,
    sit,
    until,
)

COUNT_NOTES = """const start = OscillatorNode.prototype.start;
window.notes = 0;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) }"""
PLAIN_HTTP = """
for (const name of ["clipboard", "share", "serviceWorker"]) delete Navigator.prototype[name];
delete window.Notification; delete window.PushManager"""
# A real subscription would call Google. All else is real, the service worker included.
SUBSCRIBE = """PushManager.prototype.subscribe = async () => {
    const { endpoint, ...keys } = %s;
    return { toJSON: () => ({ endpoint, keys }), unsubscribe() {} };
};
Notification.requestPermission = async () => "granted";"""
OLD_KEY = """ServiceWorkerContainer.prototype.getRegistration = async () => ({
active: { scriptURL: `${location.origin}/worker.js` }, pushManager: {
    getSubscription: () => (
        { options: { applicationServerKey: new ArrayBuffer(65) }, unsubscribe() {} }),
}});"""


def paste(page):
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('input'), {id: 'in'}))"
    )
    page.locator("#in").last.press("ControlOrMeta+v")
    return page.locator("#in").last.input_value()


def test_a_hidden_tab_alerts_by_title_icon_and_a_chosen_sound(server, tab):
    host = Player(server.url).make_room()
    page = tab()
    page.add_init_script(COUNT_NOTES)
    live(sit(page, host))
    page.get_by_role("switch", name="Sound").check()
    page.reload()
    live(page).mouse.click(5, 300)
    set_hidden(page, True)
    expect(page).to_have_title("Bunker Hill")
    guest = Player(server.url).join(host.room)
    expect(page).to_have_title("● Your move · Bunker Hill")
    assert "calling" in page.locator("link[rel=icon]").get_attribute("href")
    assert page.evaluate("notes") == 2
    host.submit("resign")
    guest.submit("rematch")
    expect(page).to_have_title("● Another battle is offered · Bunker Hill")
    set_hidden(page, False)
    expect(page).to_have_title("Bunker Hill")
    page.get_by_role("button", name="Accept the battle").click()
    expect(page.locator(".track")).to_contain_text("Your friend 1")


@pytest.mark.slow
def test_a_notification_comes_only_when_no_tab_is_being_looked_at(pushing, tab):
    server, service = pushing
    guests = []
    for name in ("in-view", "hidden", "forgotten"):
        host, guest = staged(server, 3)
        page = tab(clock=True)
        page.add_init_script(SUBSCRIBE % json.dumps(service.subscription(name)))
        open_menu(live(sit(page, host)))
        with page.expect_response("**/notices"):
            page.get_by_label("Notify me").check()
        set_hidden(page, name == "hidden")
        page.clock.fast_forward("03:00" if name == "forgotten" else "00:01")
        guests.append(guest)
    for guest in guests:
        guest.submit("deploy")
    assert {service.next()["to"], service.next()["to"]} == {"hidden", "forgotten"}
    assert service.notices.empty()


def test_a_page_subscribes_again_when_the_key_has_changed_and_gives_a_refusals_true_reason(
    pushing, tab
):
    server, service = pushing
    page = tab()
    page.add_init_script(SUBSCRIBE % json.dumps(service.subscription("renewed")))
    page.add_init_script(OLD_KEY)
    live(sit(page, Player(server.url).make_room()))
    until(page, lambda: server.query("SELECT * FROM subscriptions"))
    page.evaluate(
        SUBSCRIBE % json.dumps(service.subscription("") | {"endpoint": server.url + "/"}) + "0"
    )
    page.get_by_label("Notify me").last.uncheck()
    until(page, lambda: not server.query("SELECT * FROM subscriptions"))
    page.get_by_label("Notify me").last.click()
    expect(page.get_by_role("alert")).to_contain_text("can't send notifications to this browser")


def test_links_are_copied_without_clipboard_sharing_or_notifications(server, tab):
    host, page = Player(server.url).make_room(), tab()
    page.add_init_script(PLAIN_HTTP)
    live(sit(page, host)).get_by_role("button", name="Copy the link").click()
    assert paste(page) == host.room
    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    expect(page.get_by_label("Notify me").first).to_be_hidden()
    Player(server.url).join(host.room)
    play_phase(page)
    page.get_by_role("button", name="Send a nudge").click()
    assert paste(page) == f"Your move at Bunker Hill! {host.room}"


def test_a_seat_moves_to_another_browser_after_a_click(server, tab):
    host = Player(server.url).make_room()
    in_app, laptop, asked = tab(viewport=PHONE), tab(), []
    in_app.goto(host.room)
    in_app.get_by_role("button", name="Join the battle").click()
    open_menu(in_app).get_by_role("link", name="Play on another device").click()
    link = in_app.get_by_role("textbox", name="Private seat link").input_value()
    laptop.on("request", lambda request: asked.append(request.url + str(request.headers)))
    laptop.goto(link)
    expect(laptop).to_have_url(f"{server.url}/seat")
    laptop.get_by_role("button", name="Take my seat here").click()
    expect(laptop).to_have_url(host.room)
    play_phase(live(laptop))
    expect(in_app.locator(".deployed")).to_be_attached()
    assert link.rsplit("-", 1)[1] not in "".join(asked) + server.log


def test_a_freed_guests_page_becomes_the_invitation(server, players, tab):
    host, guest = (live(sit(tab(), player)) for player in players)
    open_menu(host).get_by_text("Free the other seat").click()
    host.get_by_role("button", name="Yes, free the seat").click()
    expect(host.get_by_label("Invitation link")).to_be_visible()
    expect(guest.locator(".card, #talk form")).to_have_count(0)
    guest.get_by_role("button", name="Join again").click()
    expect(host.locator("#talk form")).to_be_visible()


def test_chat_is_marked_until_read_and_never_disturbs_typing(players, tab):
    host, guest = players
    page = live(sit(tab(viewport=PHONE), host))
    guest.post("chat", text="Ready?")
    expect(page.locator("#latest-line")).to_have_text("Thomas: Ready?")
    expect(page.locator("#latest-line")).to_be_in_viewport()
    page.get_by_role("link", name="Chat new messages").click()
    expect(page.locator(".unread")).to_be_hidden()
    box = page.get_by_label("Write to your friend")
    box.press_sequentially("1 moment")
    guest.post("chat", text="Take your time")
    guest.play_phase()
    host.play_phase()
    expect(page.locator(".verdict")).to_be_attached()
    expect(box).to_be_focused()
    box.press("Enter")
    expect(page.locator(".log li").last).to_have_text("You: 1 moment")
    expect(box).to_have_value("")
    box.fill("x" * 501)
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("500 characters")
    expect(box).to_have_value("x" * 501)


def test_presence_says_how_long_ago_however_wrong_the_clock(players, tab):
    page = tab(clock=True)
    page.clock.set_system_time("2031-01-01")
    with players[1].socket():
        expect(live(sit(page, players[0])).locator(".presence")).to_have_text("Thomas is here")
    expect(page.locator(".presence")).to_have_text("Thomas was here 1 min. ago")


def test_resigning_asks_first(players, tab):
    page = live(sit(tab(), players[0]))
    open_menu(page).get_by_text("Resign", exact=True).click()
    assert players[1].form()
    expect(page.get_by_role("button", name="Yes, resign")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.locator(".ending h1")).to_be_in_viewport()
    assert eventually(lambda: players[1].form("rematch"))


@pytest.mark.slow
def test_a_cover_lies_between_two_hands_on_one_device(server, tab):
    page = tab(viewport=PHONE)
    page.goto(server.url)
    page.get_by_role("button", name="Two players on this device").click()
    for side in ("Americans", "British"):
        expect(live(page).locator(".cover")).to_contain_text(f"You command the {side}")
        expect(page.locator(".card").first).to_be_hidden()
        page.get_by_text("Show my hand").click()
        expect(form(page, "exchange").locator(".go")).to_be_in_viewport()
        play_phase(page)
    expect(page.locator(".verdict")).to_be_visible()
    put_away(page)
    expect(page.locator(".card:visible")).to_have_count(0)


def test_a_name_is_asked_once_remembered_and_can_be_changed(server, tab):
    page = tab()
    page.goto(server.url)
    page.get_by_label("Your name").fill("Begoña; B")
    page.get_by_role("button", name="Invite a friend").click()
    guest = Player(server.url).join(live(page).url)
    menu = open_menu(page)
    menu.get_by_text("Change my name").click()
    expect(menu.get_by_label("Your name")).to_have_value("Begoña; B")
    menu.get_by_label("Your name").fill("Ana")
    menu.get_by_role("button", name="Save").click()
    expect(menu).to_be_hidden()
    assert "Ana" in guest.page().select_one(".enemy .who").text
    for address in (server.url, Player(server.url).make_room().room):
        page.goto(address)
        expect(page.get_by_label("Your name")).to_have_value("Ana")
