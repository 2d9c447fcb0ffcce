// Sections and switches. Every state has a shape of its own, as well as a colour.

import { classes, svg } from "../dom.js";
import { halfWidth, label } from "./labels.js";

export function sections(plan, view) {
  const states = new Map(view.sections.map((section) => [section.name, section]));
  return plan.diagram.sections.map(([name, stretches]) => {
    const { state = "unknown", reason = "", held_for } = states.get(name) ?? {};
    const path = (parts) => parts.map((part) => plan.path(part, { gap_px: 2 })).join("");
    const unset = stretches.filter((stretch) => !isSetFor(stretch, view));
    const set = stretches.filter((stretch) => !unset.includes(stretch));
    const held = Boolean(held_for) && state === "clear";
    const mark = { disturbed: "⚠ ", unknown: "? " }[state] ?? "";
    return svg(
      "g",
      { "data-state": state },
      svg("title", {}, `${name}: ${state}, ${reason}`),
      svg("path", { class: classes("rail unset", state), d: path(unset) }),
      svg("path", { class: classes("rail", state, held && "held"), d: path(set) }),
      held && svg("path", { class: "core", d: path(set) }),
      sectionName(plan, stretches[0], state, mark + name),
    );
  });
}

/** False for the leg of a branch whose switch does not lie towards it. */
function isSetFor({ track, from_m, to_m }, { diagram, switches }) {
  const site = diagram.switches.find(
    (at) => at.branch === track && from_m <= at.at_m && at.at_m <= to_m,
  );
  return !site || switches.find(({ name }) => name === site.name)?.lie === "reverse";
}

/** At a switch, the name moves towards the toe, out of the branch's way. */
function sectionName(plan, { track, from_m, to_m }, state, text) {
  const site = plan.diagram.switches.find(({ at_m }) => from_m < at_m && at_m < to_m);
  const x = site
    ? plan.x(site.at_m) + (site.side === "+" ? -1 : 1) * (halfWidth(text) + 2)
    : (plan.x(from_m) + plan.x(to_m)) / 2;
  const y = plan.y(track, x) + (plan.side(track) < 0 ? 20 : -12);
  return label(x, y, `section ${state}`, text);
}

export function switches(plan, view) {
  return plan.diagram.switches.map(({ name, at_m }) => {
    const { lie, locked } = view.switches.find((each) => each.name === name) ?? {};
    const [x, y] = [plan.x(at_m), plan.y(plan.main.track, 0)];
    return svg(
      "g",
      { class: classes("switch", !lie && "undetected"), transform: `translate(${x} ${y})` },
      svg("title", {}, `${name}: ${lie ?? "not detected"}, ${locked ? "locked" : "free"}`),
      svg("rect", { x: -8, y: -8, width: 16, height: 16, rx: locked ? 1 : 8 }),
      label(0, 4, "", { normal: "N", reverse: "R" }[lie] ?? "?"),
    );
  });
}
