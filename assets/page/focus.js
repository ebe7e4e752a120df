// When the control that has the focus goes, the keyboard carries on from the nearest thing that is left.
import { byId } from "./dom.js";

export const ownQuestionCard = () => document.querySelector(".question.own");

/** Call it before the page changes, and what it returns afterwards. */
export function holdFocus() {
  const focused = document.activeElement;
  const [card, inView] = [focused.closest("section.card"), focused.closest("#view")];
  return () => {
    if (focused === document.body || document.activeElement !== document.body) return;
    const home = inView || byId("actions");
    const next = (!inView && ownQuestionCard()) || (card && card.isConnected ? card : home.querySelector(".card"));
    const target = focused.isConnected && focused.offsetParent ? focused : (next && next.querySelector("h2")) || home;
    if (target !== focused) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  };
}
