// Small helpers for the document. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} named ${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {import("./types").Form} form
 * @param {string} colour
 */
export function thumbnail({ path, size: [width, height] }, colour) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  const shape = document.createElementNS(space, "path");
  const side = Math.max(width, height, 3) + 0.3;
  svg.setAttribute("viewBox", `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`);
  svg.setAttribute("class", "thumbnail");
  svg.setAttribute("aria-hidden", "true");
  shape.setAttribute("d", path);
  shape.setAttribute("fill", colour);
  svg.append(shape);
  return svg;
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  // A message that starts with a file's name keeps it as it is.
  return text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}

/** @type {number | undefined} */
let toastTimer;

/**
 * Says something for a few seconds.
 * @param {string} text
 * @param {[string, () => void]} [offer] A button's words, and what it does.
 */
export function toast(text, offer) {
  const note = part("toast");
  note.replaceChildren(text, offer ? make("button", { onclick: offer[1] }, offer[0]) : "");
  note.showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, 4000 + 50 * text.length);
}

export function dismissToast() {
  part("toast").hidePopover();
}

/**
 * A field that shows a part of the state, but never in place of what is being typed in it.
 * @param {HTMLInputElement} field
 * @param {(text: string) => void} commit
 * @returns {(text: string) => void} The way to show a value.
 */
export function bound(field, commit) {
  let isTyping = false;
  field.oninput = () => {
    isTyping = true;
  };
  field.onblur = () => {
    isTyping = false;
  };
  field.onchange = () => {
    isTyping = false;
    commit(field.value.trim());
  };
  return (text) => {
    if (!isTyping && field.value !== text) field.value = text;
  };
}
