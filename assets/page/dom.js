// Everything from the table is set as text, never as markup.
export const byId = (id) => document.getElementById(id);

function filled(made, parts) {
  for (const part of parts.flat(Infinity)) {
    if (part === null || part === undefined || part === false || part === "") continue;
    if (part.constructor !== Object) made.append(part);
    else {
      for (const [name, value] of Object.entries(part)) {
        if (value !== false && value !== null && value !== undefined) made.setAttribute(name, value === true ? "" : value);
      }
    }
  }
  return made;
}

function maker(create) {
  return (selector, ...parts) => {
    const [tag, ...classes] = selector.split(".").filter(Boolean);
    return filled(create(tag), [classes.length > 0 && { class: classes.join(" ") }, parts]);
  };
}

/** h("p.note", {id: "x"}, "text", child): a plain object among the parts holds attributes. */
export const h = maker((tag) => document.createElement(tag));
export const svg = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

export const DECORATION = { "aria-hidden": "true" };
export const unseen = (text) => h("span.unseen", text);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const identity = (node) => `${node.nodeName} ${(node.dataset && node.dataset.key) || ""}`;

/** Changes only what differs, so that focus, half-typed words and a screen reader's place survive. */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = [...filled(new DocumentFragment(), children).childNodes].map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : updated(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, index) => {
    // Moving a node takes the focus out of it, so the others are moved instead.
    if (node.contains(document.activeElement)) while (parent.childNodes[index] !== node) parent.append(parent.childNodes[index]);
    else if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] || null);
  });
}

const SET_IN_USE = ["open", "tabindex"];

function updated(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType === Node.TEXT_NODE) return Object.assign(old, { data: fresh.data });
  if (old.matches(".refusal")) return old; // it is no part of the state
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !SET_IN_USE.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  return old;
}
