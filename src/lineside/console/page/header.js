// What kind of run this is, and anything that the operator must know before all else.

import { byId, html, show } from "./dom.js";
import { clock, silence, span } from "./units.js";

const PACES = [0, 1, 2, 5, 20];

export function drawHeader(view, newAlarms) {
  const { diagram, kind, stale } = view;
  const flag = stale ? "STALE · " : newAlarms ? `(${newAlarms}) ` : "";
  document.title = `${flag}${diagram.name} · lineside`;
  document.body.classList.toggle("out-of-date", stale);
  show(byId("name"), diagram.name);
  show(byId("kind"), kind);
  byId("kind").dataset.kind = kind;
  show(byId("clock"), clock(view.time_s), newAlarms > 0 && alarmsLink(newAlarms));
  byId("emergency").disabled = !view.mayStop;
  show(byId("pace"), kind !== "live" && paceButtons(view));
}

const alarmsLink = (count) =>
  html(
    "a",
    { href: "#warnings", class: "badge warn" },
    `${count} ${count > 1 ? "alarms" : "alarm"}`,
  );

function paceButtons({ pace, stale }) {
  const button = (each) =>
    html(
      "button",
      { "data-pace": each, "aria-pressed": String(each === pace), disabled: stale },
      each ? `${each}×` : "Pause",
    );
  return [PACES.map(button), html("button", { "data-again": true, disabled: stale }, "Run again")];
}

/** `undelivered` says why an emergency stop has not got through, if one has not. */
export function drawBanners(view, undelivered) {
  const retrying = `Cut the power. Still trying: ${undelivered}.`;
  show(
    byId("banners"),
    undelivered && banner("danger", "Emergency stop not delivered.", retrying),
    view ? [staleness(view), emergency(view), standstill(view)] : banner("", "Connecting…"),
  );
}

const banner = (look, headline, ...details) =>
  html("p", { class: look }, html("strong", {}, headline), " ", details);

/** Kept from screen readers, which would read the whole alert out again each second. */
const ticking = (text) => html("span", { "aria-hidden": "true" }, text);

function staleness({ stale, age_s, fault, signalling, diagram }) {
  if (stale) {
    const cause = fault ? `The link is down: ${fault}` : "The run has stalled";
    return banner("stale", "Stale: vehicles may be moving.", cause, ticking(` (${span(age_s)})`));
  }
  const silent = signalling.stale && diagram.sections.length > 0;
  const detail = ticking(` (${silence(signalling.age_s)})`);
  return (
    silent && banner("stale", "Sections and switches unknown.", "No word from signalling", detail)
  );
}

/** Only a vehicle's own fresh report shows that it has stopped. */
function emergency({ emergency: given, vehicles }) {
  if (!given) return null;
  const unsure = vehicles.filter(
    ({ stale, speed_mps, started }) => stale || started || !isStill(speed_mps),
  );
  const names = unsure.map(({ name }) => name).join(", ");
  const detail = names
    ? `Not yet seen to stand: ${names}.`
    : "Every vehicle stands. Each needs its own start.";
  return banner("danger", "Emergency stop.", detail);
}

const STILL_MPS = 0.01;
const isStill = (speed_mps) => speed_mps !== null && speed_mps < STILL_MPS;

function standstill({ finished, pace, kind, stale }) {
  if (stale || kind === "live") return null;
  if (finished) return banner("", "Finished.", "This is how the run ended.");
  return pace === 0 && banner("", "Paused.", "Choose a pace to go on.");
}
