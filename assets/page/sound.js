// This device as a microphone, a loudspeaker or an earpiece: its switches, and the sign that it is live.
import { soundPath } from "./carrier.js";
import { DECORATION, byId, h, patch } from "./dom.js";
import { listenForHolds } from "./holding.js";
import { post } from "./link.js";
import { Loudspeaker } from "./loudspeaker.js";
import { Microphone } from "./microphone.js";
import { prefer, preferred } from "./preferences.js";

const LIVE = "● Live: ";
const GLANCE_MS = 1000;
const { wakeLock } = navigator; // an old browser has none
const on = { microphone: false, loudspeaker: false };
const troubles = { microphone: "", loudspeaker: "" };
const parts = { microphone: new Microphone(reporter("microphone")), loudspeaker: new Loudspeaker(reporter("loudspeaker")) };
let [state, byHand, held, refusal, awake] = [null, preferred("hold-to-talk", false), null, "", null];
let switching = Promise.resolve();
const letGo = listenForHolds(byId("live"), (name) => ((held = name), draw()));

function reporter(name) {
  return ({ trouble = "", over }) => {
    if (!on[name] || (troubles[name] === trouble && !over)) return;
    troubles[name] = trouble;
    if (over) switchOff(trouble);
    else draw();
  };
}

// In turn, so that the narrator never ends up with an older setting than this page has.
function inTurn(step) {
  switching = switching.then(step).catch(console.error).then(draw);
}

function switchOn(name) {
  const opening = parts[name].open();
  on[name] = null;
  inTurn(async () => {
    const why = await opening;
    if (on[name] === false) return parts[name].close();
    refusal = why || (await post(soundPath(""), { microphone: Boolean(on.microphone), loudspeaker: Boolean(on.loudspeaker), [name]: true }));
    [on[name], troubles[name]] = [!refusal && on[name] === null, ""];
    if (!on[name]) parts[name].close();
    else if (name === "loudspeaker") parts.loudspeaker.follow();
  });
}

function switchOff(why, names = Object.keys(on)) {
  const closing = names.map((name) => ((on[name] = false), parts[name].close()));
  refusal = why;
  letGo();
  inTurn(async () => {
    await Promise.all(closing);
    await post(soundPath(""), { microphone: Boolean(on.microphone), loudspeaker: Boolean(on.loudspeaker) });
  });
}

// A locked phone stops recording. The browser lets go of the lock whenever the page is hidden.
function keepAwake() {
  const wanted = Boolean(on.microphone || on.loudspeaker) && !document.hidden;
  if (!wakeLock || wanted === Boolean(awake)) return;
  if (awake) awake.then((lock) => lock && lock.release());
  awake = wanted ? wakeLock.request("screen").catch(() => null) : null;
}

function sign(to) {
  const trouble = troubles.microphone || (parts.microphone.stalled && "The phone has stopped it. Tap here.");
  if (!to) return "Microphone ready. Nothing is being sent.";
  if (trouble) return `Microphone on, but not heard. ${trouble}`;
  if (state.hearing === "muted") return "Microphone on, but the table is muted.";
  return to === "narrator" ? "Live: whisper to the narrator." : "Microphone live.";
}

const holdButton = (name, label) => h("button", { type: "button", "data-key": name, "data-hold": name, "aria-pressed": String(held === name) }, label);
const toggle = (name, pressed, label) => h("button", { type: "button", "data-key": name, "data-switch": name, "aria-pressed": String(Boolean(pressed)) }, label);

function bar(to) {
  return h(`section.live.${to ? "sending" : "ready"}`, { "aria-label": "This device's microphone" },
    // While a button is held, a screen reader's voice would be sent too.
    h("p", { role: "status", "aria-live": held ? "off" : "polite" }, h("i", DECORATION), sign(to)),
    h("div.buttons",
      byHand && holdButton("table", "Hold to talk"),
      state.seat && holdButton("narrator", "Hold to whisper"),
      h("button", { type: "button", "data-key": "off", "data-switch": "microphone" }, "Switch off")),
    state.sound.aside && h("p.aside", { role: "alert" }, state.sound.aside));
}

function switches() {
  const ears = on.loudspeaker && state.seat;
  return h("section.card", h("h2", state.seat ? "Your own sound" : "The table's sound"),
    h("p", state.seat
      ? "The microphone tells the narrator that it is you who speaks. With earphones in, the earpiece tells you your secrets and answers."
      : "With no seat, this device can lie in the middle and hear and speak for the whole table."),
    h("div.buttons",
      toggle("microphone", on.microphone, "Microphone"),
      toggle("hand", byHand, "Only while held"),
      toggle("loudspeaker", on.loudspeaker, state.seat ? "Earpiece" : "Loudspeaker"),
      ears && state.whispers.length > 0 && h("button", { type: "button", "data-key": "notes", "data-post": soundPath("/notes") }, "Read me my notes"),
      ears && h("button", { type: "button", "data-key": "hush", "data-post": soundPath("/hush") }, "Hush the earpiece")),
    (on.microphone || on.loudspeaker) && !wakeLock && h("small", "This browser cannot keep the screen awake. Set the phone not to lock itself."),
    h("p.why", { role: "alert" }, refusal || (on.loudspeaker && troubles.loudspeaker)));
}

function draw() {
  const to = on.microphone ? held || (byHand ? null : "table") : null;
  parts.microphone.sendTo(to);
  patch(byId("live"), on.microphone ? bar(to) : refusal && h("p.live.ready", { "data-switch": "noted" }, "Sound is off. ", refusal));
  patch(byId("sound"), state && state.sound && switches());
  document.documentElement.classList.toggle("listening", Boolean(on.microphone));
  document.documentElement.classList.toggle("sending", Boolean(to));
  document.title = (to ? LIVE : "") + document.title.replace(LIVE, "");
  keepAwake();
}

/** Sound never starts by itself, and it stops when this device's place at the table changes. */
export function drawSound(fresh) {
  const before = state;
  const changed = before && (before.run !== fresh.run || before.seat !== fresh.seat || fresh.hearing === "stopped");
  if (changed && Object.values(on).some((one) => one !== false)) {
    switchOff(before.seat === fresh.seat ? "The narrator has stopped." : "This device's seat has changed.");
  }
  state = fresh;
  draw();
}

document.addEventListener("click", ({ target }) => {
  Object.values(parts).forEach((part) => part.wake());
  const name = (target.closest("[data-switch]") || { dataset: {} }).dataset.switch;
  if (!name) return;
  refusal = "";
  if (name === "hand") prefer("hold-to-talk", (byHand = !byHand));
  else if (on[name] === false) switchOn(name);
  else if (on[name]) switchOff("", [name]);
  draw();
});
document.addEventListener("visibilitychange", () => (Object.values(parts).forEach((part) => part.wake()), draw()));
setInterval(() => on.microphone && draw(), GLANCE_MS);
