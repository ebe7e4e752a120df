// The open questions, the moves that are legal now, and undo.
import { h } from "./dom.js";
import { fields, picksIn } from "./forms.js";

const opensAForm = (offer) => offer.blanks.length > 0 || Boolean(offer.warning);

export function button(offer, style, ...label) {
  const key = offer.id.replace(/^(undo|redo) .*/, "$1").replace(/#\w+$/, ""); // the same button, whichever step or value it means
  return h(`button.${style}`, { type: "button", "data-key": key, "data-offer": offer.id, "aria-haspopup": opensAForm(offer) && "dialog" },
    label.length > 0 ? label : offer.label);
}

export function offersOf(state) {
  return [
    ...state.questions.flatMap((question) => question.answers),
    ...Object.values(state.moves).flat(),
    ...state.controls,
    ...state.sheets.flatMap((sheet) => sheet.entries),
  ];
}

function question({ text, answers }, number, state) {
  const forms = answers.filter(opensAForm);
  const inline = forms.length === 1 && answers.every((offer) => offer === forms[0] || offer.declines) ? forms[0] : null;
  const buttons = answers.filter((offer) => offer !== inline).map((offer) => button(offer, inline ? "plain" : "primary"));
  const id = `answer-${number}`;
  const open = inline && [...document.forms].find((form) => form.dataset.offer === inline.id);
  return h(`section.card.question.${answers.length > 0 ? "own" : ""}`, { "data-key": text },
    h("h2", text),
    inline
      ? h("form", { id, "data-offer": inline.id },
        h("div.fields", fields(inline, id, !state.seat, open ? picksIn(open) : {})),
        h("p.refusal", { role: "alert" }),
        h("div.buttons", h("button.primary", inline.label), buttons))
      : buttons.length > 0 && h("div.buttons", buttons));
}

function control(offer) {
  return offer.detail
    ? button(offer, "plain.travel", h("b", offer.label), " ", h("span", offer.detail))
    : button(offer, offer.id === "resume" ? "primary" : "plain");
}

export function actions(state) {
  if (!state.plays) return state.questions.map((one, n) => question(one, n, state));
  const { first, move, more } = state.moves;
  const microphone = state.hearing === "muted" ? "Unmute the table" : "Mute the table";
  const ownFirst = [...state.questions].sort((a, b) => Boolean(b.answers.length) - Boolean(a.answers.length));
  return [
    ownFirst.map((one, n) => question(one, n, state)),
    h("section.card.moves", { "data-key": "moves" },
      h("h2", state.paused ? "The game is paused" : state.seat ? "Your moves" : "Moves"),
      h("div.buttons.grid", first.map((offer) => button(offer, "primary")), move.map((offer) => button(offer, "move"))),
      h("div.buttons.controls", state.controls.map(control),
        state.can_mute && h("button.plain", { type: "button", "data-key": "mute", "data-post": "mute" }, microphone)),
      more.length > 0 && h("details", h("summary", "More"), h("div.buttons.grid", more.map((offer) => button(offer, "plain"))))),
  ];
}
