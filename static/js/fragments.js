// Fragments come by socket and in answers, in any order. Only a newer, different one is swapped
// in, since a swap destroys ticks and focus. Each batch of swaps ends in one "table:swapped".
let swapped = [];

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const shown = detail.target.dataset;
  const sent = (detail.fragment.firstElementChild ?? detail.fragment).dataset;
  if (!shown.edition) return;
  if (Number(sent.revision) < Number(shown.revision)) {
    detail.shouldSwap = false;
  } else if (sent.edition === shown.edition) {
    detail.shouldSwap = false;
    shown.revision = sent.revision;
  } else if (swapped.push(detail.target.id) === 1) {
    queueMicrotask(() => {
      say("table:swapped", swapped);
      swapped = [];
    });
  }
});
