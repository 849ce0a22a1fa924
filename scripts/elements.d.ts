// Tells the type checker which class each of our elements has, so that querySelector knows it.
interface HTMLElementTagNameMap {
  "battle-map": import("../static/js/table/map.js").BattleMap;
  "card-hand": import("../static/js/table/hand.js").CardHand;
  "card-story": import("../static/js/table/stories.js").CardStory;
  "chat-box": import("../static/js/table/chat.js").ChatBox;
  "chat-log": import("../static/js/table/chat.js").ChatLog;
  "hand-cover": import("../static/js/table/cover.js").HandCover;
  "phase-reveal": import("../static/js/table/reveal.js").PhaseReveal;
  "pending-action": import("../static/js/table/pending-action.js").PendingAction;
  "spend-control": import("../static/js/table/spend.js").SpendControl;
}
