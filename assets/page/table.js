// The table page, and a player's seat.
import { actions } from "./actions.js";
import { boards, drawHeading } from "./board.js";
import { Captions } from "./captions.js";
import { byId, h, patch } from "./dom.js";
import { holdFocus, ownQuestionCard } from "./focus.js";
import { follow, post } from "./link.js";
import { applyLargeMode, prefer, preferred } from "./preferences.js";
import { listenForPresses } from "./pressing.js";
import { repeatIfUnseen, uncoverFocus } from "./reply.js";
import { invitation, seatList, seats, whispers } from "./seats.js";
import { sheet, sheets } from "./sheets.js";
import { drawSound } from "./sound.js";

const MOST_CAPTIONS = 200;
const MOST_REPEATED = 2;
const captions = new Captions(byId("captions"), MOST_CAPTIONS, (following) => (byId("latest").hidden = following));
const report = (trouble) => (byId("trouble").textContent = trouble);
let state = null;
const markResting = listenForPresses(() => state, report);

const VIEWS = {
  async table() {
    const own = state.sheets.find(({ who }) => who !== null && who === state.seat);
    const inviting = state.host && state.invitation && !state.seats.some(({ taken }) => taken);
    const growing = state.gathering && state.cast.length > 0 && sheets(state);
    return [growing, await boards(state), !growing && own && sheet(own, state), inviting && invitation(state)];
  },
  sheets: () => sheets(state),
  seats: () => seats(state),
};

async function drawView() {
  const name = Object.keys(VIEWS).find((view) => location.hash === `#${view}`) || "table";
  for (const link of document.querySelectorAll("[data-view]")) link.setAttribute("aria-current", link.dataset.view === name && "page");
  patch(byId("view"), await VIEWS[name]());
}

const textOf = (question) => question && question.text;
const firstQuestion = (one) => one && textOf(one.questions[0]);
const ownQuestion = ({ questions }) => textOf(questions.find(({ answers }) => answers.length > 0));

function drawTypedLine(before) {
  byId("typed").hidden = !state.plays;
  byId("speaker-field").hidden = Boolean(state.seat);
  patch(byId("speaker"), h("option", { value: "" }, "Anyone"), state.speakers.map((name) => h("option", { value: name, "data-key": name }, name)));
  // A number then counts for whoever is asked, and not twice for whoever was chosen.
  if (state.secret && firstQuestion(state) !== firstQuestion(before)) byId("speaker").value = "";
  // Words that were typed unseen must not appear when another device ends the secret.
  if (before && before.secret && !state.secret) byId("words").value = "";
  byId("words").type = state.secret ? "password" : "text";
  byId("words").labels[0].textContent = state.secret ? "Type it unseen" : "Type a move";
}

async function draw(fresh) {
  const [before, restoreFocus] = [state, holdFocus()];
  state = fresh;
  if (state.captions.length > 0) report("");
  drawHeading(byId("heading"), state);
  drawTypedLine(before);
  drawSound(state);
  patch(byId("welcome"), !state.plays && seatList(state));
  patch(byId("whispers"), whispers(state));
  patch(byId("actions"), actions(state));
  byId("talk-field").hidden = !state.hears_talk;
  await drawView();
  const replies = captions.add(state);
  markResting();
  restoreFocus();
  if (!before) return;
  const news = newsSince(before);
  if (news) news.scrollIntoView({ block: "nearest" });
  if (replies.length > 0) repeatIfUnseen(replies.slice(-MOST_REPEATED));
  if (replies.length > 0 && !news) uncoverFocus();
}

// On a phone, what is new for this player may be a screen or two away.
function newsSince(before) {
  const typing = document.activeElement.matches("main input, main textarea") || byId("dialog").open;
  if (state.whispers.length > before.whispers.length) return byId("whispers");
  return !typing && ownQuestion(state) !== ownQuestion(before) && ownQuestionCard();
}

byId("typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [text, secret] = [byId("words").value, state.secret];
  byId("words").value = "";
  captions.toTheEnd();
  const refusal = await post("say", { text, speaker: byId("speaker").value });
  if (refusal && !secret && !byId("words").value) byId("words").value = text;
  report(refusal);
});

addEventListener("hashchange", async () => {
  await drawView();
  byId("view").focus({ preventScroll: true });
  if (byId("view").offsetTop > byId("actions").offsetTop) byId("view").scrollIntoView(); // one column
});

byId("latest").addEventListener("click", () => (captions.toTheEnd(), byId("captions").focus()));

let large = applyLargeMode();
byId("large").setAttribute("aria-pressed", large);
byId("large").addEventListener("click", () => {
  const following = captions.following;
  byId("large").setAttribute("aria-pressed", (large = applyLargeMode(!large)));
  prefer("high-contrast", large);
  if (following) captions.toTheEnd();
});

captions.announced = byId("announce").checked = preferred("announce", true);
byId("announce").addEventListener("change", ({ target }) => prefer("announce", (captions.announced = target.checked)));

captions.switchTalkWith(byId("talk"));

follow(() => captions.query, draw, (trouble) => {
  report(trouble);
  if (state) drawHeading(byId("heading"), state, trouble);
});
