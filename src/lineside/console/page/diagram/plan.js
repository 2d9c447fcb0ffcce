// Where things go on the diagram. As on a signaller's panel, short sections are drawn longer.

const MARGIN_PX = 22;
const NARROWEST_SPAN_PX = 26;
const NARROWEST_SECTION_PX = 44; // room for a short name
const MAIN_Y_PX = 84;
const BRANCH_DROP_PX = 56;
const NEXT_BRANCH_DROP_PX = 96;
const RAMP_PX = 24;
const LANE_PX = 19;

export class Plan {
  #offsets_m;
  #xs;
  #rows;

  constructor(diagram, room_px) {
    this.diagram = diagram;
    this.main = diagram.tracks[0];
    const stretches = [...diagram.tracks, ...diagram.sections.flatMap(([, parts]) => parts)];
    const joints_m = stretches.flatMap(({ from_m, to_m }) => [from_m, to_m]);
    this.#offsets_m = [...new Set(joints_m)].sort((a, b) => a - b);
    this.#xs = spread(this.#offsets_m, diagram.switches, room_px);
    this.#rows = rowsOf(diagram.tracks);
    this.width = this.#xs.at(-1) + MARGIN_PX;
    const lowest = Math.max(...this.#rows.values());
    this.rulerY = rowY(lowest) + (lowest ? 66 : 44);
    this.height = this.rulerY + 22;
  }

  x(offset_m) {
    const [offsets_m, xs] = [this.#offsets_m, this.#xs];
    const after = offsets_m.findIndex((each) => each > offset_m);
    if (after <= 0) return xs.at(after);
    const share = (offset_m - offsets_m[after - 1]) / (offsets_m[after] - offsets_m[after - 1]);
    return xs[after - 1] + share * (xs[after] - xs[after - 1]);
  }

  y(track, x) {
    return MAIN_Y_PX + this.#fallen(track, x) * (rowY(this.#rows.get(track) ?? 0) - MAIN_Y_PX);
  }

  /** Vehicles run in a lane beside their track, which changes sides on the way into a branch. */
  laneY(track, x) {
    const crossed = this.side(track) > 0 ? this.#fallen(track, x) : 0;
    return this.y(track, x) + (2 * crossed - 1) * LANE_PX;
  }

  /** The side of its track on which a vehicle is drawn: -1 above, 1 below. Names take the other. */
  side(track) {
    return track === this.main.track ? -1 : 1;
  }

  /** An SVG path along a stretch or its lane, with each end cut back by `gap_px`. */
  path({ track, from_m, to_m }, { inLane = false, gap_px = 0 } = {}) {
    const switches = this.#switchXs(track);
    const cut = (x, by) => (switches.includes(x) ? x : x + by);
    const [left, right] = [cut(this.x(from_m), gap_px), cut(this.x(to_m), -gap_px)];
    const knees = switches.flatMap((at) => [at - RAMP_PX, at + RAMP_PX]);
    const xs = [left, ...knees.filter((x) => left < x && x < right).sort((a, b) => a - b), right];
    const y = (x) => (inLane ? this.laneY(track, x) : this.y(track, x));
    return `M${xs.map((x) => `${x.toFixed(1)} ${y(x).toFixed(1)}`)}`;
  }

  /** On a closed line, a stretch that crosses the join is drawn in two pieces. */
  pieces({ track, from_m, to_m }) {
    if (!this.diagram.closed) return [{ track, from_m, to_m }];
    const lap_m = this.main.to_m;
    return [-lap_m, 0, lap_m]
      .map((by) => ({ track, from_m: Math.max(from_m + by, 0), to_m: Math.min(to_m + by, lap_m) }))
      .filter((piece) => piece.from_m <= piece.to_m);
  }

  /** A branch falls away from the main track at each of its switches: 0 there, 1 once clear. */
  #fallen(track, x) {
    return Math.min(RAMP_PX, ...this.#switchXs(track).map((at) => Math.abs(x - at))) / RAMP_PX;
  }

  #switchXs(track) {
    return this.diagram.switches.filter((at) => at.branch === track).map((at) => this.x(at.at_m));
  }
}

const rowY = (row) => MAIN_Y_PX + (row && BRANCH_DROP_PX + (row - 1) * NEXT_BRANCH_DROP_PX);

/** Each span between joints gets its least width, and a share of what is left by its length. */
function spread(offsets_m, switches, room_px) {
  const atSwitch = (offset_m) => switches.some(({ at_m }) => at_m === offset_m);
  const spans = offsets_m.slice(1).map((to_m, index) => {
    const from_m = offsets_m[index];
    const least_px = atSwitch(from_m) || atSwitch(to_m) ? NARROWEST_SPAN_PX : NARROWEST_SECTION_PX;
    return { length_m: to_m - from_m, least_px };
  });
  const needed_px = spans.reduce((sum, { least_px }) => sum + least_px, 2 * MARGIN_PX);
  const spare_px_per_m = Math.max(0, room_px - needed_px) / (offsets_m.at(-1) - offsets_m[0]);
  let x = MARGIN_PX;
  return [x, ...spans.map(({ length_m, least_px }) => (x += least_px + length_m * spare_px_per_m))];
}

/** Each track takes the first row in which it overlaps no other. */
function rowsOf(tracks) {
  const rows = new Map();
  for (const { track, from_m, to_m } of tracks) {
    const beside = tracks.filter((other) => other.from_m < to_m && from_m < other.to_m);
    const taken = new Set(beside.map((other) => rows.get(other.track)));
    let row = rows.size && 1;
    while (taken.has(row)) row += 1;
    rows.set(track, row);
  }
  return rows;
}
