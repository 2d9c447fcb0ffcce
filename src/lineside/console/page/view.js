// Turns a state into what may be shown. This is the one place that decides what is stale.

import { unitsFor } from "./units.js";

export function viewOf(link, chosenName) {
  const { state, diagram, age_s } = link;
  const { snapshot } = state;
  const aged = (thing) => {
    const total_s = thing.age_s === null ? null : thing.age_s + age_s;
    return { ...thing, age_s: total_s, stale: total_s === null || total_s > state.stale_s };
  };
  const signalling = aged({ age_s: snapshot.age_s });
  const vehicles = snapshot.vehicles.map((vehicle) => ({
    ...aged(vehicle),
    camera: vehicle.camera && aged(vehicle.camera),
  }));
  const stale = age_s > state.stale_s;
  return {
    ...state,
    ...snapshot,
    diagram,
    units: unitsFor(diagram),
    age_s,
    stale,
    fault: link.fault,
    signalling,
    sections: snapshot.sections.map((each) =>
      signalling.stale ? unknown(each, signalling) : each,
    ),
    switches: snapshot.switches.map((each) => (signalling.stale ? { name: each.name } : each)),
    vehicles,
    chosen: vehicles.find(({ name }) => name === chosenName) ?? vehicles[0],
    mayStop: state.kind !== "replayed",
    mayAct: state.kind !== "replayed" && !stale,
  };
}

/** Old news of a section is never shown as its state, least of all "clear". */
const unknown = ({ name, state }, { age_s }) => ({
  name,
  state: "unknown",
  reason: age_s === null ? "never heard" : `was ${state}`,
});

/** How far the vehicle's front is from the end of its authority; null without either. */
export function authorityAhead_m(vehicle, diagram) {
  if (vehicle.authority_end_m === null || vehicle.offset_m === null) return null;
  const ahead_m = (vehicle.authority_end_m - vehicle.offset_m) * vehicle.heading;
  return diagram.closed ? wrapped(ahead_m, diagram) : ahead_m;
}

export function wrapped(offset_m, { closed, tracks: [{ to_m }] }) {
  return closed ? ((offset_m % to_m) + to_m) % to_m : offset_m;
}
