// The chosen vehicle's speed, against its braking curve.

import { byId, classes, html, show, svg } from "./dom.js";
import { silence } from "./units.js";
import { authorityAhead_m } from "./view.js";

const MARGIN_PX = { left: 34, right: 24, top: 22, bottom: 22 };
const SHARE_BEHIND = 0.25; // of the distance shown ahead
const LONGEST_TRAIL = 1500; // five minutes of states

let trail = { of: "", points: [] };

export function drawSpeed(view) {
  const vehicle = view.chosen;
  const fresh = vehicle && !vehicle.stale ? vehicle : null;
  show(
    byId("supervision"),
    fresh?.intervening && html("span", { class: "badge warn" }, "Supervision brakes"),
  );
  show(byId("readings"), readings(fresh, view));
  const frame = byId("curve");
  if (fresh?.curve.length && fresh.offset_m !== null) {
    show(frame, chart(fresh, view, frame.clientWidth, frame.clientHeight));
  } else {
    const text = vehicle?.stale ? `No report: ${silence(vehicle.age_s)}` : "No braking curve";
    show(frame, html("p", { class: classes("blank", vehicle?.stale && "stale") }, text));
  }
}

function readings(vehicle, { units, diagram }) {
  const reading = (name, number, unit) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, number, html("small", {}, ` ${unit}`)));
  const measured = (name, value, { number, unit }) => reading(name, number(value ?? null), unit);
  const effort = vehicle ? String(Math.round(Math.abs(vehicle.effort) * 100)) : "–";
  return [
    measured("Speed", vehicle?.speed_mps, units.speed),
    measured("Permitted", vehicle?.permitted_mps, units.speed),
    measured("Authority", vehicle && authorityAhead_m(vehicle, diagram), units.length),
    reading(vehicle?.effort < 0 ? "Brake" : "Power", effort, "%"),
  ];
}

/** Where the vehicle has been and how fast, since it was chosen or last turned round. */
function extendTrail({ name, heading, offset_m, speed_mps }, run) {
  const of = JSON.stringify([run, name, heading]);
  const last_m = trail.points.at(-1)?.[0];
  if (of !== trail.of) trail = { of, points: [] };
  if (speed_mps !== null && offset_m !== last_m) trail.points.push([offset_m, speed_mps]);
  trail.points = trail.points.slice(-LONGEST_TRAIL);
  return trail.points;
}

/** An axis from zero to at least `most`, in round steps of the shown unit. */
function axis(most, { perSi }, mostSteps) {
  const rough = Math.max(most * perSi, 10) / mostSteps;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((each) => each * decade).find((each) => each >= rough) / perSi;
  const count = Math.ceil((rough * mostSteps) / perSi / step);
  return {
    end: count * step,
    ticks: Array.from({ length: count + 1 }, (_, index) => index * step),
  };
}

function chart(vehicle, { units, diagram, run }, width, height) {
  const { left, right, top, bottom } = MARGIN_PX;
  const fromHere = ([at_m, speed_mps]) => [(at_m - vehicle.offset_m) * vehicle.heading, speed_mps];
  const curve = vehicle.curve.map(fromHere);
  const end_m = authorityAhead_m(vehicle, diagram);
  const ahead = axis(Math.max(curve.at(-1)[0], end_m ?? 0), units.length, width > 420 ? 6 : 4);
  const behind_m = ahead.end * SHARE_BEHIND;
  const past = extendTrail(vehicle, run).map(fromHere);
  const driven = past.slice(
    past.findLastIndex(([at_m]) => at_m < -behind_m || at_m > behind_m / 10) + 1,
  );
  const speeds_mps = [...curve, ...driven].map(([, speed_mps]) => speed_mps);
  const up = axis(1.05 * Math.max(vehicle.speed_mps ?? 0, ...speeds_mps), units.speed, 5);

  const x = (at_m) => left + ((at_m + behind_m) / (behind_m + ahead.end)) * (width - left - right);
  const y = (speed_mps) => height - bottom - (speed_mps / up.end) * (height - top - bottom);
  const through = (points) =>
    points.length && `M${points.map(([a, b]) => `${x(a).toFixed(1)} ${y(b).toFixed(1)}`)}`;
  const text = (at, look, words) => svg("text", { x: at[0], y: at[1], class: look }, words);
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": "Speed against the braking curve" },
    svg("path", {
      class: "grid",
      d: up.ticks.map((at) => `M${left} ${y(at)}H${width - right}`).join(""),
    }),
    svg(
      "g",
      {},
      up.ticks.map((at) => text([left - 6, y(at) + 4], "finish", units.speed.number(at))),
    ),
    svg(
      "g",
      {},
      ahead.ticks.map((at) => text([x(at), height - 6], "", at ? units.length.text(at) : "here")),
    ),
    text([2, 11], "start", units.speed.unit),
    svg("path", { class: "under", d: `${through(curve)}V${y(0)}H${x(curve[0][0])}z` }),
    svg("path", { class: "permitted", d: through(curve) }),
    svg("path", { class: "driven", d: through(driven) || null }),
    svg("path", { class: "stop", d: `M${x(0)} ${top}V${y(0)}` }),
    vehicle.speed_mps !== null &&
      svg("circle", { class: "now", cx: x(0), cy: y(vehicle.speed_mps), r: 6 }),
    end_m !== null && [
      svg("path", { class: "end", d: `M${x(end_m)} ${top - 4}V${y(0)}` }),
      text([Math.max(x(end_m) + 2, 130), 11], "finish", "end of authority"),
    ],
  );
}
