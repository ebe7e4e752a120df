// Turns clicks and forms into requests, each exactly once.
import { offersOf } from "./actions.js";
import { byId, h, patch } from "./dom.js";
import { holdFocus } from "./focus.js";
import { fields, narrow, valuesOf } from "./forms.js";
import { post } from "./link.js";

// Longer than the gap in a double tap, which does not always say that it is one.
const REST_MS = 400;

export function listenForPresses(current, report) {
  const dialog = byId("dialog");
  const resting = new Set();
  let [inDialog, restoreFocus] = [null, null];
  const offerOf = (element) => (dialog.contains(element) ? inDialog : offersOf(current()).find(({ id }) => id === element.dataset.offer));
  const markResting = () => resting.forEach((element) => element.setAttribute("aria-disabled", "true"));

  async function send(element, path, body) {
    resting.add(element);
    markResting();
    const rested = new Promise((resolve) => setTimeout(resolve, REST_MS));
    const refusal = await post(path, body);
    rested.then(() => (resting.delete(element), element.removeAttribute("aria-disabled")));
    return refusal;
  }

  function open(offer) {
    [inDialog, restoreFocus] = [offer, holdFocus()];
    const mending = offer.blanks.length === 1 && offer.blanks[0].label === offer.label;
    patch(dialog);
    dialog.append(h("form", { id: "move", "data-offer": offer.id },
      h("h2", { id: "dialog-title" }, offer.label),
      h("div.fields", fields(offer, "move", !current().seat)),
      offer.warning && h("p", offer.warning),
      h("p.refusal", { role: "alert" }),
      h("div.buttons", h("button.primary", mending ? "Save" : offer.label), h("button.plain", { type: "button", "data-close": true }, "Cancel"))));
    dialog.showModal();
    if (offer.warning) dialog.querySelector("[data-close]").focus();
  }

  // The button that opened it may have gone since.
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    if (dialog.contains(document.activeElement)) document.activeElement.blur();
    restoreFocus();
  });

  // The second click of a pair may land on whatever has taken the first one's place.
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if (event.detail > 1 || resting.has(button)) return event.preventDefault();
    if ("close" in button.dataset) dialog.close();
    else if (button.dataset.post) report(await send(button, button.dataset.post, { seat: button.dataset.seat }));
    else if (button.dataset.offer && button.hasAttribute("aria-haspopup")) open(offerOf(button));
    else if (button.dataset.offer) report(await send(button, "press", { offer: button.dataset.offer }));
  });
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  document.addEventListener("change", ({ target }) => {
    if (target.type === "radio") narrow(target.form, offerOf(target.form), !current().seat);
  });

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.dataset.offer) return;
    event.preventDefault();
    const submit = form.querySelector("button.primary");
    const body = { offer: form.dataset.offer, values: valuesOf(form, offerOf(form)) };
    const modal = dialog.contains(form);
    if (modal) dialog.close(); // first, or a screen reader would miss the reply behind it
    const refusal = await send(submit, "press", body);
    if (!refusal) form.reset(); // a secret must not stay in the page
    if (!form.isConnected) return report(refusal);
    if (modal && refusal && !dialog.open) dialog.showModal();
    form.querySelector(".refusal").textContent = refusal;
    if (refusal) form.querySelector(".refusal").scrollIntoView({ block: "nearest" });
  });

  return markResting;
}
