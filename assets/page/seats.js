import { button } from "./actions.js";
import { cameo, personOf } from "./board.js";
import { DECORATION, h, unseen } from "./dom.js";

function seatButton(path, seat, style, ...label) {
  return h(`button.${style}`, { type: "button", "data-key": path, "data-post": path, "data-seat": seat.id }, label);
}

const isLive = (seat, { sound }) => Boolean(sound) && sound.live.includes(seat);

function row(seat, state) {
  const person = personOf(state, seat.id);
  const name = person ? person.name : "The GM";
  const own = seat.id === state.seat;
  return h("li", { "data-key": seat.id },
    person ? cameo(person) : h("span.cameo", DECORATION, "GM"),
    h("span.name", name, " ", seat.taken && h("small", own ? "Your seat" : "Taken", isLive(seat.id, state) && ", with a live microphone")),
    !seat.taken && seatButton("sit", seat, "primary", "Sit here", unseen(`, as ${name}`)),
    own && seatButton("free", seat, "plain", "Leave this seat"),
    seat.taken && !own && state.host && seatButton("free", seat, "plain", "Free", unseen(` the seat of ${name}`)));
}

export function seatList(state) {
  const joining = state.plays ? [] : Object.values(state.moves).flat();
  return h("section.card.seating", { "data-key": "seats" },
    h("h2", state.plays ? "Seats" : "Choose your seat"),
    h("p", state.host
      ? "A seat speaks for one player, and is sent her secrets. Without one, this screen speaks for everyone."
      : "This device will speak for that player, and be sent her secrets."),
    h("ul", state.seats.map((seat) => row(seat, state))),
    isLive(null, state) && h("p", "A device with no seat is listening to the whole table."),
    !state.plays && state.sound && h("p", "A spare phone takes no seat. Its switches are under The table's sound, below."),
    joining.length > 0 && h("div.buttons", joining.map((offer) => button(offer, "plain"))));
}

// The picture's address changes with the key, so that a code that has been revoked is not left on show.
export const code = (state) => h("img.code", { src: `invitation.svg?${state ? state.invitation.slice(-4) : ""}`, alt: "A QR code of the link to this table" });

const warning = () => [
  h("p", "A phone will warn once that the connection is not private, because this machine made its own certificate. Check that it shows the address above. Then:"),
  h("img.warning", { src: "warning.svg", alt: "In Chrome, press Advanced and then Proceed. In Safari, press Show Details and then visit this website." }),
];

export function invitation(state) {
  return h("section.card.invitation", { "data-key": "invitation" }, h("h2", "Join on your own device"),
    state.invitation
      ? [code(state), h("p.link", state.invitation), h("p", "Whoever is on this network and has the link can join."), state.warns && warning()]
      : h("p", "Only this machine can reach the page. To give each player a seat on a phone, start the narrator with ", h("code", "--share"), "."));
}

function links(state) {
  return h("section.card.links", { "data-key": "links" }, h("h2", "A television's link"),
    h("p.link", state.television),
    h("p", "It needs no certificate. It can only watch, and is sent no secret."),
    state.host && h("details", { "data-key": state.television },
      h("summary", "Revoke the links"),
      h("p", "Both links stop working, and every other device loses its seat. Everyone must scan the new code."),
      h("button.plain", { type: "button", "data-post": "revoke" }, "Replace the links")));
}

export function seats(state) {
  return h("div.sheets", { "data-key": "seating" }, state.plays && seatList(state), invitation(state), state.television && links(state));
}

export function whispers(state) {
  const notes = state.whispers.map((text) => h("p", text));
  // Whoever listens to her notes may not see a neighbour reading them.
  const folded = state.sound && state.sound.earpiece;
  return state.whispers.length > 0 && h("section.card.whisper",
    h("h2", "For your eyes alone"),
    folded ? h("details", h("summary", "Show it on this screen"), notes) : notes,
    h("button.plain", { type: "button", "data-post": "burn" }, "Burn this note"));
}
