// Our other custom elements. An element that is defined here starts whenever it enters the page.

import { cleanAddress } from "./page/address.js";
import { MoreMenu } from "./page/menu.js";
import { PushSwitch } from "./page/push.js";
import { ShareLink } from "./page/share.js";
import { PageSheet } from "./page/sheet.js";
import { TimeAgo } from "./page/times.js";
import { ChatBox, ChatLog, ReactionButtons } from "./table/chat.js";
import { HandCover } from "./table/cover.js";
import { CardHand } from "./table/hand.js";
import { listenForKeys } from "./table/keys.js";
import { BattleMap } from "./table/map.js";
import { PendingAction } from "./table/pending-action.js";
import { PhaseReveal } from "./table/reveal.js";
import { SoundSwitch } from "./table/sound.js";
import { SpendControl } from "./table/spend.js";
import { update } from "./table/state.js";
import { CardStory } from "./table/stories.js";

const ELEMENTS = {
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
  "reaction-buttons": ReactionButtons,
  "share-link": ShareLink,
  "sound-switch": SoundSwitch,
  "spend-control": SpendControl,
  "time-ago": TimeAgo,
};

for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);
// Rooms don't use these, so they load on demand.
const ON_DEMAND = {
  "beaten-mark": async () => (await import("./page/beaten.js")).BeatenMark,
  "game-list": async () => (await import("./page/game-list.js")).GameList,
  "room-options": async () => (await import("./page/room-options.js")).RoomOptions,
};
for (const [name, load] of Object.entries(ON_DEMAND)) {
  if (document.querySelector(name)) load().then((element) => customElements.define(name, element));
}
listenForKeys();
cleanAddress();
update();
document.querySelector(".unloaded")?.remove();
