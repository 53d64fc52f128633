// Where a puzzle starts from: a classic problem, an example, a shape, or earlier work.

import { CLASSICS, fresh, isPainted, rulesOf } from "./design.js";
import { bound, button, find, make, part, toast } from "./dom.js";
import { hasMarks, isDrawing } from "./files.js";
import { works } from "./saved.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Design, Start } from "./types" */

/** @type {Record<string, Design>} */
const FIRST_BOARDS = {
  square: fresh("6x6"),
  hex: fresh("hexagon:4", { holes: [[0, 0, 0]] }),
  triangle: fresh("hexagon:3", { grid: "triangle" }),
  cube: fresh("3x3x3"),
  ball: fresh("pyramid:4"),
};
/** @type {Record<string, string>} */
const PAPERS = {
  square: "8x8",
  hex: "hexagon:5",
  triangle: "hexagon:3",
  cube: "4x4x4",
  ball: "4x4x4",
};

/** @type {Start["examples"]} */
let examples = [];

/**
 * @param {Session} session
 * @param {() => void} takeBrush
 */
export function offerSources(session, takeBrush) {
  const [grid, invert] = [find("grid", HTMLSelectElement), find("invert", HTMLInputElement)];
  for (const [name, design] of Object.entries(CLASSICS)) {
    button(name).onclick = () => session.replace(design);
  }
  /** @param {Partial<Design>} kept */
  const blank = (kept) => {
    takeBrush();
    session.replace(fresh(PAPERS[grid.value], { grid: grid.value, blank: true, ...kept }));
  };
  button("blank").onclick = () => {
    const { pieces, rules } = session.design;
    // A pair may name pieces that only the old source has.
    blank({ pieces, rules: pieces || !rules ? rules : { ...rules, apart: [] } });
  };
  grid.onchange = () => {
    const { design } = session;
    const { source, file, invert, marks } = design;
    if (design.blank) blank({});
    else if (!isDrawing(design)) session.replace(FIRST_BOARDS[grid.value]);
    else if (isPainted(design) || design.pieces || design.rules)
      session.replace(fresh(source, { file, invert, marks, grid: grid.value }));
    else session.edit({ grid: grid.value, holes: [] });
  };
  /** @param {Partial<Design>} reading Painted cells stay, but placed pieces would lie off the board. */
  const reread = (reading) => {
    const { design } = session;
    if (design.placed?.length) session.replace({ ...design, ...reading, placed: null });
    else session.edit(reading);
  };
  invert.onchange = () => reread({ invert: invert.checked });
  const showMarks = bound(find("marks", HTMLInputElement), (text) =>
    reread({ marks: text || null }),
  );
  const showProblem = bound(find("problem-number", HTMLInputElement), (text) => {
    const { source, file } = session.design;
    session.replace(fresh(source, { file, problem: Math.max(1, Math.trunc(Number(text))) }));
  });
  const showShape = bound(find("shape", HTMLInputElement), (text) => reshape(session, text));

  session.addEventListener("change", () => {
    const { design, puzzle } = session;
    showShape(design.blank ? "" : design.source);
    showMarks(design.marks ?? "");
    showProblem(String(design.problem ?? 1));
    part("problem-field").hidden = !/\.xmpuzzle$/i.test(design.source);
    invert.checked = design.invert;
    part("invert-field").hidden = !isDrawing(design);
    part("marks-field").hidden = !hasMarks(design);
    if (!puzzle || !session.isCurrent) return;
    grid.value = puzzle.grid;
    part("reading").textContent = puzzle.size;
    part("warnings").replaceChildren(...puzzle.warnings.map((warning) => make("li", {}, warning)));
  });
  part("recent").addEventListener("beforetoggle", () => listWorks(session));
}

/**
 * Another shape stays on the grid and keeps the pieces and rules, if it is made on that grid.
 * @param {Session} session
 * @param {string} source
 */
function reshape(session, source) {
  const { design, puzzle } = session;
  const example = examples.find(({ name }) => name === source.toLowerCase());
  if (example) return session.replace(fresh(example.name, { holes: example.holes }));
  const rescue = async () => {
    session.replace(fresh(source));
    if ((await session.settled()) && part("toast").matches(":not(:popover-open)"))
      toast(say("other-grid"));
  };
  const hasOwnPieces = design.file || examples.some(({ name }) => name === design.source);
  const pieces =
    design.pieces ?? ((hasOwnPieces && puzzle?.pieces.map((shown) => shown.piece)) || null);
  const rules = hasOwnPieces && puzzle ? rulesOf(design, puzzle) : design.rules;
  const reshaped = fresh(source, { grid: puzzle?.grid ?? null, pieces, rules });
  if (isPainted(design) || design.file) session.replace(reshaped, { rescue });
  else session.edit(reshaped, rescue);
}

/**
 * @param {string} menu
 * @param {[string, string]} words
 * @param {() => void} choose
 */
function item(menu, [name, note], choose) {
  const onclick = () => {
    part(menu).hidePopover();
    choose();
  };
  return make("button", { onclick }, make("strong", {}, name), make("small", {}, note));
}

/**
 * @param {Session} session
 * @param {Start["examples"]} all
 */
export function listExamples(session, all) {
  examples = all;
  const items = all.map(({ name, title, holes }) =>
    item("examples", [name, title], () => session.replace(fresh(name, { holes }))),
  );
  part("examples").replaceChildren(...items);
}

/** @param {Session} session */
function listWorks(session) {
  const rows = works().map(({ design, changed, forget }) => {
    const name = design.blank ? say("blank") : design.source;
    const pieces = design.pieces
      ?.slice(0, 4)
      .map((piece) => piece.name)
      .join(", ");
    const note = [changed.toLocaleString(document.documentElement.lang), pieces].filter(Boolean);
    const remove = make("button", { className: "remove", ariaLabel: say("forget", { name }) }, "×");
    const row = make(
      "div",
      {},
      item("recent", [name, note.join(" · ")], () => session.replace(design)),
      remove,
    );
    remove.onclick = () => {
      forget();
      row.remove();
      toast(say("forgotten", { name }), [say("undo"), () => session.replace(design)]);
    };
    return row;
  });
  part("recent").replaceChildren(...rows, make("p", { className: "note" }, say("recent-none")));
}
