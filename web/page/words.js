// The page's words. They come from the engine's message files, in the browser's language.

import { recall, remember } from "./storage.js";

const KEY = "polytile language";

/** @type {Record<string, string>} */
let words = {};

/** The languages that the user wants, the best first. */
export let wanted = [recall(KEY), ...navigator.languages].filter(Boolean).join(",");

/** @param {string} tag */
export function chooseLanguage(tag) {
  wanted = tag;
  remember(KEY, tag);
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} variables
 */
export function say(id, variables = {}) {
  if (!(id in words)) throw new Error(`there is no message named page-${id}`);
  return words[id].replace(/\{\$(\w+)\}/g, (_, name) => String(variables[name]));
}

/**
 * Fills in each element that names a message: as its text, label, tooltip or placeholder.
 * @param {import("./types").Start} start
 */
export function useWords(start) {
  words = start.words;
  document.documentElement.lang = start.language;
  const worded = "[data-say], [data-label], [data-title], [data-placeholder]";
  for (const element of document.querySelectorAll(worded)) {
    if (element instanceof HTMLElement) translate(element);
  }
}

/** @param {HTMLElement} element */
function translate(element) {
  const { say: text, label, title, placeholder } = element.dataset;
  if (text) element.textContent = say(text);
  if (label) element.ariaLabel = say(label);
  if (title) element.title = say(title);
  if (placeholder) element.setAttribute("placeholder", say(placeholder));
}

/**
 * Gives an element a message, which it keeps in whatever language is chosen later.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} id
 */
export function saying(element, id) {
  element.dataset.say = id;
  translate(element);
  return element;
}
