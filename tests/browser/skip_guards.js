// After each page load and each step, a page ignores clicks for up to 700 ms, so that a double tap
// can't play twice. Waiting for that would be much of a test's time, so this ends the guards early.
// A test of the table's guard uses `tab(clock=True)`, which doesn't get this script.
addEventListener("animationstart", () => {
  for (const animation of document.getAnimations()) {
    if (animation.animationName === "guard") animation.finish();
  }
});

{
  const realSetTimeout = window.setTimeout;
  // `guardTimer` is in static/js/table/state.js.
  window.setTimeout = (callback, delay, ...rest) =>
    realSetTimeout(callback, String(callback).includes("guardTimer") ? 0 : delay, ...rest);
}
