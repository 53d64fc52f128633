// The controls for a course's own format of a contest problem.

import { find, make, part } from "./dom.js";
import { say, saying } from "./words.js";

/** @import { Convention, Problem } from "./types" */

const YES_OR_NO = { yes: true, no: false };

/**
 * A field of a convention, its message, the formats that have it, and its choices by their messages
 * or their own short text. With none it is a number.
 * @type {[keyof Convention, string, string[], Record<string, unknown>?][]}
 */
const SETTINGS = [
  ["column_first", "first", ["carpet", "grid"], { row: false, column: true }],
  ["origin", "from", ["carpet", "grid"], { 0: 0, 1: 1 }],
  ["rows_up", "rows", ["carpet", "grid"], { down: false, up: true }],
  ["gives_side", "size", ["carpet", "grid"], { k: false, side: true }],
  ["count_line", "count-line", ["grid"], YES_OR_NO],
  ["numbering", "numbering", ["grid"], { any: "any", "by-rows": "rows", "by-shape": "shape" }],
  ["hole_label", "hole-label", ["grid"]],
  ["max_label", "max-label", ["grid"]],
];

/** @param {[string, unknown]} choice */
function option([id, value]) {
  const item = make("option", { value: JSON.stringify(value) }, id);
  return id.length > 1 ? saying(item, id) : item;
}

export function conventionControls() {
  const prompts = find("ignore-prompts", HTMLInputElement);
  const controls = SETTINGS.map(([field, id, formats, choices]) => {
    const input = choices
      ? make("select", {}, ...Object.entries(choices).map(option))
      : make("input", { type: "number", required: true });
    return { field, id, formats, input, label: make("label", {}, saying(make("span"), id), input) };
  });
  part("settings").append(...controls.map(({ label }) => label));

  /** @type {(problem: Problem) => Convention} */
  const read = (problem) => {
    const chosen = controls.map(({ field, input }) => [
      field,
      input instanceof HTMLInputElement ? Number(input.value) : JSON.parse(input.value),
    ]);
    const convention = { ...Object.fromEntries(chosen), ignores_prompts: prompts.checked };
    // Orientations may have any labels.
    if (convention.numbering === "shape") convention.max_label = problem.convention.max_label;
    return convention;
  };
  return {
    read,
    /** @type {(problem: Problem, convention: Convention) => void} */
    show(problem, convention) {
      prompts.checked = convention.ignores_prompts;
      part("format").hidden = problem.format === "hexagon";
      for (const { field, formats, input, label } of controls) {
        input.value = JSON.stringify(convention[field]);
        label.hidden = !formats.includes(problem.format);
      }
    },
    /** @type {(problem: Problem, convention: Convention) => string} What would change, in words. */
    difference(problem, convention) {
      const now = read(problem);
      const changed = controls.filter(({ field }) => now[field] !== convention[field]);
      const settings = changed.map(({ field, id, input }) => {
        const text = JSON.stringify(convention[field]);
        const choice = [...input.querySelectorAll("option")].find(({ value }) => value === text);
        return say("setting", { name: say(id), value: choice?.text ?? text });
      });
      if (now.ignores_prompts !== convention.ignores_prompts) settings.push(say("ignore-prompts"));
      return settings.join(" · ");
    },
  };
}
