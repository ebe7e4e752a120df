// The log grows only at its end, so that a screen reader reads each caption once.
import { h } from "./dom.js";
import { askAgain } from "./link.js";
import { prefer, preferred } from "./preferences.js";

const NEAR_THE_END_PX = 24;

export class Captions {
  #live = true;
  #loaded = false;
  #top = 0;
  #talk = preferred("talk", false);
  following = true;

  constructor(log, most, onFollowing = () => {}) {
    Object.assign(this, { log, most });
    // Only the reader's own move upwards stops it. A long caption or a resize does not.
    log.addEventListener("scroll", () => {
      if (log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX) this.following = true;
      else if (log.scrollTop < this.#top) this.following = false;
      this.#top = log.scrollTop;
      onFollowing(this.following);
    });
    new ResizeObserver(() => this.following && this.toTheEnd()).observe(log);
  }

  set announced(live) {
    this.#live = live;
    if (this.#loaded) this.log.setAttribute("aria-live", live ? "polite" : "off");
  }

  /** The table's talk is sent only to a device that asks for it. */
  get query() {
    return this.#talk ? "&talk" : "";
  }

  switchTalkWith(checkbox) {
    checkbox.checked = this.#talk;
    checkbox.addEventListener("change", () => {
      prefer("talk", (this.#talk = checkbox.checked));
      for (const caption of this.log.querySelectorAll(".overheard")) caption.remove();
      askAgain();
    });
  }

  /** Returns the narrator's new ones. */
  add({ captions, withdrawn, run }) {
    const shown = new Map([...this.log.children].map((caption) => [caption.dataset.caption, caption]));
    for (const id of withdrawn) if (shown.has(`${run} ${id}`)) shown.get(`${run} ${id}`).remove();
    const added = captions.filter(({ id }) => !shown.has(`${run} ${id}`)).map(({ id, speaker, text, narrator, talk }) =>
      h(narrator ? "p.narrator" : talk ? "p.overheard" : "p", { "data-caption": `${run} ${id}` }, h("b", `${speaker}: `), text));
    this.log.append(...added);
    while (this.following && this.log.children.length > this.most) this.log.firstChild.remove();
    if (this.following) this.toTheEnd();
    // What was said before the page opened is there to read, but is not announced.
    if (!this.#loaded) setTimeout(() => ((this.#loaded = true), (this.announced = this.#live)), 100);
    return added.filter((caption) => caption.matches(".narrator"));
  }

  toTheEnd() {
    this.following = true;
    this.log.scrollTop = this.log.scrollHeight;
    this.#top = this.log.scrollTop;
  }
}
