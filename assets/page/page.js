// Everything from the table is set as text, never as markup.
const byId = (id) => document.getElementById(id);
const SVG = "http://www.w3.org/2000/svg";

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// The list beside the map says all that the map does, so screen readers skip the drawing.
function drawMap(links) {
  const names = [...new Set(links.flat())];
  const place = (name) => {
    const angle = (2 * Math.PI * (names.indexOf(name) + 0.5)) / names.length;
    return [250 + 170 * Math.sin(angle), 135 - 112 * Math.cos(angle)];
  };
  const head = shape("marker", { id: "head", viewBox: "0 0 8 8", refX: 4, refY: 4, markerWidth: 8, markerHeight: 8, orient: "auto" },
    shape("path", { d: "M0 0 8 4 0 8z" }));
  const arrows = links.map(([from, to]) => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const bend = `${0.45 * x1 + 0.55 * x2 + (y2 - y1) / 25},${0.45 * y1 + 0.55 * y2 - (x2 - x1) / 25}`;
    return shape("polyline", { points: `${x1},${y1} ${bend} ${x2},${y2}`, "marker-mid": "url(#head)" });
  });
  const labels = names.map((name) => shape("text", { x: place(name)[0], y: place(name)[1] + 5 }, name));
  return shape("svg", { viewBox: "0 0 500 270", "aria-hidden": "true" }, head, ...arrows, ...labels);
}

function drawCard(card) {
  const rows = card.rows.map(([heading, text]) => element("div", element("dt", heading), element("dd", text)));
  const section = element("section", element("h2", card.title));
  if (card.links.length) {
    section.className = "map";
    section.append(drawMap(card.links));
  }
  section.append(element("dl", ...rows));
  return section;
}

// Redrawing what has not changed would move a screen reader's place and close an open list.
const drawn = new Map();
function whenChanged(key, value, draw) {
  const text = JSON.stringify(value);
  if (drawn.get(key) !== text) draw(value);
  drawn.set(key, text);
}

let lastCaption = 0;
function addCaptions(captions) {
  const log = byId("captions");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (captions.length && captions.at(-1).id < lastCaption) lastCaption = 0; // Narrator was restarted
  for (const caption of captions.filter(({ id }) => id > lastCaption)) {
    const entry = element("p", element("b", `${caption.speaker}: `), caption.text);
    entry.className = caption.narrator ? "narrator" : "";
    log.append(entry);
    lastCaption = caption.id;
  }
  while (log.children.length > 200) log.firstChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

function draw(view) {
  byId("title").textContent = view.title;
  document.title = `${view.title}: Narrator`;
  whenChanged("notice", view.paused ? "Paused. Say or type “Narrator, resume”." : "", (text) => (byId("notice").textContent = text));
  byId("mute").hidden = !view.can_mute;
  byId("words").type = view.secret ? "password" : "text";
  byId("words-label").textContent = view.secret ? "Type your secret number" : "Type a move";
  addCaptions(view.captions);
  whenChanged("cards", view.cards, (cards) => byId("cards").replaceChildren(...cards.map(drawCard)));
  whenChanged("speakers", view.speakers, (names) => {
    const chosen = byId("speaker").value;
    byId("speaker").replaceChildren(new Option("Anyone", ""), ...names.map((name) => new Option(name, name, false, name === chosen)));
  });
}

function lost() {
  whenChanged("notice", "The narrator is not running. The game is saved.", (text) => (byId("notice").textContent = text));
}

async function post(path, body) {
  try {
    const response = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    return response.ok;
  } catch {
    lost();
    return false;
  }
}

function say(words) {
  const speaker = byId("speaker").value;
  return post("say", { text: speaker ? `${speaker}: ${words}` : words });
}

function setContrast(high) {
  document.documentElement.classList.toggle("high-contrast", high);
  byId("contrast").setAttribute("aria-pressed", high);
  localStorage.setItem("high-contrast", high);
  byId("captions").scrollTop = byId("captions").scrollHeight;
}

byId("move").addEventListener("submit", async (event) => {
  event.preventDefault();
  const words = byId("words").value;
  byId("words").value = ""; // at once, or a secret would show when the box is unmasked
  if (!(await say(words))) byId("words").value = words;
});
for (const button of document.querySelectorAll("[data-says]")) button.addEventListener("click", () => say(button.dataset.says));
byId("mute").addEventListener("click", () => post("mute", {}));
byId("contrast").addEventListener("click", () => setContrast(byId("contrast").getAttribute("aria-pressed") !== "true"));
setContrast((localStorage.getItem("high-contrast") ?? String(matchMedia("(prefers-contrast: more)").matches)) === "true");

for (let version = 0; ; ) {
  try {
    const view = await (await fetch(`state?after=${version}`)).json();
    if (view.version) draw(view);
    version = view.version;
  } catch {
    lost();
    version = 0;
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
}
