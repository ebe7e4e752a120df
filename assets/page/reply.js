// Repeats the narrator's reply at the foot of the screen, while the conversation does not show it whole.
import { byId, h, patch } from "./dom.js";

const [strip, log] = [byId("reply"), byId("captions")];
let repeated = [];

function isInView(caption) {
  const [own, frame] = [caption.getBoundingClientRect(), log.getBoundingClientRect()];
  return own.top >= Math.max(frame.top, 0) - 1 && own.bottom <= Math.min(frame.bottom, innerHeight) + 1;
}

export function repeatIfUnseen(captions) {
  repeated = captions.every(isInView) ? [] : captions;
  patch(byId("reply-words"), repeated.map((caption) => h("p", caption.textContent)));
  strip.hidden = repeated.length === 0;
  byId("reply-words").scrollTop = 0;
}

export function uncoverFocus() {
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const covered = !strip.hidden && top < innerHeight && bottom > strip.getBoundingClientRect().top;
  if (covered && focused.matches("main button, main input, main summary")) focused.scrollIntoView({ block: "nearest" });
}

addEventListener("scroll", () => repeated.length > 0 && repeated.every(isInView) && repeatIfUnseen([]), true);
byId("reply-read").addEventListener("click", () => {
  repeatIfUnseen([]);
  byId("actions").focus({ preventScroll: true });
});
