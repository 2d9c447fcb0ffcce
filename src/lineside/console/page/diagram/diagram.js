// The track diagram and its key.

import { byId, html, show, svg } from "../dom.js";
import { lineside } from "./lineside.js";
import { Plan } from "./plan.js";
import { sections, switches } from "./track.js";
import { authority, frontX, vehicle, vehicleNames } from "./traffic.js";

export function drawDiagram(view) {
  const frame = byId("diagram");
  const plan = new Plan(view.diagram, frame.clientWidth);
  const placed = view.vehicles.filter(({ offset_m }) => offset_m !== null);
  const size = { width: Math.floor(plan.width), height: plan.height };
  const layers = [
    lineside(plan, view.units),
    placed.map((each) => authority(plan, each, each === view.chosen)),
    sections(plan, view),
    switches(plan, view),
    placed.map((each) => vehicle(plan, each, each === view.chosen)),
    vehicleNames(plan, placed, view.chosen),
  ].map((layer) => svg("g", {}, layer));
  show(frame, svg("svg", { ...size, role: "img", "aria-label": "Track diagram" }, layers));
  if (placed.includes(view.chosen)) keepInSight(frame, view.chosen.name, frontX(plan, view.chosen));
}

export function drawLegend() {
  const line = (look) => svg("path", { class: look, d: "M1 7H27" });
  const samples = {
    clear: line("rail clear"),
    "route locked": [line("rail clear held"), line("core")],
    occupied: line("rail occupied"),
    disturbed: line("rail disturbed"),
    unknown: line("rail unknown"),
    "position interval": svg("path", { class: "interval", d: "M4 2V12M4 7H24M24 2V12" }),
    authority: [line("authority"), svg("path", { class: "end", d: "M26 0V14" })],
  };
  const item = ([name, sample]) =>
    html("li", {}, svg("svg", { width: 28, height: 14 }, sample), name);
  show(byId("legend"), Object.entries(samples).map(item));
}

let followed = { name: null, inSight: false };

/** Scrolls after the chosen vehicle, unless the operator has scrolled away from it. */
function keepInSight(frame, name, x) {
  const inSight = () =>
    Math.abs(x - frame.scrollLeft - frame.clientWidth / 2) < frame.clientWidth / 2 - 16;
  const drivenOut = followed.inSight && followed.scrollLeft === frame.scrollLeft;
  if (!inSight() && (name !== followed.name || drivenOut))
    frame.scrollLeft = x - frame.clientWidth / 2;
  followed = { name, inSight: inSight(), scrollLeft: frame.scrollLeft };
}
