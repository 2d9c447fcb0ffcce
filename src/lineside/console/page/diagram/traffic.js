// Vehicles, with their intervals and authorities, in a lane beside their track.

import { classes, svg } from "../dom.js";
import { wrapped } from "../view.js";
import { centredInside, halfWidth, label } from "./labels.js";

const SHORTEST_VEHICLE_PX = 26;

export const frontX = (plan, { offset_m }) => plan.x(wrapped(offset_m, plan.diagram));

export function authority(plan, { authority: stretches, authority_end_m, stale }, chosen) {
  if (stale || !stretches.length) return svg("g");
  const beside = (piece) => plan.path(piece, { inLane: true });
  const pieces = stretches.flatMap((stretch) => plan.pieces(stretch));
  const endX = authority_end_m === null ? null : plan.x(wrapped(authority_end_m, plan.diagram));
  return svg(
    "g",
    { class: chosen && "chosen" },
    svg("path", { class: "authority", d: pieces.map(beside).join("") }),
    endX &&
      svg("path", {
        class: "end",
        d: `M${endX} ${plan.laneY(stretches.at(-1).track, endX) - 8}v16`,
      }),
  );
}

export function vehicle(plan, each, chosen) {
  const { track, heading, least_offset_m, most_offset_m } = each;
  const x = frontX(plan, each);
  const y = plan.laneY(track, x);
  const rearX = plan.x(wrapped(each.offset_m, plan.diagram) - heading * each.length_m);
  const length = Math.max(SHORTEST_VEHICLE_PX, Math.abs(x - rearX));
  const doubt =
    least_offset_m === null || most_offset_m === null
      ? []
      : plan.pieces({ track, from_m: least_offset_m, to_m: most_offset_m });
  const whiskers = doubt.map(({ from_m, to_m }) => {
    const [left, right] = [plan.x(from_m), plan.x(to_m)];
    return `M${left} ${y - 9}v18M${left} ${y}H${right}M${right} ${y - 9}v18`;
  });
  return svg(
    "g",
    {
      class: classes("vehicle", chosen && "chosen", each.stale && "stale"),
      "data-vehicle": each.name,
    },
    svg("path", {
      class: "body",
      d: `M0 0l-7 -7H${-length}v14H-7z`,
      transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${heading} 1)`,
    }),
    svg("path", { class: "interval", d: whiskers.join("") }),
  );
}

/** A name that would run into its neighbour's goes a row further from the track. */
export function vehicleNames(plan, vehicles, chosen) {
  const rights = new Map();
  const names = vehicles.map((each) => {
    const text = `${each === chosen ? "▸ " : ""}${each.name}${each.stale ? " ?" : ""}`;
    const x = frontX(plan, each) - (each.heading * SHORTEST_VEHICLE_PX) / 2;
    return { each, text, x: centredInside(plan, x, text) };
  });
  return names
    .sort((a, b) => a.x - b.x)
    .map(({ each, text, x }) => {
      const crowded = x - halfWidth(text) < (rights.get(each.track) ?? -Infinity);
      if (!crowded) rights.set(each.track, x + halfWidth(text) + 6);
      const lane = plan.laneY(each.track, frontX(plan, each));
      const y = lane + 4 + plan.side(each.track) * (crowded ? 33 : 19);
      return label(x, y, classes("name", each === chosen && "chosen"), text);
    });
}
