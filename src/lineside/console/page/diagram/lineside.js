// What never changes: stations, tunnels, limits and posts.

import { svg } from "../dom.js";
import { halfWidth, label, uncrowded } from "./labels.js";

export function lineside(plan, units) {
  const { diagram, rulerY, main } = plan;
  const upright = (at_m, top, bottom) => `M${plan.x(at_m).toFixed(1)} ${top}V${bottom}`;
  const rule = (path) => svg("path", { class: "rule", d: path });
  const stop = ({ at_m }) => svg("path", { class: "stop", d: upright(at_m, 22, rulerY) });
  const join = (x) => label(x, plan.y(main.track, x) + 4, "", "↻");
  return [
    diagram.tunnels.map((ends_m) => tunnel(plan, ends_m)),
    diagram.stations.map(stop),
    uncrowded(plan, diagram.stations).map(({ name, x }) => label(x, 16, "station", name)),
    rule(`M${plan.x(main.from_m)} ${rulerY}H${plan.x(main.to_m)}`),
    rule(diagram.posts.map(({ at_m }) => upright(at_m, rulerY, rulerY + 5)).join("")),
    uncrowded(plan, diagram.posts).map(({ name, x }) => label(x, rulerY + 17, "", name)),
    diagram.limits.map((each) => limit(plan, each, units)),
    diagram.tracks.map((track) => svg("path", { class: "bare", d: plan.path(track) })),
    diagram.closed && [10, plan.width - 10].map(join),
  ];
}

function tunnel(plan, [from_m, to_m]) {
  const [x, width] = [plan.x(from_m), plan.x(to_m) - plan.x(from_m)];
  return [
    svg("rect", { class: "tunnel", x, y: 22, width, height: plan.rulerY - 22, rx: 6 }),
    label(x + width / 2, 35, "", "tunnel"),
  ];
}

function limit(plan, { from_m, to_m, speed_mps }, units) {
  const [left, right, y] = [plan.x(from_m), plan.x(to_m), plan.rulerY];
  const text = units.speed.text(speed_mps);
  return [
    svg("path", { class: "limit", d: `M${left + 1} ${y}H${right - 1}` }),
    right - left > 2 * halfWidth(text) - 10 && label((left + right) / 2, y - 6, "haloed", text),
  ];
}
