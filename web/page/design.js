// Changes to a design. Each gives the fields that differ, and leaves the design as it was.

/** @import { Cell, Design, Piece, Puzzle } from "./types" */

/**
 * @param {string} source
 * @param {Partial<Design>} [fields]
 * @returns {Design}
 */
export function fresh(source, fields = {}) {
  const cells = { added: [], erased: [], holes: [], optional: [], required: [] };
  const reading = { file: null, grid: null, invert: false, marks: null, problem: null };
  const changes = { blank: false, ...cells, pieces: null, rules: null, placed: null, given: 0 };
  return { source, ...reading, ...changes, ...fields };
}

export const CLASSICS = {
  chessboard: fresh("8x8", { holes: [[3, 3, 0]] }),
  carpet: fresh("2^5", { holes: [[9, 22, 0]] }),
  hexagon: fresh("hexagon:6", { holes: [[0, 0, 0]] }),
};

/**
 * Whether more was done to its cells than to move a hole, or a calendar's two.
 * @param {Design} design
 */
export const isPainted = ({ added, erased, optional, required, placed, holes }) =>
  [added, erased, optional, required, placed, holes.slice(2)].some((list) => list?.length);

/**
 * Whether it would take work to make it again.
 * @param {Design} design
 */
export const isMade = (design) =>
  isPainted(design) || !!(design.file || design.pieces || design.rules);

/**
 * The design may hold pieces that the engine has not yet read.
 * @param {Design} design
 * @param {Puzzle} puzzle
 */
export const piecesOf = (design, puzzle) =>
  design.pieces ?? puzzle.pieces.map((shown) => shown.piece);

/**
 * @param {Design} design
 * @param {Puzzle} puzzle
 */
export const placedOf = (design, puzzle) => design.placed ?? puzzle.placed;

/**
 * @param {Design} design
 * @param {Puzzle} puzzle
 */
export const rulesOf = (design, puzzle) => design.rules ?? puzzle.rules;

/** @param {Cell[]} cells */
export function among(cells) {
  const keys = new Set(cells.map(String));
  return (/** @type {Cell} */ cell) => keys.has(String(cell));
}

/**
 * @param {Cell[]} cells
 * @param {Cell[]} unwanted
 */
export function without(cells, unwanted) {
  const isUnwanted = among(unwanted);
  return cells.filter((cell) => !isUnwanted(cell));
}

/**
 * Takes back the placed pieces that lie on any of these cells.
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {Cell[]} cells
 * @returns {Partial<Design>}
 */
export function lifted(design, puzzle, cells) {
  const [isNeeded, all] = [among(cells), placedOf(design, puzzle)];
  const placed = all.filter((tile) => !tile.cells.some(isNeeded));
  const given = all.slice(0, design.given).filter((tile) => placed.includes(tile)).length;
  return placed.length < all.length ? { placed, given } : {};
}

/**
 * Moves the latest hole to a cell; on a calendar, the month to a month and the day to a day.
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 * @param {boolean} keepOthers
 */
export function holeAt(design, puzzle, cell, keepOthers) {
  const group = (/** @type {Cell} */ one) => puzzle.groups.findIndex((g) => among(g)(one));
  // The source's own holes come first, so they move only when the design has none to move.
  const holes = [...without(puzzle.holes, design.added), ...design.holes];
  const moved = keepOthers ? [] : holes.filter((hole) => group(hole) === group(cell)).slice(-1);
  const filled = painted(design, moved);
  return { ...lifted(design, puzzle, [cell]), ...filled, holes: [...filled.holes, cell] };
}

/**
 * @param {Design} design
 * @param {Cell[]} cells Cells that are not on the board.
 */
export function painted({ added, erased, holes }, cells) {
  return {
    added: [...added, ...without(cells, [...erased, ...holes])],
    erased: without(erased, cells),
    holes: without(holes, cells),
  };
}

/**
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {Cell[]} cells Cells that are on the board.
 */
export function erased(design, puzzle, cells) {
  return { ...lifted(design, puzzle, cells), erased: [...design.erased, ...cells] };
}

/**
 * @param {Design} design
 * @param {Cell[]} cells
 * @param {boolean} mayStayEmpty
 */
export function excused(design, cells, mayStayEmpty) {
  return {
    optional: [...without(design.optional, cells), ...(mayStayEmpty ? cells : [])],
    required: [...without(design.required, cells), ...(mayStayEmpty ? [] : cells)],
  };
}

/**
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {Piece[]} pieces
 */
export function withPieces(design, puzzle, pieces) {
  const names = new Set(pieces.map((piece) => piece.name));
  const placed = placedOf(design, puzzle).filter((tile) => names.has(tile.piece));
  const kept = (/** @type {string[]} */ pair) =>
    pair.every((one) => names.has(one)) ? [pair] : [];
  return { pieces, placed, given: 0, rules: withPairs(design, puzzle, kept) };
}

/**
 * The design's rules, once each pair of pieces to keep apart is changed or dropped.
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {(pair: string[]) => string[][]} change
 */
function withPairs(design, puzzle, change) {
  const rules = rulesOf(design, puzzle);
  return rules.apart.length ? { ...rules, apart: rules.apart.flatMap(change) } : design.rules;
}

/**
 * Puts another piece in the place of one, whose placed copies stay if it has the same cells.
 * @param {Design} design
 * @param {Puzzle} puzzle
 * @param {string} name
 * @param {Partial<Piece>} fields
 */
export function withPiece(design, puzzle, name, fields) {
  const pieces = piecesOf(design, puzzle).map((one) =>
    one.name === name ? { ...one, ...fields } : one,
  );
  const placed = placedOf(design, puzzle).flatMap((tile) => {
    if (tile.piece !== name) return [tile];
    return fields.cells ? [] : [{ ...tile, piece: fields.name ?? name }];
  });
  const renamed = (/** @type {string} */ one) => (one === name ? (fields.name ?? name) : one);
  return {
    pieces,
    placed,
    given: 0,
    rules: withPairs(design, puzzle, (pair) => [pair.map(renamed)]),
  };
}
