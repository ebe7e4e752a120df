// The log grows only at its end, so that a screen reader reads each caption once.
import { h } from "./dom.js";

const NEAR_THE_END_PX = 24;

export class Captions {
  #live = true;
  #loaded = false;
  #top = 0;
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

  add({ captions, withdrawn, run }) {
    for (const id of withdrawn) this.log.querySelector(`[data-caption="${run} ${id}"]`)?.remove();
    this.log.append(...captions.map(({ id, speaker, text, narrator }) =>
      h(narrator ? "p.narrator" : "p", { "data-caption": `${run} ${id}` }, h("b", `${speaker}: `), text)));
    while (this.following && this.log.children.length > this.most) this.log.firstChild.remove();
    if (this.following) this.toTheEnd();
    // What was said before the page opened is there to read, but is not announced.
    if (!this.#loaded) setTimeout(() => ((this.#loaded = true), (this.announced = this.#live)), 100);
  }

  toTheEnd() {
    this.following = true;
    this.log.scrollTop = this.log.scrollHeight;
    this.#top = this.log.scrollTop;
  }
}
