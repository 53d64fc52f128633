// The list of the puzzle's pieces, with their counts and moves. A piece keeps its row for as long as
// it is there, so that no click or key is lost to an answer that comes in the middle of it.

import { piecesOf, withPiece, withPieces } from "./design.js";
import { bound, make, part, thumbnail } from "./dom.js";
import { say, saying } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Piece, ShownPiece } from "./types" */

const MOVES = ["free", "one-sided", "fixed", "chosen"];

/**
 * @param {Session} session
 * @param {(name: string) => void} redraw Opens a piece for editing.
 */
export function listPieces(session, redraw) {
  const list = part("pieces");
  /** @type {Map<string, ReturnType<typeof row>>} */
  const rows = new Map();
  session.addEventListener("change", () => {
    const { puzzle, isCurrent } = session;
    if (!puzzle || !isCurrent) return;
    const names = new Set(puzzle.pieces.map(({ piece }) => piece.name));
    for (const [name, { item }] of rows) if (!names.has(name) && rows.delete(name)) item.remove();
    puzzle.pieces.forEach((shown, place) => {
      const { name } = shown.piece;
      const own = rows.get(name) ?? row(session, name, redraw);
      rows.set(name, own);
      own.show(shown, names.size === 1);
      if (list.children[place] !== own.item) list.insertBefore(own.item, list.children[place]);
    });
  });
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {(name: string) => void} redraw
 */
function row(session, name, redraw) {
  /** @param {Partial<Piece>} fields */
  const change = (fields) =>
    session.puzzle && session.edit(withPiece(session.design, session.puzzle, name, fields));
  const count = make("input", { className: "count" });
  const showCount = bound(count, (text) => change({ count: text || "any" }));
  const options = MOVES.map((value) => saying(make("option", { value }), value));
  const moves = make("select", {}, ...options);
  moves.onchange = () => change({ moves: moves.value, orientations: null });
  const remove = make("button", { className: "quiet remove" }, "×");
  remove.onclick = () => {
    const { design, puzzle } = session;
    if (!puzzle) return;
    const others = piecesOf(design, puzzle).filter((piece) => piece.name !== name);
    session.edit(withPieces(design, puzzle, others));
  };
  const [picture, title] = [make("span"), make("span", { className: "name" }, name)];
  const edit = make(
    "button",
    { className: "quiet edit", onclick: () => redraw(name) },
    picture,
    title,
  );
  let drawn = "";
  return {
    item: make("li", {}, edit, count, moves, remove),
    /** @type {(shown: ShownPiece, isOnly: boolean) => void} */
    show({ piece, colour, forms }, isOnly) {
      if (drawn !== colour + forms[0].path) picture.replaceChildren(thumbnail(forms[0], colour));
      drawn = colour + forms[0].path;
      showCount(piece.count);
      options[3].hidden = options[3].disabled = !piece.orientations;
      moves.value = piece.orientations ? "chosen" : piece.moves;
      remove.disabled = isOnly;
      edit.title = edit.ariaLabel = say("edit", { name });
      count.ariaLabel = say("count-of", { name });
      moves.ariaLabel = say("moves-of", { name });
      remove.ariaLabel = say("remove", { name });
    },
  };
}
