// The list of vehicles, and the controls of the chosen one.

import { byId, classes, html, show } from "./dom.js";
import { silence } from "./units.js";

export const CONTROLS = [
  { key: "g", order: "start", name: "Start" },
  { key: "a", order: "accelerate", name: "Faster" },
  { key: "d", order: "decelerate", name: "Slower" },
  { key: "t", order: "reverse", name: "Turn" },
  { key: "s", order: "stop", name: "Stop" },
];

/** A stop is worth trying whatever is known. Nothing else is sent to a vehicle that is unseen. */
export const mayOrder = (order, { chosen, mayStop, mayAct }) =>
  Boolean(chosen) && (order === "stop" ? mayStop : mayAct && !chosen.stale);

export function drawVehicles(view) {
  const rows = view.vehicles.map((each, index) => row(each, index + 1, view));
  show(byId("vehicles"), rows.length ? rows : html("p", { class: "quiet" }, "No vehicles"));
  const title = view.mayStop ? `Drive ${view.chosen?.name ?? ""}` : "A replay takes no orders";
  show(
    byId("controls"),
    html("h3", { id: "controls-title" }, title),
    CONTROLS.map(({ key, order, name }) =>
      html(
        "button",
        { "data-order": order, "aria-keyshortcuts": key, disabled: !mayOrder(order, view) },
        name,
        html("kbd", { "aria-hidden": "true" }, key),
      ),
    ),
  );
  for (const each of document.querySelectorAll("h2 .chosen")) show(each, view.chosen?.name);
}

function row(vehicle, number, { chosen, units }) {
  const { name, stale } = vehicle;
  return html(
    "button",
    {
      class: classes("row", stale && "stale"),
      "data-vehicle": name,
      "aria-pressed": String(vehicle === chosen),
    },
    html("kbd", { "aria-hidden": "true" }, number <= 9 && number),
    html("strong", {}, name),
    html("span", { class: "speed" }, stale ? "?" : units.speed.text(vehicle.speed_mps)),
    html("span", { class: "status" }, stale ? silence(vehicle.age_s) : vehicle.status),
    html("span", { class: "place" }, place(vehicle, units)),
  );
}

function place({ offset_m, least_offset_m, most_offset_m, stale }, { length }) {
  if (offset_m === null) return "place unknown";
  if (stale) return `last at ${length.text(offset_m)}`;
  if (least_offset_m === null || most_offset_m === null) return length.text(offset_m);
  const doubt_m = Math.max(offset_m - least_offset_m, most_offset_m - offset_m);
  return `${length.number(offset_m)} ±${Math.ceil(doubt_m * length.perSi)} ${length.unit}`;
}
