// The television: the state as large as will fit, and in pages where even the least type will not.
import { boards, drawHeading } from "./board.js";
import { Captions } from "./captions.js";
import { byId, h, patch } from "./dom.js";
import { follow } from "./link.js";
import { Pages, overflows } from "./pages.js";
import { applyLargeMode } from "./preferences.js";
import { code } from "./seats.js";

const MOST_CAPTIONS = 6;
// The last of each is the least that tv.css allows.
const BOARD_SCALES = [1.2, 1.1, 1, 0.93, 0.86, 0];
const CAPTION_SCALES = [1, 0.85, 0.75, 0];
const GROW_AFTER_MS = 2000;
const TURNS = { ArrowRight: 1, ArrowLeft: -1 };
const [view, log] = [byId("view"), byId("captions")];
const captions = new Captions(log, MOST_CAPTIONS);
const [boardPages, captionPages] = [new Pages(), new Pages()];
let [state, scale, growing, newest] = [null, BOARD_SCALES[0], null, null];

function shrink(element, scales, panes) {
  const fits = (one) => ((element.style.fontSize = `max(${one}em, var(--least))`), !panes.some(overflows));
  return scales.find(fits) || 0;
}

// A part of the board that names no pane of its own is one.
const boardPanes = () => [...view.querySelectorAll(".paged, .boards > *")].filter((one) => !one.querySelector(".paged"));

function fitBoard(largest) {
  boardPages.clear();
  scale = shrink(view, BOARD_SCALES.filter((one) => one <= largest), boardPanes());
  boardPages.lay([...boardPanes(), byId("asking"), ...document.querySelectorAll(".now")]);
}

// The newest caption is always whole, if need be in pages. An older one is shown whole, or not at all.
function fitCaptions() {
  captionPages.clear();
  const older = [...log.children].reverse();
  const last = older.shift();
  for (const caption of log.children) caption.hidden = caption !== last;
  shrink(log, CAPTION_SCALES, [log]);
  for (const caption of older) {
    caption.hidden = false;
    if ((caption.hidden = overflows(log))) break;
  }
  captionPages.lay([log]);
  if (newest !== last) captionPages.turnTo(0);
  newest = last;
}

async function draw(fresh) {
  const drawn = await boards((state = fresh));
  boardPages.clear();
  drawHeading(byId("heading"), state);
  byId("talk-field").hidden = !state.hears_talk;
  patch(byId("asking"), state.questions.map(({ text }) => h("p.asking", text)));
  patch(byId("invitation"), state.invitation && state.seats.some(({ taken }) => !taken) && [code(state), h("p", "Scan for a seat")]);
  patch(view, drawn);
  captions.add(state);
  // Trying every size is slow, so the board is left to grow until play has paused.
  fitBoard(scale);
  clearTimeout(growing);
  growing = setTimeout(fitBoard, GROW_AFTER_MS, Infinity);
  fitCaptions();
}

function report(trouble) {
  byId("trouble").textContent = trouble;
  if (!state) return;
  boardPages.clear();
  drawHeading(byId("heading"), state, trouble);
  fitBoard(Infinity);
  fitCaptions();
}

applyLargeMode();
captions.switchTalkWith(byId("talk"));
addEventListener("resize", () => report(byId("trouble").textContent));
addEventListener("keydown", ({ key }) => key in TURNS && [boardPages, captionPages].forEach((pages) => pages.turn(TURNS[key])));
follow(() => `&tv${captions.query}`, draw, report);
