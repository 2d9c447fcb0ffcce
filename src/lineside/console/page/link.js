// The line to the server. The page asks for each state, so none can wait unseen in a buffer.

const POLL_MS = 200;
const PATIENCE_MS = 4000; // a little longer than the server waits for the railway

async function request(path, options = {}) {
  let response;
  try {
    response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    throw new Error("no answer from lineside");
  }
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves once the railway has the instruction; otherwise throws the reason. */
export const send = (path, body = {}) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

export class Link {
  state = null;
  diagram = null;
  fault = "";
  #asked = { steady_ms: 0, wall_ms: 0 };

  /** Counted from the asking, on two clocks: one halts while a phone sleeps, one can be set. */
  get age_s() {
    const { steady_ms, wall_ms } = this.#asked;
    const since_ms = Math.max(performance.now() - steady_ms, Date.now() - wall_ms);
    return this.state.waited_s + since_ms / 1000;
  }

  async follow(chosenVehicle, onAnswer) {
    for (;;) {
      const asked = { steady_ms: performance.now(), wall_ms: Date.now() };
      const query = new URLSearchParams({ vehicle: chosenVehicle(), run: this.state?.run ?? 0 });
      try {
        this.state = await request(`state?${query}`);
        this.diagram = this.state.diagram ?? this.diagram;
        this.#asked = asked;
        this.fault = "";
      } catch (error) {
        this.fault = error.message;
      }
      queueMicrotask(onAnswer); // a fault in drawing must not end the polling
      await pause(POLL_MS);
    }
  }
}
