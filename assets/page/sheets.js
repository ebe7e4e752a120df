import { button } from "./actions.js";
import { cameo, colourOf, personOf } from "./board.js";
import { h, unseen } from "./dom.js";

function entry(offer, mendable, whose) {
  const { value } = offer.blanks[0];
  const empty = value.length === 0;
  const shown = empty ? h("i.blank", "Not given") : Array.isArray(value) ? h("ol", value.map((item) => h("li", item))) : h("span", value);
  return h("div", { "data-key": offer.id.replace(/#\w+$/, "") }, h("dt", offer.label),
    h("dd", shown, mendable && button(offer, "mend", empty ? "Fill in" : "Change", unseen(` ${offer.label}, for ${whose}`))));
}

export function sheet({ who, entries, mendable }, state) {
  const person = personOf(state, who);
  const title = !person ? "The setting" : who === state.seat ? `Your sheet: ${person.name}` : person.name;
  const shown = mendable ? entries : entries.filter((offer) => offer.blanks[0].value.length > 0);
  return h(`section.card.sheet.${person ? colourOf(person) : ""}`, { "data-key": `sheet ${who}` },
    h("div.who", person && cameo(person), h("h2", title)),
    shown.length > 0 && h("dl", shown.map((offer) => entry(offer, mendable, person ? person.name : "the setting"))));
}

export function sheets(state) {
  const own = ({ who }) => who !== null && who === state.seat;
  const ordered = [...state.sheets].sort((a, b) => own(b) - own(a));
  return h("div.sheets", { "data-key": "sheets" },
    ordered.map((one) => sheet(one, state)),
    state.notes.length > 0 && h("section.card.sheet", { "data-key": "notes" }, h("h2", "The notebook"), h("ol", state.notes.map((note) => h("li", note)))),
    ordered.length === 0 && h("p.card", "There are no sheets until a character has joined."));
}
