// The rules that a tiling keeps, and the pieces' scores.

import { piecesOf, rulesOf, withPiece } from "./design.js";
import { bound, button, find, make, part, toast } from "./dom.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Rules } from "./types" */

/**
 * @param {Session} session
 * @param {(rules: Rules) => Partial<Rules>} fields
 */
function change(session, fields) {
  if (!session.puzzle) return;
  const rules = rulesOf(session.design, session.puzzle);
  session.edit({ rules: { ...rules, ...fields(rules) } });
}

/**
 * @param {Session} session
 * @param {"max_meet" | "max_joint"} key
 * @param {number} least
 */
function limitField(session, key, least) {
  const id = key.replace("_", "-");
  /** @type {number | null} */
  let shown = null;
  const show = bound(find(id, HTMLInputElement), (typed) => {
    // A Chinese keyboard may give full-width digits.
    const digits = typed.normalize("NFKC");
    if (!digits || (/^\d{1,9}$/.test(digits) && Number(digits) >= least))
      return change(session, () => ({ [key]: digits ? Number(digits) : null }));
    toast(say("whole-number", { name: say(id), least }));
    show(String(shown ?? ""));
  });
  return (/** @type {Rules} */ rules) => {
    shown = rules[key];
    show(String(shown ?? ""));
  };
}

/**
 * Makes a list's items anew only when what they show has changed, so that no click is lost.
 * @template T
 * @param {HTMLElement} list
 * @param {(value: T) => HTMLElement} item
 */
function listOf(list, item) {
  let listed = "";
  return (/** @type {T[]} */ values) => {
    const text = JSON.stringify([document.documentElement.lang, values]);
    if (text !== listed) list.replaceChildren(...values.map(item));
    listed = text;
  };
}

/**
 * A fold says how much is in force, and opens when that first is anything.
 * @param {string} id
 */
function fold(id) {
  let before = 0;
  return (/** @type {number} */ count) => {
    part(`${id}-title`).textContent = count ? say(`${id}-on`, { count }) : say(id);
    if (count && !before) find(id, HTMLDetailsElement).open = true;
    before = count;
  };
}

/** @param {Session} session */
export function offerRules(session) {
  const limits = [limitField(session, "max_meet", 1), limitField(session, "max_joint", 0)];
  const [faultFree, same] = ["fault-free", "apart-same"].map((id) => find(id, HTMLInputElement));
  const [wrap, ...sides] = ["wrap", "apart-one", "apart-other"].map((id) =>
    find(id, HTMLSelectElement),
  );
  faultFree.onchange = () => change(session, () => ({ fault_free: faultFree.checked }));
  same.onchange = () => change(session, () => ({ apart_same: same.checked }));
  wrap.onchange = () => change(session, () => ({ wrap: wrap.value || null }));

  /** @type {(apart: string[][], pair: string[]) => string[][]} */
  const less = (apart, pair) =>
    apart.filter((other) => JSON.stringify(other.toSorted()) !== JSON.stringify(pair.toSorted()));
  button("apart").onclick = () => {
    const pair = sides.map((side) => side.value);
    change(session, ({ apart }) => ({ apart: [...less(apart, pair), pair] }));
  };
  const showPairs = listOf(part("pairs"), (/** @type {string[]} */ [one, other]) => {
    const onclick = () => change(session, ({ apart }) => ({ apart: less(apart, [one, other]) }));
    const ariaLabel = say("unpair", { one, other });
    const remove = make("button", { className: "quiet remove", ariaLabel, onclick }, "×");
    return make("li", {}, say("pair", { one, other }), remove);
  });
  const showNames = sides.map((side) =>
    listOf(side, (/** @type {string} */ value) => make("option", { value }, value)),
  );
  const showCount = fold("rules");

  session.addEventListener("change", () => {
    const { design, puzzle, isCurrent } = session;
    if (!puzzle || !isCurrent) return;
    const rules = rulesOf(design, puzzle);
    for (const show of limits) show(rules);
    [faultFree.checked, same.checked] = [rules.fault_free, rules.apart_same];
    wrap.value = rules.wrap ?? "";
    for (const label of part("rules").querySelectorAll("label")) {
      label.hidden = !!label.dataset.rule && !puzzle.offered.includes(label.dataset.rule);
    }
    for (const show of showNames) show(puzzle.pieces.map(({ piece }) => piece.name));
    part("pairing").hidden = puzzle.pieces.length === 1;
    showPairs(rules.apart);
    part("carried").replaceChildren(...puzzle.carried.map((words) => make("li", {}, words)));
    const stated = Object.values(rules).flat();
    showCount([...stated, ...puzzle.carried].filter((rule) => rule || rule === 0).length);
  });
}

/** @param {Session} session */
export function offerScores(session) {
  /** @type {Map<string, (text: string) => void>} */
  const fields = new Map();
  const showNames = listOf(part("piece-scores"), (/** @type {string} */ name) => {
    const field = make("input", { placeholder: "0", ariaLabel: say("score-of", { name }) });
    const commit = (/** @type {string} */ text) => {
      const { design, puzzle } = session;
      if (puzzle) session.edit(withPiece(design, puzzle, name, { score: text || undefined }));
    };
    fields.set(name, bound(field, commit));
    return make("label", {}, make("span", { className: "name", title: name }, name), field);
  });
  const showCount = fold("scores");

  session.addEventListener("change", () => {
    const { design, puzzle, isCurrent } = session;
    if (!puzzle || !isCurrent) return;
    const pieces = piecesOf(design, puzzle);
    showNames(pieces.map(({ name }) => name));
    for (const { name, score } of pieces) fields.get(name)?.(score ?? "");
    showCount(pieces.filter(({ score }) => score).length);
    button("maximise").hidden = button("minimise").hidden = !puzzle.has_scores;
  });
}
