import { place } from "../board.js";
import { DECORATION, capitalised, h, times, unseen } from "../dom.js";

const MOST_HEARTS = 14;

function die({ face, bonus, blank }, words) {
  const style = `span.die.${bonus ? "bonus" : "d4"}.${blank ? "blank" : ""}`;
  return face === null ? h(style, DECORATION) : [h(style, h("b", face), blank && unseen(` (${words.nothing})`)), " "];
}

function pool(side, words) {
  return h(side.won ? "div.pool.won" : "div.pool",
    h("h3", capitalised(side.name)),
    h("p.notes", side.notes.join(", ")),
    h("p.dice", side.dice.map((one) => die(one, words))),
    h("p.total", side.total !== null && [unseen(`${words.total} `), h("b", side.total)], " ", side.won && h("span.waiting", words.wins)));
}

function conflict(facts, words) {
  if (!facts) return h("section.baize.conflict", h("p.none", words.no_conflict));
  const [mine, theirs] = facts.sides;
  const fours = facts.sides.some(({ dice }) => dice.some(({ blank }) => blank));
  return h("section.baize.conflict", h("h2", facts.title),
    h("div.pools", pool(mine, words), h("p.against", words.against), pool(theirs, words)),
    h("p.none", facts.state, " ", fours && words.fours));
}

function minion({ who, marks, attributes, connections, love, short, way }, state) {
  return place(state, who, marks,
    h("dl.attributes", attributes.map(([label, value]) => h("div", h("dt", label), h("dd", value)))),
    h("p.way", love + short <= MOST_HEARTS && h("span.pips.hearts", DECORATION, times(love + short, (n) => h(n < love ? "i.full" : "i"))), " ", way),
    connections.length > 0 && h("p.none", connections.join(" · ")));
}

export function draw({ powers, conflict: latest, places, words }, state) {
  return h(`div.master.${places.length > 4 ? "crowded" : ""}`,
    h("div.struggle.paged",
      h("dl.baize.powers", powers.map(({ name, label, value }) => h("div", h("dt", capitalised(name)), h("dd", `${label} `, h("b", value))))),
      conflict(latest, words)),
    h(`div.places.paged.of-${places.length}`, places.map((one) => minion(one, state))));
}
