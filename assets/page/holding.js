// Buttons that are held down. A tap, which is all that some hands and screen readers can do, holds one until the next.
const TAP_MS = 350;
// The last syllable is often still being said as the finger lifts.
const TAIL_MS = 300;
const LONGEST_MS = 28000;
const KEYS = [" ", "Enter"];

/** Calls `change` with the `data-hold` of the button that is held, or null. Returns a function that lets go. */
export function listenForHolds(within, change) {
  let [held, pressedAt, releasedAt, timer] = [null, 0, 0, null];
  const holdOf = ({ target }) => (target.closest("[data-hold]") || { dataset: {} }).dataset.hold;

  function hold(name) {
    clearTimeout(timer);
    change((held = name));
    if (!name) pressedAt = 0;
  }

  function letGoAfter(ms) {
    clearTimeout(timer);
    timer = setTimeout(hold, ms, null);
  }

  function press(name) {
    if (held === name && Date.now() - releasedAt > TAIL_MS) return letGoAfter(TAIL_MS);
    hold(name);
    pressedAt = Date.now();
  }

  function release(event) {
    if (!pressedAt && !holdOf(event)) return; // it was another button
    const tapped = Date.now() - pressedAt < TAP_MS && event.type !== "pointercancel";
    if (pressedAt) letGoAfter(tapped ? LONGEST_MS : TAIL_MS);
    [pressedAt, releasedAt] = [0, Date.now()];
  }

  within.addEventListener("pointerdown", (event) => holdOf(event) && event.button === 0 && press(holdOf(event)));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release);
  within.addEventListener("keydown", (event) => {
    if (!holdOf(event) || !KEYS.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) press(holdOf(event));
  });
  addEventListener("keyup", (event) => KEYS.includes(event.key) && release(event));
  within.addEventListener("click", (event) => {
    if (!holdOf(event) || Date.now() - releasedAt < TAIL_MS) return;
    press(holdOf(event)); // a screen reader may send the click alone
    release(event);
  });
  within.addEventListener("contextmenu", (event) => holdOf(event) && event.preventDefault());
  addEventListener("blur", () => held && hold(null));
  return () => hold(null);
}
