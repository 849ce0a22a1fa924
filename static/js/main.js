// The entry point: what a page needs to send its forms and to go live. The rest follows, so that
// an invitation opened on a slow network doesn't wait for the whole table.

import { KeptDraft } from "./lib/drafts.js";
import { loadHtmx } from "./network/htmx.js";
import { RoomLink } from "./network/live.js";
import { trackSubmissions } from "./network/submissions.js";

// Drafts come first, so that a hand counts the cards that its draft has selected.
customElements.define("kept-draft", KeptDraft);
customElements.define("room-link", RoomLink);
trackSubmissions();
loadHtmx();
// Only an invitation has not asked for these itself. If they never come, the page offers a reload.
import("./elements.js").catch(console.error);
