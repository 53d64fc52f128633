// A state as text, and as a link. Version 1 holds the fields that differ from a fresh design's.

import { fromBase64, toBase64 } from "./bytes.js";
import { fresh } from "./design.js";
import { say } from "./words.js";

/** @import { State } from "./types" */

const PREFIX = "#1:";
const LONGEST_LINK = 16_000;
const USUAL = { ...fresh(""), task: { kind: "solve" } };

/** @param {State} state */
export function written({ design, task }) {
  const usual = new Map(Object.entries(USUAL));
  const changed = Object.entries({ ...design, task }).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(usual.get(field)),
  );
  return JSON.stringify(Object.fromEntries(changed));
}

/**
 * @param {string} text
 * @returns {State}
 */
export function read(text) {
  const { task = USUAL.task, ...fields } = JSON.parse(text);
  // To drop a field that a later version wrote would be to show another puzzle.
  if (Object.keys(fields).some((field) => !(field in USUAL))) throw new RangeError(say("new-link"));
  const design = fresh(String(fields.source), fields);
  const lists = [design.added, design.erased, design.holes, design.optional, design.required];
  if (!lists.every(Array.isArray) || !task?.kind) throw new TypeError("not a design");
  return { design, task };
}

/**
 * The part of an address from its `#`, or nothing if the state is too big.
 * @param {string} text
 */
export const fragment = (text) =>
  text.length <= LONGEST_LINK ? PREFIX + toBase64(new TextEncoder().encode(text)) : "";

/** The state in the address, if it has one. It throws what to say of a link that cannot be read. */
export function linked() {
  if (!location.hash) return null;
  try {
    // Mail and chat programs may escape the link's colon, plus and equals signs.
    const link = decodeURIComponent(location.hash);
    if (/^#\d+:/.test(link) && !link.startsWith(PREFIX)) throw new RangeError(say("new-link"));
    return read(new TextDecoder().decode(fromBase64(link.slice(PREFIX.length))));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(say("bad-link"));
  }
}
