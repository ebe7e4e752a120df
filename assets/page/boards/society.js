import { colourOf, personOf, place } from "../board.js";
import { DECORATION, h, svg, times, unseen } from "../dom.js";

// Past this, arrows can be followed only if the rest are faint.
const MOST_BOLD_ARROWS = 14;

function phones(list, state, ifNone) {
  if (list.length === 0) return h("p.none", ifNone);
  return h("ul.phones", list.map(({ owner, label }) => {
    const person = personOf(state, owner);
    return h("li", { "data-key": owner }, h(`span.phone.${colourOf(person)}`, DECORATION, person.initials), h("span", label));
  }));
}

function heroine({ who, marks, holds, reached, of, progress, latest }, state, words) {
  return place(state, who, marks,
    phones(holds, state, words.holds_none),
    h("p.progress", h("span.pips", DECORATION, times(of, (n) => h(n < reached ? "i.full" : "i"))), " ", latest ? [unseen(`${progress}: `), h("em", latest)] : progress));
}

// Every name has a row of its own and the lines run between the columns, so nothing overprints.
// A line leaves its source below the middle of her row, and arrives above it.
function lines(style, rows, wants, colour, path) {
  const drawn = wants.map((want) => svg(`path.${colour(want.of)}.${want.faint ? "faint" : ""}`, { d: path(want), "vector-effect": "non-scaling-stroke" }));
  return svg(`svg.${style}`, DECORATION, { viewBox: `0 0 1 ${rows}`, preserveAspectRatio: "none" }, drawn);
}

const LEAVES = 0.74;
const ARRIVES = 0.24;
const across = ({ from, of }) => `M0 ${from + LEAVES} C.5 ${from + LEAVES} .4 ${of + ARRIVES} .9 ${of + ARRIVES}`;

function around({ from, of }, rows) {
  const reach = 0.45 + (0.85 * Math.abs(from - of)) / rows;
  return `M0 ${from + LEAVES} C${reach} ${from + LEAVES} ${reach} ${of + ARRIVES} .1 ${of + ARRIVES}`;
}

function drawing({ heroines, others, wants }, state, words) {
  const people = heroines.map(({ who }) => personOf(state, who));
  const colour = (row) => colourOf(people[row]);
  const arrow = (row, byHeroine) => wants.some((want) => want.of === row && want.by_heroine === byHeroine) && h(`i.head.${byHeroine ? "right" : "left"}`);
  const rows = others.map((other, row) => h("li",
    h(other ? "span.lover" : "span", other),
    h(other && people[row] ? "span.destined" : "span", other && people[row] && unseen(` ${words["key.destined"]} `)),
    people[row] ? h(`span.heroine.${colour(row)}`, people[row].called, arrow(row, false), arrow(row, true)) : h("span")));
  return h("div.ladder", h("ul", rows),
    lines("across", others.length, wants.filter((want) => !want.by_heroine), colour, across),
    lines("around", others.length, wants.filter((want) => want.by_heroine), colour, (want) => around(want, others.length)));
}

/** What is wanted of those who matter now stands out. */
function inFocus({ heroines, wants }, state) {
  const cast = [[state.seat], state.present, [state.next]].find((ids) => heroines.some(({ who }) => ids.includes(who))) || [];
  const near = (want) => cast.includes(heroines[want.of].who);
  const crowded = wants.length > MOST_BOLD_ARROWS && wants.some(near);
  return wants.map((want) => ({ ...want, faint: crowded && !near(want) }));
}

/** Who each Lover is, and then what is wanted of each heroine. */
function legend({ heroines, others, descriptions, wants }, state) {
  const group = (row, heading, texts) => texts.length > 0 && h(`div.${colourOf(personOf(state, heroines[row].who))}`, h("dt", heading), texts.map((text) => h("dd", text)));
  const groups = [
    ...descriptions.map((text, row) => others[row] && text && group(row, others[row], [text])),
    ...heroines.map(({ heading }, row) => group(row, heading, wants.filter((want) => want.of === row).map(({ text }) => text))),
  ];
  return groups.some(Boolean) && h("dl.wants", groups);
}

function map(facts, state) {
  const [words, ties] = [facts.words, { ...facts.map, wants: inFocus(facts.map, state) }];
  return h("section.card.map.paged", { "data-key": "map" }, h("h2", words.map),
    h("div.chart",
      h("div", drawing(ties, state, words),
        h("p.key", DECORATION, h("span", h("i.destined"), words["key.destined"]), h("span", h("i.arrow"), words["key.wants"]))),
      h("div", legend(ties, state), ties.wants.length === 0 && h("p.none", words.no_wants))));
}

export function draw(facts, state) {
  const { places, on_table, words } = facts;
  const mapped = facts.map.wants.length > 0 || facts.map.others.some(Boolean);
  return places.length > 0 && h(`div.society.${mapped ? "mapped" : ""}.${places.length > 4 ? "crowded" : ""}`,
    h("div.round.paged",
      h(`div.places.of-${places.length}`, places.map((one) => heroine(one, state, words))),
      h("section.baize", h("h2", words.phones), phones(on_table, state, words.no_phones))),
    mapped && map(facts, state));
}
