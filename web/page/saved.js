// Keeps the state: in this tab's address and history, as the browser's latest, and under My work.
//
// Each work has a key of its own, and is written over only by an edit of just what it holds. So no
// link and no other tab can take its place.

import { isMade } from "./design.js";
import { toast } from "./dom.js";
import { fragment, read, written } from "./links.js";
import { keysFrom, recall, remember } from "./storage.js";
import { say } from "./words.js";

/** @import { Design, State } from "./types" */

const LATEST = "polytile design 1";
/** The time of the last change follows, so that keys sort by age. */
const WORK = "polytile work 1 ";
const MOST_WORKS = 100;

/** @param {Design} design */
const workText = (design) => written({ design, task: { kind: "solve" } });

/** The newest first. */
const workKeys = () => keysFrom(WORK).sort().reverse();

/**
 * @param {Design} design
 * @param {Design} [earlier] What it is an edit of.
 */
export function keepWork(design, earlier) {
  if (!isMade(design)) return;
  const [text, keys] = [workText(design), workKeys()];
  if (keys.some((key) => recall(key) === text)) return;
  const before = earlier && workText(earlier);
  const old = keys.find((key) => recall(key) === before) ?? keys[MOST_WORKS - 1];
  // The old text goes first, as there may be no room for both.
  const oldText = old && recall(old);
  if (old) remember(old, null);
  if (remember(`${WORK}${Date.now()} ${Math.random()}`, text)) return;
  if (old) remember(old, oldText);
  toast(say("not-kept"));
}

/** @param {State} state */
export function keepState(state) {
  const text = written(state);
  const link = fragment(text);
  // A state that is too big for a link is the newest of the works.
  remember(LATEST, link ? text : null);
  try {
    history.replaceState(link ? null : text, "", location.pathname + location.search + link);
  } catch {
    // Safari refuses when it is asked too often. The next change will be written.
  }
}

/** @param {string | null} text */
function readable(text) {
  try {
    return text ? read(text) : null;
  } catch {
    return null;
  }
}

/** What this tab last showed, if that is not in its address; or else what any tab did. */
export const latest = () =>
  readable(history.state) ?? readable(recall(LATEST)) ?? readable(recall(workKeys()[0]));

export const works = () =>
  workKeys().flatMap((key) => {
    const design = readable(recall(key))?.design;
    const changed = new Date(Number.parseInt(key.slice(WORK.length), 10));
    return design ? [{ design, changed, forget: () => remember(key, null) }] : [];
  });
