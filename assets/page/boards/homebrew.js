import { place } from "../board.js";
import { DECORATION, h, times } from "../dom.js";

const track = ({ name, value, boxes }) => h("div.track",
  h("dt", name),
  h("dd", boxes > 0 && h("span.boxes", DECORATION, times(boxes, (n) => h(n < value ? "i.marked" : "i"))), h("b", value)));

function character({ who, marks, tracks, stats }, state) {
  return place(state, who, marks,
    tracks.length > 0 && h("dl.tracks", tracks.map(track)),
    stats.length > 0 && h("p.none", stats.map(({ name, value }) => `${name}\u00a0${value}`).join(" · ")));
}

export function draw({ prompt, shared, places }, state) {
  return h("div.homebrew",
    (prompt || shared.length > 0) && h("section.baize.middle",
      prompt && h("p.prompt", prompt),
      shared.length > 0 && h("dl.tracks", shared.map(track))),
    places.length > 0 && h(`div.places.of-${places.length}`, places.map((one) => character(one, state))));
}
