// The connection to the narrator.
const RETRY_MS = 1500;
// The narrator answers a waiting page every five seconds, even if nothing has changed.
const PATIENCE_MS = 9000;
const LOST = "The narrator cannot be reached. The game is saved, and this page will catch up by itself.";
const UNANSWERED = "The narrator cannot be reached. Look at the conversation before you try again.";
const UNDRAWN = "This page is out of touch with the game, and is trying again.";

let [waiting, stale, replies] = [new AbortController(), true, 0];

async function request(path, options, controller) {
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...options, signal: controller.signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to the reason for a refusal, or to "" when it was taken. */
export async function post(path, body = {}) {
  const [before, controller] = [replies, new AbortController()];
  const answer = await request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }, controller);
  if (answer) return answer.ok ? "" : answer.text;
  // In typed play a long reply is spoken to its end before the request is answered.
  return controller.signal.aborted && replies > before ? "" : UNANSWERED;
}

/** Stops waiting for a change, and asks for the state as it is. */
export function askAgain() {
  stale = true;
  waiting.abort();
}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const visibilityChange = () => new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Calls `draw` with each new state, and `report` when this page falls out of touch or catches up. */
export async function follow(query, draw, report) {
  let [version, run, caption, failing] = [0, "", 0, ""];
  // A browser has few connections to one host, and a phone that wakes must not trust an old one.
  document.addEventListener("visibilitychange", askAgain);

  async function take(text, known) {
    let state;
    try {
      state = JSON.parse(text);
      if (state.version !== known || state.run !== run) await draw(state);
    } catch (error) {
      console.error(error);
      return UNDRAWN;
    }
    caption = Math.max(run === state.run ? caption : 0, ...state.captions.map(({ id }) => id));
    replies += state.captions.filter(({ narrator }) => narrator).length;
    ({ version, run } = state);
    return "";
  }

  for (;;) {
    while (document.hidden && version) await visibilityChange();
    const known = stale || failing ? 0 : version;
    [waiting, stale] = [new AbortController(), false];
    const answer = await request(`state?after=${known}&run=${run}&caption=${caption}${query()}`, {}, waiting);
    if (stale) continue;
    const trouble = !answer ? LOST : answer.ok ? await take(answer.text, known) : answer.text;
    if (failing !== trouble) report((failing = trouble));
    if (failing) await sleep(RETRY_MS);
  }
}
