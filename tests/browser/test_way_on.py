"""Whatever has happened in a room, its page shows a way on, on a phone and on a laptop.

One player is in the browser, and only ever presses what can be seen. Everything else is done
without a browser: by the friend, or by the same player on another device. A seed fixes the first
deal and the choices; later battles are dealt by the server.
"""

import random
import re

import pytest

from tests.support.player import find_form, soup
from tests.support.staged import staged
from tests.support.tabs import LAPTOP, PHONE, live, sit, stop_clock, until

BUTTONS = """.continue, .move .go, .cover:not([open]) > summary .button, .rematches button,
    .playing-out button, #lobby form button"""
WAITING = ".awaited span, .ending .rematch, #lobby h1"
SKIP = ".reveal .skip"
# The places of those parts that a finger can reach, if need be after scrolling.
REACHABLE = """selector => {
    // The styles' guard against double taps does not follow the test's clock.
    for (const animation of document.getAnimations()) {
        if (animation.animationName === "guard") animation.finish();
    }
    return [...document.querySelectorAll(selector)].flatMap((part, place) => {
        if (part.disabled || !part.checkVisibility({visibilityProperty: true})) return [];
        part.scrollIntoView({block: "center"});
        const { x, y, width, height } = part.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return part.contains(onTop) ? [place] : [];
    });
}"""
SHOWN = """() => {
    const parts = ["lobby", "reveal", "play"].map((id) => document.getElementById(id));
    return [table.dataset.showing, ...parts.map((part) => part.dataset.hash)];
}"""
CONTENT_HASH = re.compile(r'<div id="(?:lobby|reveal|play)"[^>]* data-hash="(\d+)"')
FORM = re.compile(r"(?s)<form.*?</form>")
# How likely each form is to be sent without the browser, when its page has it.
FRIENDS = {"exchange": 12, "deploy": 12, "join": 12, "rematch": 5, "no-rematch": 4}
FRIENDS |= {"resign": 0.3, "free": 1}
OWN = {"resign": 0.3, "no-rematch": 4, "free": 1, "play-out": 3}


class Evening:
    def __init__(self, page, player, friend, seed):
        self.page, self.player, self.friend = page, player, friend
        self.random = random.Random(seed)
        self.story = []

    def catch_up(self):
        """Wait until the page shows what the server has, and its guard has lifted."""

        def is_current():
            self.html = self.player.html()
            return sorted(self.page.evaluate(SHOWN)[1:]) == sorted(CONTENT_HASH.findall(self.html))

        until(self.page, is_current)
        self.page.clock.fast_forward(800)
        self.shown = self.page.evaluate(SHOWN)

    def check_way_on(self):
        forms = soup("".join(FORM.findall(self.html)))
        # To say that we wait is a way on only if the server has nothing for this player to do.
        may_wait = not find_form(forms, "exchange", "deploy", "rematch", "join")
        ways = f"{BUTTONS}, {SKIP}" + (f", {WAITING}" if may_wait else "")
        assert self.page.evaluate(REACHABLE, ways), self.failure_report()
        # The page keeps its new width for the next event, so events come at both widths.
        self.page.set_viewport_size(PHONE if self.page.viewport_size == LAPTOP else LAPTOP)
        assert self.page.evaluate(REACHABLE, ways), self.failure_report()

    def failure_report(self):
        return "\n".join([*self.story, f"no way on at {self.shown[0]}, {self.page.viewport_size}"])

    def press(self, selector, place):
        """A button counts as a way on only if pressing it changes the table."""
        spends = self.page.locator(".waits [name=spend]")
        if self.shown[0] == "step" and spends.count():
            spends.last.dispatch_event("click")
        self.page.locator(selector).nth(place).dispatch_event("click")
        until(self.page, lambda: self.page.evaluate(SHOWN) != self.shown)

    def reload(self):
        self.page.clock.resume()
        self.page.reload()
        stop_clock(live(self.page))

    def events(self):
        """What may happen next: a name, a weight, and a function that does it."""
        yield "reload", 1, self.reload
        ways = f"{BUTTONS}, {SKIP}"
        if places := self.page.evaluate(REACHABLE, ways):
            yield "press", 10, lambda: self.press(ways, self.random.choice(places))
        others = [("own", self.player, self.html, OWN)]
        if self.friend:
            others.append(("friend's", self.friend, self.friend.html(), FRIENDS))
        for who, player, html, weights in others:
            forms = soup("".join(FORM.findall(html)))
            for action, weight in weights.items():
                if form := find_form(forms, action):
                    # A resignation during a reveal leaves the page with two things to show.
                    is_awkward = action == "resign" and self.shown[0] in ("turning", "result")
                    yield (
                        f"{who} {action}",
                        3 if is_awkward else weight,
                        lambda player=player, form=form: player.send(form),
                    )

    def play(self, steps):
        for _ in range(steps):
            self.catch_up()
            self.check_way_on()
            events = list(self.events())
            ((name, _, do),) = self.random.choices(events, [weight for _, weight, _ in events])
            self.story.append(f"{name} at {self.shown[0]}")
            do()


QUICK = [("friend", 0, 22), ("friend", 1, 20), ("here", 0, 12), ("easy", 1, 10)]
SLOW = [
    pytest.param(opponent, seed, 80, marks=pytest.mark.slow)
    for opponent, seeds in (("friend", 8), ("here", 4), ("easy", 4))
    for seed in range(2, seeds)
]


@pytest.mark.parametrize(("opponent", "seed", "steps"), QUICK + SLOW)
def test_every_state_of_a_random_evening_has_a_way_on(server, tab, opponent, seed, steps):
    game = "path-1-2-3-4-8-10" if seed % 2 else None
    player, friend = staged(server, 0, game, opponent=opponent)
    if opponent != "friend":
        friend = None
    elif seed % 3 == 1:
        player, friend = friend, player
    page = tab(clock=True, reduced_motion="no-preference")
    stop_clock(live(sit(page, player)))
    Evening(page, player, friend, seed).play(steps)
