"""An evening through the tunnel, in two browsers, for a forked server and for the image alike."""

from playwright.sync_api import expect

from tests.support.tabs import form, live, play_out, play_phase, put_away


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
    form(friend, "exchange").locator(".go").click()
    expect(form(friend, "deploy")).to_be_visible()
    hand = hand_of(friend)
    kill_tunnel()
    expect(friend.get_by_text("Puede que esta dirección ya no exista")).to_be_visible()
    new_link = host.get_by_label("Your friend's seat link").input_value()
    assert new_link.split("/")[2] != link.split("/")[2]
    friend.goto(new_link)
    friend.get_by_role("button", name="Seguir jugando aquí").click()
    expect(form(live(friend), "deploy")).to_be_visible()
    assert hand_of(friend) == hand
    expect(host.locator("#sharing")).to_be_hidden()
    form(friend, "deploy").locator(".go").click()
    play_phase(host)
    play_out(host, friend, turn=1)
