// Alarms, newest first. Each page keeps its own account of those that were acknowledged.

import { byId, html, show } from "./dom.js";
import { clock } from "./units.js";

let shown = [];
let acknowledged = new Set();

export function acknowledge() {
  acknowledged = new Set(shown);
}

/** Returns how many are new. */
export function drawAlarms({ alarms, run }) {
  shown = alarms.map((alarm) => JSON.stringify([run, alarm]));
  const isNew = shown.map((key) => !acknowledged.has(key));
  const rows = alarms.map(({ time_s, source, text }, index) =>
    html(
      "li",
      { class: isNew[index] && "new" },
      html("time", {}, clock(time_s)),
      html("strong", {}, source),
      html("span", {}, text),
      isNew[index] && html("span", { class: "badge warn" }, "New"),
    ),
  );
  show(byId("alarms"), rows.length ? rows.reverse() : html("li", { class: "quiet" }, "No alarms"));
  const count = isNew.filter(Boolean).length;
  byId("acknowledge").hidden = !count;
  show(byId("acknowledge"), `Acknowledge ${count}`);
  return count;
}
