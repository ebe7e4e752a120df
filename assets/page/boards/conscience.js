import { place } from "../board.js";
import { DECORATION, capitalised, h, svg, times, unseen } from "../dom.js";

const MOST_TOKENS_DRAWN = 12;

function pouch() {
  return svg("svg.pouch", DECORATION, { viewBox: "0 0 60 64" },
    svg("path.cloth", { d: "M23 19 15 4q8 4 11-1 4 5 8 0 3 5 11 1l-8 15C50 28 57 40 55 50c-2 10-14 12-25 12S7 60 5 50C3 40 10 28 23 19z" }),
    svg("path.cord", { d: "M20 19q10 4 20 0M33 21q2 9-3 15M35 21q8 5 8 13" }));
}

function roll({ faces, kept, told }) {
  return h("p.roll", faces.map((face, n) => [h(n === kept ? "span.d6.kept" : "span.d6", face), " "]), h("span.told", told));
}

function drawn(draw) {
  return h("li",
    h("h3", capitalised(draw.title), " ", draw.waiting && h("span.waiting", draw.waiting)),
    h("p.tokens", DECORATION,
      times(Math.min(draw.run, MOST_TOKENS_DRAWN), () => h(`i.token.${draw.colour}`)),
      draw.run > MOST_TOKENS_DRAWN && h("span", `+${draw.run - MOST_TOKENS_DRAWN}`),
      draw.stopper && h(`i.token.stopper.${draw.stopper}`)),
    h("p", draw.told),
    draw.roll && roll(draw.roll));
}

function contest(sides, words) {
  return h("section.card.contest", { "data-key": "contest" }, h("h2", words.contest),
    h("ul", sides.map((side) => h("li", h(`i.token.${side.colour}`, DECORATION), h("span", h("b", capitalised(side.name)), unseen(`, ${side.side},`), ` ${side.state}`)))));
}

function character({ who, aspiration, desire }, state, words) {
  const motive = (colour, label, text) => text && h("p.motive", h(`i.token.${colour}`, DECORATION), h("span", unseen(`${label}: `), text));
  return place(state, who, [], motive("white", words.aspiration, aspiration), motive("black", words.desire, desire));
}

export function draw({ alone, places, draws, contest: sides, words }, state) {
  if (!alone && draws.length + sides.length === 0) return null;
  return h(`div.conscience.${alone ? "alone" : "added"}`,
    h("div.drawing.paged",
      sides.length > 0 && contest(sides, words),
      h("section.baize.draws", { "data-key": "draws" }, h("h2", words.draws), pouch(),
        draws.length > 0 ? h("ol", draws.map(drawn)) : h("p.none", words.no_draws))),
    places.length > 0 && h(`div.places.paged.of-${places.length}`, places.map((one) => character(one, state, words))));
}
