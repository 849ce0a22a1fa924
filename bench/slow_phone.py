"""What a player waits for, with a quarter of the CPU and round trips of 150 ms."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.relay import Relay
from tests.support.staged import staged
from tests.support.tabs import PHONE, form, live, settled, sit, spares_to_exchange

THINKING = 1500  # ms, in which the last movement ends and pictures load
GAMES = {"classic": None, "powder": "path-1-2-3-4-8-10"}
# Each time is taken in the task after a frame, and so includes its layout and paint.
PRESS = """async (button) => {
  const { showing } = table.dataset;
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    const shown = button.isConnected && table.dataset.showing === showing;
    setTimeout(() => done(shown));
  }));
  await frame();
  const start = performance.now();
  button.click();
  await frame();
  const taken = performance.now() - start;
  while (await frame());
  const next = performance.now() - start;
  // A reveal plays to its end. The cards of a deal or an exchange move for under 400 ms.
  const movesUntil = performance.now() + 400;
  const isMoving = () =>
    performance.now() < movesUntil || document.querySelector("[data-showing=turning]");
  let longest = 0;
  for (let last = performance.now(); isMoving(); ) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, -last + (last = performance.now()));
  }
  return [taken, next, longest];
}"""


def slow_phone(server, rules):
    times = defaultdict(list)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        Relay(server, delay=0.075) as relay,
    ):
        # The server must have the CDN off: intercepting it would turn the browser's cache off.
        page = browser.new_page(viewport=PHONE, locale="en", reduced_motion="no-preference")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for phases_played in (1, 2, 3, 1, 2, 3):
            host, guest = staged(server, 4 * phases_played, GAMES[rules])
            guest.play_phase()
            live(sit(page, host, relay.url))
            # With no mouse, which a phone lacks, and for which each frame is searched anew.
            settled(page).locator(".reveal").dispatch_event("click")
            page.wait_for_timeout(THINKING)
            *_, longest = settled(page).locator(".continue").evaluate(PRESS)
            times["longest frame of a deal"].append(longest)
            for step, movement in (("exchange", "an exchange"), ("deploy", "a reveal")):
                if step == "exchange":
                    for box in spares_to_exchange(page):
                        box.dispatch_event("click")
                elif rules == "powder":
                    page.locator("[name=spend]").nth(1).dispatch_event("click")
                page.wait_for_timeout(THINKING)
                taken, following, longest = form(settled(page), step).locator(".go").evaluate(PRESS)
                times["the frame after a press"].append(taken)
                times[f"{step} to the next step"].append(following)
                times[f"longest frame of {movement}"].append(longest)
    return {f"slow phone: {name}, ms": median(values) for name, values in times.items()}
