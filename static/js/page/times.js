// "3 hours ago", in place of the UTC time that the server wrote.
import { Component, find } from "../lib/component.js";

// The device's clock may be wrong. Last-Modified is the server's time when it sent this page.
const CLOCK_ERROR = Date.now() - Date.parse(document.lastModified);
const MINUTES = /** @type {const} */ ({ day: 1440, hour: 60, minute: 1 });

export class TimeAgo extends Component {
  start() {
    /** @type {HTMLTimeElement} */
    const time = find("time", this);
    const minutes = Math.max(1, (Date.now() - CLOCK_ERROR - Date.parse(time.dateTime)) / 60_000);
    const unit = minutes >= MINUTES.day ? "day" : minutes >= MINUTES.hour ? "hour" : "minute";
    const formatter = new Intl.RelativeTimeFormat(document.documentElement.lang, {
      style: "short",
    });
    time.textContent = formatter.format(-Math.floor(minutes / MINUTES[unit]), unit);
    this.later(30_000, () => this.start());
  }
}
