// What the table and the television both draw: the heading, and each pack's board.
import { DECORATION, capitalised, h, patch, unseen } from "./dom.js";

const COLOURS = 8;
const MOST_DICE = 10;
const MOST_NOTES = 4;
const LAMPS = {
  listening: "Listening",
  typed: "Listening (typed)",
  muted: "Microphone off",
  deaf: "Cannot hear",
  paused: "Paused",
  speaking: "Speaking",
  stopped: "Stopped",
  lost: "Out of touch",
};
const AT_WORK = ["listening", "typed", "speaking"];

export const colourOf = (person) => `colour-${person.colour % COLOURS}`;
export const cameo = (person) => h(`span.cameo.${colourOf(person)}`, DECORATION, person.initials);
export const personOf = (state, id) => state.cast.find((person) => person.id === id);

/** One character's card, with whatever a game puts in front of her. */
export function place(state, id, marks, ...parts) {
  const person = personOf(state, id);
  const present = state.present.includes(id);
  const all = [state.seat === id && "You", present && "In the scene", ...marks].filter(Boolean);
  return h(`section.card.place.${colourOf(person)}${present ? ".present" : ""}`, { "data-key": id },
    h("div.who", cameo(person), h("div", h("h2", person.name), all.length > 0 && h("p.marks", all.map((mark) => [h("span", mark), " "])))),
    parts);
}

const lastDice = (faces) => faces.length > 0 && `Last dice: ${faces.slice(0, MOST_DICE).join(", ")}${faces.length > MOST_DICE ? "…" : ""}`;

const timer = ({ label, ends }) => `${capitalised(label || "timer")} ${ends ? `until ${new Date(ends * 1000).toLocaleTimeString([], { timeStyle: "short" })}` : "paused"}`;

function lampOf({ hearing, paused, speaking }, lost) {
  if (hearing === "stopped") return hearing;
  return lost ? "lost" : paused ? "paused" : speaking ? "speaking" : hearing;
}

export function drawHeading(target, state, lost = false) {
  const lamp = lampOf(state, lost);
  const next = personOf(state, state.next);
  const seated = state.seat && (personOf(state, state.seat) || { called: "the GM" }).called;
  document.title = `${state.title}: Narrator`;
  document.body.dataset.game = state.game;
  patch(target,
    h("h1", state.title),
    h("p.now", [state.now, state.setting, next && `Next scene: ${next.called}`, lastDice(state.dice), ...state.timers.map(timer)].filter(Boolean).map((text) => [h("span", text), " "])),
    seated && h("p.seated", `You are ${seated}`),
    h(`p.lamp.${lamp}.${AT_WORK.includes(lamp) ? "" : "off"}`, h("i", DECORATION), unseen("The narrator: "), LAMPS[lamp]));
}

export function listCard(card) {
  const rows = card.rows.map(([heading, text]) => h("div", h("dt", heading), h("dd", text)));
  return h("section.card.listed", h("h2", card.title), h("dl", rows));
}

function notebook({ notes, avoided }) {
  const first = Math.max(0, notes.length - MOST_NOTES);
  return (notes.length > first || avoided.length > 0) && h("section.card.notebook", { "data-key": "notebook" },
    notes.length > first && h("p", h("b", first > 0 ? "Latest notes: " : "Notes: "), notes.slice(first).join(" · ")),
    avoided.length > 0 && h("p", h("b", "Left out of the story: "), avoided.join(", ")));
}

const loaded = new Map();
let failures = 0;

function load(pack) {
  if (!loaded.has(pack)) {
    const again = failures > 0 ? `?${failures}` : ""; // a browser remembers a script that did not come
    const style = h("link", { rel: "stylesheet", href: `boards/${pack}.css` });
    const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
    document.head.append(style);
    const script = styled.then(() => import(`./boards/${pack}.js${again}`));
    script.catch(() => (failures++, loaded.delete(pack), style.remove()));
    loaded.set(pack, script);
  }
  return loaded.get(pack);
}

/** Each pack's `draw(facts, state)` returns its part. */
export async function boards(state) {
  if (state.cast.length === 0) {
    return h("section.baize.vacant", h("h2", "The table is laid"), h("p.none", "Each character will appear here once named."));
  }
  let drawn;
  try {
    const modules = await Promise.all(state.boards.map(({ pack }) => load(pack)));
    drawn = modules.map(({ draw }, n) => draw(state.boards[n].facts, state));
  } catch (error) {
    console.error(error);
    return h("div.boards", h("div.cards", state.cards.map(listCard)));
  }
  const players = state.boards.length === 0 && h("div.places", state.cast.map(({ id }) => place(state, id, [])));
  return h("div.boards", { "data-key": "boards" }, players, drawn, notebook(state), state.panels.length > 0 && h("div.cards", state.panels.map(listCard)));
}
