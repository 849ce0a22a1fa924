"""An evening through the tunnel, in two browsers, for a forked server and for the image alike."""

from playwright.sync_api import expect

from tests.support.tabs import exchange_spares, form, live, open_tab, play_out, play_phase, put_away


def hand_of(page):
    return page.locator("[name=card]").evaluate_all("all => all.map(one => one.value)")


def play_an_evening(host, friend, local_url, kill_tunnel):
    """The friend's page is in Spanish."""
    host.goto(local_url)
    host.get_by_role("button", name="Invite a friend").click()
    link = live(host).get_by_label("Invitation link").input_value()
    assert link.startswith("https://") and ".tunnel.test" in link
    friend.goto(link)
    friend.get_by_role("button", name="Unirme").click()
    play_out(host, live(friend))

    for page, button in ((host, "Next battle"), (friend, "Aceptar la batalla")):
        put_away(page)
        page.get_by_role("button", name=button, exact=True).click()
    exchange_spares(friend)
    expect(form(friend, "deploy")).to_be_visible()
    hand = hand_of(friend)
    kill_tunnel()
    expect(friend.get_by_text("Puede que esta dirección ya no exista")).to_be_visible(
        timeout=60_000
    )

    # The host opens the friend's link in a new tab, to see whether it works.
    host.get_by_role("button", name="Make a recovery link").click()
    first_link = host.get_by_label("Your friend's recovery link").input_value()
    assert first_link.split("/")[2] != link.split("/")[2]
    hosts_tab, frames = open_tab(host.context.browser, ignore_https_errors=True), []
    hosts_tab.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    hosts_tab.goto(first_link)
    expect(hosts_tab.get_by_role("heading")).to_contain_text("This seat belongs to")
    hosts_tab.get_by_role("button", name="That's me").click()
    expect(form(live(hosts_tab), "deploy")).to_be_visible()
    assert hand_of(hosts_tab) == hand and 'name="card"' in "".join(frames)
    expect(hosts_tab.locator("[href$='/seat'], [action$='/sign-out']")).to_have_count(0)

    expect(host.get_by_text("The link has been used").first).to_be_visible()
    host.get_by_role("button", name="Make another link").click()
    second_link = host.get_by_label("Your friend's recovery link").input_value()
    expect(hosts_tab.get_by_role("heading", name="Did you come to play?")).to_be_visible()
    frames.clear()

    friend.goto(second_link)
    friend.get_by_role("button", name="Soy yo").click()
    expect(form(live(friend), "deploy")).to_be_visible()
    assert hand_of(friend) == hand
    expect(friend.locator("#seat-warning")).to_contain_text("Otro navegador entró en tu lugar")
    form(friend, "deploy").locator(".go").click()
    expect(host.locator("#sharing")).to_be_hidden()
    play_phase(host)
    play_out(host, friend, turn=1)
    expect(hosts_tab.locator(".ending")).to_be_attached()
    assert frames and 'name="card"' not in "".join(frames)
    hosts_tab.context.close()
