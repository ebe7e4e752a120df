// Shows what does not fit in a pane a page at a time, by hiding the rest.
import { h } from "./dom.js";

const KEPT_WHOLE = ".card, .baize, .ladder, dl > div, li, p, dd, span";
// These are shown on every page that has something of theirs.
const HEADINGS = "h2, h3, dt, b, svg, .who, .unseen, [aria-hidden]";
const ROOM_FOR_HEADINGS = 0.8;
const PIECES = /\S{1,40}\s*|\s+/g;
const SHORTEST_MS = 6000;
const MS_A_WORD = 250;

export const overflows = (pane) => pane.scrollHeight > pane.clientHeight + 1;

function inWords(text) {
  const words = text.data.match(PIECES).map((word) => h("span", word));
  text.replaceWith(...words);
  return words;
}

/** The largest parts that a page has room for. Those that had to be opened are added to `opened`. */
function partsOf(element, room, opened) {
  return [...element.childNodes].flatMap((node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? inWords(node) : [];
    if (node.hidden || node.matches(HEADINGS)) return [];
    if (node.matches(KEPT_WHOLE) && node.getBoundingClientRect().height <= room) return [node];
    opened.push(node);
    return partsOf(node, room, opened);
  });
}

function show({ parts, opened }, page) {
  const shown = new Set(page);
  for (const part of parts) part.hidden = !shown.has(part);
  for (const holder of opened) holder.hidden = !page.some((part) => holder.contains(part));
}

function paginated(pane) {
  pane.dataset.page = ""; // the number takes some room
  const book = { pane, opened: [], pages: [] };
  book.parts = partsOf(pane, pane.clientHeight * ROOM_FOR_HEADINGS, book.opened);
  for (const holder of book.opened) holder.classList.add("opened");
  for (let rest = book.parts; rest.length > 0; ) {
    show(book, rest);
    const foot = pane.getBoundingClientRect().bottom - parseFloat(getComputedStyle(pane).paddingBottom);
    const over = rest.findIndex((part) => part.getBoundingClientRect().bottom > foot + 1);
    let count = over < 0 ? rest.length : Math.max(over, 1);
    while ((show(book, rest.slice(0, count)), count > 1 && overflows(pane))) count--;
    book.pages.push(rest.slice(0, count));
    rest = rest.slice(count);
  }
  return book;
}

export class Pages {
  #books = [];
  #turns = 0;
  #timer = null;

  /** Shows everything again, so that it can be measured or changed. */
  clear() {
    for (const book of this.#books.splice(0)) {
      show(book, book.parts);
      for (const holder of book.opened) holder.classList.remove("opened");
      delete book.pane.dataset.page;
    }
  }

  /** It goes on from the page that it had reached, so that a busy table still sees the last. */
  lay(panes) {
    this.#books = panes.filter(overflows).map(paginated).filter(({ pages }) => pages.length > 0);
    this.turnTo(this.#turns, this.#timer === null);
  }

  turn(by = 1) {
    this.turnTo(Math.max(0, this.#turns + by));
  }

  turnTo(turns, waitsAfresh = true) {
    this.#turns = this.#books.length > 0 ? turns : 0;
    let words = 0;
    for (const book of this.#books) {
      const number = turns % book.pages.length;
      show(book, book.pages[number]);
      book.pane.dataset.page = book.pages.length > 1 ? `${number + 1} of ${book.pages.length}` : "";
      words += book.pages[number].map((part) => part.textContent).join(" ").split(/\s+/).length;
    }
    if (!waitsAfresh) return;
    clearTimeout(this.#timer);
    this.#timer = this.#books.length > 0 ? setTimeout(() => this.turn(), Math.max(SHORTEST_MS, words * MS_A_WORD)) : null;
  }
}
