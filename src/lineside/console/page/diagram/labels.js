// Text on the diagram.

import { svg } from "../dom.js";

const LETTER_PX = 7;

export const label = (x, y, look, text) => svg("text", { x: x.toFixed(1), y, class: look }, text);

export const halfWidth = (text) => (text.length * LETTER_PX) / 2;

export function centredInside(plan, x, text) {
  return Math.min(Math.max(x, halfWidth(text) + 2), plan.width - halfWidth(text) - 2);
}

/** Leaves out each mark whose name would run into the one before. */
export function uncrowded(plan, marks) {
  const kept = [];
  for (const { name, at_m } of marks.toSorted((a, b) => a.at_m - b.at_m)) {
    const [x, last] = [centredInside(plan, plan.x(at_m), name), kept.at(-1)];
    if (!last || x - last.x > halfWidth(last.name) + halfWidth(name) + 10) kept.push({ name, x });
  }
  return kept;
}
