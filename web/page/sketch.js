// Drawing a piece, and changing or renaming one.

import { Board } from "./board.js";
import { withCatalogue } from "./catalogue.js";
import { Controls } from "./controls.js";
import { among, piecesOf, without, withPiece, withPieces } from "./design.js";
import { button, find } from "./dom.js";
import { HOLE } from "./lattice.js";
import { say, saying } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Cell, Picture } from "./types" */

/**
 * @param {Cell[]} cells
 * @param {Picture} pad
 * @returns {Cell[]}
 */
function centred(cells, { min, sides, layered }) {
  const shift = [0, 1, 2].map((axis) => {
    const sorted = cells.map((cell) => cell[axis]).sort((a, b) => a - b);
    const spare = sides[axis] - 1 - (sorted[sorted.length - 1] - sorted[0]);
    // A triangle's third number is the way that it points.
    return axis === 2 && !layered ? 0 : min[axis] + Math.max(0, spare >> 1) - sorted[0];
  });
  return cells.map(([i, j, k]) => [i + shift[0], j + shift[1], k + shift[2]]);
}

/**
 * @param {Session} session
 * @returns {(name: string) => void} The way to open a piece that is there already.
 */
export function offerSketch(session) {
  const dialog = find("sketch", HTMLDialogElement);
  const field = find("sketch-name", HTMLInputElement);
  const board = new Board(find("pad", HTMLCanvasElement));
  /** @type {Cell[]} */
  let drawn = [];

  /** @param {Cell[]} stroke Rubs out if it starts on the piece, and else adds to it. */
  const after = (stroke) => {
    const onPad = stroke.filter((cell) => (board.lattice?.fill(cell) ?? 0) > HOLE);
    return [...without(drawn, stroke), ...(among(drawn)(stroke[0]) ? [] : onPad)];
  };
  const controls = new Controls(board, {
    drags: true,
    aim(cells) {
      board.ghost = { cells: cells.length > 1 ? after(cells) : drawn, colour: "#ee8866" };
      button("add-drawn").disabled = drawn.length === 0;
    },
    use(cells) {
      drawn = after(cells);
    },
  });

  /** @param {string} [oldName] */
  const open = (oldName) =>
    withCatalogue(session, ({ pad }, puzzle) => {
      const pieces = piecesOf(session.design, puzzle);
      const old = pieces.find((piece) => piece.name === oldName);
      const isTaken = (/** @type {string} */ name) =>
        name !== oldName && pieces.some((piece) => piece.name === name);
      let number = 1;
      while (isTaken(`own${number}`)) number++;
      field.value = oldName ?? `own${number}`;
      field.setCustomValidity("");
      const before = old ? centred(old.cells, pad) : [];
      drawn = before;
      saying(button("add-drawn"), old ? "change" : "add").onclick = () => {
        const [name, { design }] = [field.value.trim(), session];
        field.setCustomValidity(isTaken(name) || !name ? say("name-taken") : "");
        if (!field.reportValidity()) return;
        dialog.close();
        const shape = { cells: drawn, orientations: null };
        const piece = { name, ...shape, count: "any", moves: pieces[0].moves };
        if (old)
          session.edit(
            withPiece(design, puzzle, old.name, { name, ...(drawn !== before && shape) }),
          );
        else session.edit(withPieces(design, puzzle, [...pieces, piece]));
      };
      dialog.showModal();
      board.show({ ...pad, numbered: false, axes: [] }, true);
      controls.aim();
    });
  field.oninput = () => field.setCustomValidity("");
  button("draw").onclick = () => open();
  return open;
}
