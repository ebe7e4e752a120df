// An offer's blanks as a form. Each choice shows only the options that the earlier ones leave legal.
import { h, patch } from "./dom.js";

const SOMEONE_NEW = "$new";
const picksOne = (blank) => blank.kind === "one" || blank.kind === "name";

function choices(blank, type, options, chosen) {
  return h("fieldset", { "data-key": blank.name }, h("legend", blank.label),
    h("div.options", options.map(([value, label]) =>
      h("label.option", { "data-key": value },
        h("input", { type, name: blank.name, value, checked: chosen.includes(value), required: type === "radio" }), h("span", label)))));
}

function written(id, blank, masked) {
  const shared = { id, name: blank.name, required: !blank.optional, autocomplete: "off" };
  const hint = blank.kind === "texts" ? "One to a line." : blank.hint;
  const described = { "aria-describedby": hint ? `${id}-hint` : null };
  const number = blank.kind === "number" && { inputmode: "numeric", pattern: "[0-9]+", title: "A whole number, in figures" };
  return h("p", { "data-key": blank.name },
    h("label", { for: id }, blank.label),
    blank.kind === "texts"
      ? h("textarea", shared, described, { rows: 4 }, blank.value.join("\n"))
      : h("input", shared, described, number, { type: masked ? "password" : "text", value: blank.value, maxlength: 1000 }),
    hint && h("small", { id: `${id}-hint` }, hint));
}

/** `shared` is a screen that others can see, where secret words are masked as well as numbers. */
export function fields(offer, prefix, shared, picked = {}) {
  let ways = offer.ways;
  const chosen = {};
  return offer.blanks.map((blank) => {
    const id = `${prefix}-${blank.name}`;
    if (blank.kind === "many") return choices(blank, "checkbox", blank.options, []);
    if (!picksOne(blank)) {
      const secret = offer.secret_when && Object.entries(offer.secret_when).every(([slot, value]) => chosen[slot] === value);
      return written(id, blank, secret && (shared || blank.kind === "number"));
    }
    const options = blank.options.filter(([value]) => ways.some((way) => way[blank.name] === value));
    const values = options.map(([value]) => value);
    const usual = values.length === 1 ? values[0] : values.find((value) => value === blank.value);
    const value = values.includes(picked[blank.name]) ? picked[blank.name] : usual;
    chosen[blank.name] = value;
    if (value !== undefined) ways = ways.filter((way) => way[blank.name] === value);
    const name = { name: `${blank.name}${SOMEONE_NEW}`, label: "Their name", kind: "text", value: "" };
    return [choices(blank, "radio", options, [value]), value === SOMEONE_NEW && written(`${id}-new`, name, false)];
  });
}

export const picksIn = (form) => Object.fromEntries(new FormData(form));

export function narrow(form, offer, shared) {
  patch(form.querySelector(".fields"), fields(offer, form.id, shared, picksIn(form)));
  for (const input of form.querySelectorAll("[type=radio][checked]")) input.checked = true;
}

export function valuesOf(form, offer) {
  const data = new FormData(form);
  const value = ({ name, kind }) => {
    if (kind === "many") return data.getAll(name);
    if (kind === "texts") return data.get(name).split("\n").filter((line) => line.trim());
    return data.get(name) === SOMEONE_NEW ? data.get(`${name}${SOMEONE_NEW}`) : data.get(name);
  };
  return Object.fromEntries(offer.blanks.map((blank) => [blank.name, value(blank)]));
}
