// What starts, in order. An element that is defined here starts whenever it enters the page.
import { loadHtmx } from "./link/htmx.js";
import { RoomLink } from "./link/live.js";
import { followPresses } from "./link/presses.js";
import { tidyAddress } from "./page/address.js";
import { KeptDraft } from "./page/drafts.js";
import { MoreMenu } from "./page/menu.js";
import { PushSwitch } from "./page/push.js";
import { ShareLink } from "./page/share.js";
import { PageSheet } from "./page/sheet.js";
import { TimeAgo } from "./page/times.js";
import { PendingAction } from "./table/call.js";
import { ChatBox, ChatLog } from "./table/chat.js";
import { HandCover } from "./table/cover.js";
import { CardHand } from "./table/hand.js";
import { listenForKeys } from "./table/keys.js";
import { BattleMap } from "./table/map.js";
import { PhaseReveal } from "./table/reveal.js";
import { update } from "./table/showing.js";
import { SoundSwitch } from "./table/sound.js";
import { SpendControl } from "./table/spend.js";
import { CardStory } from "./table/stories.js";

const ELEMENTS = {
  // Drafts come first, so that a hand counts the ticks that were kept.
  "kept-draft": KeptDraft,
  "battle-map": BattleMap,
  "card-hand": CardHand,
  "card-story": CardStory,
  "chat-box": ChatBox,
  "chat-log": ChatLog,
  "hand-cover": HandCover,
  "more-menu": MoreMenu,
  "page-sheet": PageSheet,
  "phase-reveal": PhaseReveal,
  "push-switch": PushSwitch,
  "pending-action": PendingAction,
  "room-link": RoomLink,
  "share-link": ShareLink,
  "sound-switch": SoundSwitch,
  "spend-control": SpendControl,
  "time-ago": TimeAgo,
};

for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);
// No room has these two, so a room's first load is spared them. macros/scripts.html names them too.
if (document.querySelector("deck-file")) {
  import("./page/deck-file.js").then(({ DeckFile }) =>
    customElements.define("deck-file", DeckFile),
  );
}
if (document.querySelector("game-list")) {
  import("./page/game-list.js").then(({ GameList }) =>
    customElements.define("game-list", GameList),
  );
}
followPresses();
loadHtmx();
listenForKeys();
tidyAddress();
update();
document.querySelector(".unloaded")?.remove();
