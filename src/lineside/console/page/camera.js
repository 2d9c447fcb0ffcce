// The chosen vehicle's picture, with what was found in it.

import { byId, html, show, svg } from "./dom.js";
import { span } from "./units.js";

const LETTERS_TO_A_WIDTH = 34;

export function drawCamera({ chosen }) {
  const camera = chosen?.camera;
  const found = camera && !camera.stale ? camera.detections : [];
  const picture = byId("picture");
  picture.hidden = !camera;
  show(byId("seen"), [...new Set(found.map(caption))].join(", "));
  if (!camera) {
    show(byId("overlay"), html("p", { class: "blank" }, "No picture"));
    return;
  }
  const { jpeg, width, height, stale, age_s } = camera;
  const address = `data:image/jpeg;base64,${jpeg}`;
  if (picture.src !== address) picture.src = address;
  picture.classList.toggle("old", stale);
  const boxes = found.map((each) => outline(each, width));
  show(
    byId("overlay"),
    stale
      ? html("p", { class: "blank stale" }, `This picture is ${span(age_s)} old`)
      : svg("svg", { viewBox: `0 0 ${width} ${height}` }, boxes),
  );
}

const caption = ({ label, text }) => (text ? `${label} ${text}` : label);

function outline(detection, width) {
  const { left, top, right, bottom } = detection.box;
  const size = width / LETTERS_TO_A_WIDTH;
  const onRight = left + right > width;
  const place = {
    x: onRight ? right : left,
    y: top > 2 * size ? top - size / 2 : bottom + 1.2 * size,
  };
  return svg(
    "g",
    { class: "detection" },
    svg("rect", { x: left, y: top, width: right - left, height: bottom - top }),
    svg(
      "text",
      { ...place, "font-size": size, class: onRight ? "finish" : "start" },
      caption(detection),
    ),
  );
}
