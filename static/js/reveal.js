// Plays a reveal: the cards turn over type by type, the line breaks, and only then comes the verdict.
// Until then the room has the class "revealing", and reveal.css withholds all that would tell.
const room = document.getElementById("room");
const [TURNING, BREAKING, LINGERING] = [2500, 1000, 6000];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let timers = [];
let finish = null;
let typedAt = 0;

const after = (delay, action) => timers.push(setTimeout(action, delay));

function putAway(reveal) {
  remember("put away", reveal.dataset.reveal);
  reveal.parentNode.classList.add("put-away");
  say("table:step");
}

const scrolledPast = (reveal) => reveal.getBoundingClientRect().bottom <= innerHeight / 3;
// With large text a reveal is taller than the screen, and may begin below it.
const bringIntoView = (part) => part.scrollIntoView({ block: "nearest" });

function isWatched(reveal) {
  // Away from the table there is text to read first, so the reader scrolls to it.
  const reached = room.dataset.live || reveal.getBoundingClientRect().top < innerHeight / 2;
  const elsewhere = document.querySelector("dialog[open], .menu[open]") || Date.now() - typedAt < 1500;
  return reached && !scrolledPast(reveal) && !elsewhere && !document.hidden;
}

function play(reveal) {
  const [map, armies] = [reveal.querySelector(".map"), [...reveal.querySelectorAll(".army")]];
  const totals = armies.map((army) => army.querySelector(".total b"));
  const ends = totals.map((total) => total.textContent);
  const scores = armies.map((army) => Number(army.dataset.bonus));
  const won = map.className.match(/won-\w+/)[0];
  map.classList.remove(won);

  function showScores() {
    armies.forEach((army, side) => {
      totals[side].textContent = scores[side];
      army.classList.toggle("leading", scores[side] > scores[1 - side]);
    });
  }

  function turn(side, rank) {
    const cards = armies[side].querySelectorAll(`[data-rank="${rank}"]`);
    for (const card of cards) {
      card.classList.add("turned");
      scores[side] += Number(card.dataset.force);
    }
    showScores();
    if (cards.length) say("table:cue", "drum");
  }

  function run() {
    if (!isWatched(reveal)) return after(200, run);
    const ranks = Number(reveal.dataset.ranks);
    after(30, () => {
      bringIntoView(armies[0]);
      map.classList.add("closing");
    });
    for (let rank = 0; rank < ranks; rank++) {
      after(300 + (rank * TURNING) / ranks, () => {
        // Whoever is behind turns first.
        const behind = Number(scores[1] < scores[0]);
        turn(behind, rank);
        after(TURNING / ranks / 2, () => turn(1 - behind, rank));
      });
    }
    after(400 + TURNING, () => {
      map.classList.replace("closing", won);
      say("table:cue", "volley");
      after(BREAKING, finish);
    });
  }

  finish = () => {
    stop();
    map.classList.remove("closing");
    map.classList.add(won);
    armies.forEach((army, side) => {
      totals[side].textContent = ends[side];
      army.classList.toggle("leading", army.classList.contains(reveal.dataset.prevailed));
    });
    reveal.classList.replace("playing", "played");
    tell(reveal);
  };
  reveal.classList.add("playing");
  room.classList.add("revealing");
  showScores();
  run();
}

function stop() {
  timers.forEach(clearTimeout);
  [timers, finish] = [[], null];
  room.classList.remove("revealing");
}

function tell(reveal) {
  if (reveal.dataset.reveal) remember("played", reveal.dataset.reveal);
  if (isWatched(reveal)) bringIntoView(reveal.querySelector(".outcome"));
  say("table:revealed", reveal.dataset.prevailed);
  moveOnForSpectators(reveal);
}

function moveOnForSpectators(reveal) {
  if (room.matches(".watched")) after(LINGERING, () => putAway(reveal));
}

function begin() {
  stop();
  room.classList.toggle("watched", !!room.querySelector(".watching, .ending:not(.seated)"));
  const reveal = room.querySelector("[data-reveal]");
  if (!reveal) return;
  const was = (what) => reveal.dataset.reveal && reveal.dataset.reveal === remember(what);
  if (was("put away")) reveal.parentNode.classList.add("put-away");
  else if (was("played")) moveOnForSpectators(reveal);
  else if (calm.matches) queueMicrotask(() => tell(reveal));
  else play(reveal);
}

if (room) {
  room.classList.add("scripted"); // or reveal.css gives up waiting for this
  document.addEventListener("table:swapped", ({ detail }) => detail.includes("reveal") && begin());
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".continue")) putAway(target.closest(".reveal"));
    else if (!target.closest(".bar, #talk, dialog")) finish?.();
  });
  document.addEventListener("keydown", (event) => {
    if (event.target.closest("input[type=text], dialog, .bar")) return (typedAt = Date.now());
    if (!finish || event.repeat || /^(Tab|Shift|Control|Alt|Meta)$/.test(event.key)) return;
    if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(event.key)) event.preventDefault();
    if (!document.body.matches(".guarded")) finish();
  }, true);
  begin();
}
