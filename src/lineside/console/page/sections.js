// The list of sections, worst first, and the form that asks for a reset.
// The form is not a modal dialog, which would put the emergency stop out of reach.

import { byId, html, show } from "./dom.js";

const WORST_FIRST = ["unknown", "disturbed", "occupied", "clear"];
const form = byId("reset");

export function drawSections({ sections, mayAct }) {
  const groups = WORST_FIRST.map((state) => sections.filter((each) => each.state === state));
  const counts = groups
    .filter((group) => group.length)
    .map((group) => `${group.length} ${group[0].state}`);
  show(byId("tally"), counts.join(" · "));
  const rows = groups.flat().map((section) => row(section, mayAct));
  show(byId("sections"), rows.length ? rows : html("li", { class: "quiet" }, "No sections"));
}

function row({ name, state, reason, held_for }, mayAct) {
  const resettable = mayAct && (state === "disturbed" || state === "occupied");
  return html(
    "li",
    {},
    html("strong", {}, name),
    html("span", { class: `state ${state}` }, state),
    html("span", {}, held_for ? `${reason}; locked for ${held_for}` : reason),
    resettable && html("button", { "data-reset": name, "aria-label": `Reset ${name}` }, "Reset…"),
  );
}

export function openReset(section) {
  show(byId("reset-section"), section);
  form.elements.why.value = "";
  form.elements.direct.checked = false;
  showForm(true);
  form.elements[form.elements.who.value ? "why" : "who"].focus();
}

/** `ask` resolves to whether the request was delivered; if not, what was typed stays. */
export function onReset(ask) {
  byId("reset-cancel").addEventListener("click", () => showForm(false));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { who, why, direct } = form.elements;
    const section = byId("reset-section").textContent;
    if (await ask({ section, who: who.value, why: why.value, direct: direct.checked }))
      showForm(false);
  });
}

function showForm(open) {
  form.hidden = !open;
  byId("sections").hidden = open;
  if (!open) byId("sections").focus();
}
