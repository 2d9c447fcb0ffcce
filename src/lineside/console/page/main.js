// Joins the link, the drawing and the operator's hands.

import { acknowledge, drawAlarms } from "./alarms.js";
import { drawCamera } from "./camera.js";
import { drawDiagram, drawLegend } from "./diagram/diagram.js";
import { byId, onPress, show } from "./dom.js";
import { drawBanners, drawHeader } from "./header.js";
import { Link, pause, send } from "./link.js";
import { drawSections, onReset, openReset } from "./sections.js";
import { drawSpeed } from "./speed.js";
import { CONTROLS, drawVehicles, mayOrder } from "./vehicles.js";
import { viewOf } from "./view.js";

const REDRAW_MS = 500; // so that the page ages even while no answer comes
const RETRY_MS = 250;
const NOTICE_MS = { sent: 2000, failed: 8000 };

const link = new Link();
let view = null;
let chosenName = "";
let undelivered = "";
let noticeTimer;

function draw() {
  view = link.state && viewOf(link, chosenName);
  drawBanners(view, undelivered);
  if (!view) return;
  chosenName = view.chosen?.name ?? ""; // so that a newcomer to the list cannot take the controls
  drawHeader(view, drawAlarms(view));
  for (const drawPart of [drawVehicles, drawSections, drawDiagram, drawSpeed, drawCamera])
    drawPart(view);
}

function notify(outcome, text) {
  const notice = byId("notice");
  notice.className = outcome;
  show(notice, text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => show(notice), NOTICE_MS[outcome]);
}

/** Sends, says what came of it, and resolves to whether it arrived. */
async function ask(what, path, body) {
  try {
    await send(path, body);
    notify("sent", `${what}: sent`);
    return true;
  } catch (error) {
    notify("failed", `${what} failed: ${error.message}`);
    return false;
  }
}

async function emergencyStop() {
  if (view?.mayStop === false) return;
  if (undelivered) return; // it is being retried already
  notify("sent", "Emergency stop: sending…");
  do {
    try {
      await send("emergency-stop");
      notify("sent", "Emergency stop: sent");
      undelivered = "";
    } catch (error) {
      undelivered = error.message;
      await pause(RETRY_MS);
    }
  } while (undelivered && view?.mayStop !== false);
  undelivered = "";
}

function giveOrder(order) {
  if (!view?.chosen) return;
  const what = `${CONTROLS.find((each) => each.order === order).name} ${chosenName}`;
  if (mayOrder(order, view))
    ask(what, "order", { vehicle: chosenName, order, seen_s: view.taken_s });
  else
    notify(
      "failed",
      `${what} not sent: ${view.mayStop ? "what is shown is stale" : "this is a replay"}`,
    );
}

function choose(name) {
  chosenName = name ?? chosenName;
  draw();
}

function onKey(event) {
  if (event.key === "Escape") {
    if (!event.repeat) emergencyStop();
    return;
  }
  if (event.ctrlKey || event.altKey || event.metaKey || event.target.matches("input")) return;
  // Space stops, as it does in `lineside drive`. Left alone it would press Start a second time.
  const spaceStops = event.key === " " && event.target !== byId("emergency");
  const key = spaceStops ? "s" : event.key.toLowerCase();
  const control = CONTROLS.find((each) => each.key === key);
  if (control) {
    event.preventDefault();
    if (!event.repeat) giveOrder(control.order);
  } else if (/^[1-9]$/.test(key)) {
    choose(view?.vehicles[key - 1]?.name);
  }
}

// A thumb that slides makes no click, so the stop acts on the press; a key's click has no detail.
byId("emergency").addEventListener("pointerdown", emergencyStop);
byId("emergency").addEventListener("click", ({ detail }) => detail || emergencyStop());
document.addEventListener("keydown", onKey);
onPress("order", giveOrder);
onPress("vehicle", choose);
onPress("reset", openReset);
onPress("pace", (pace) => ask("Pace", "pace", { pace: Number(pace) }));
onPress("again", () => ask("Run again", "run-again"));
onReset((request) =>
  ask(`Reset ${request.section}`, "reset", { ...request, seen_s: view.taken_s }),
);
byId("acknowledge").addEventListener("click", acknowledge);
document.addEventListener("visibilitychange", draw);

drawLegend();
setInterval(draw, REDRAW_MS);
link.follow(() => chosenName, draw);
