// Choosing pieces from the catalogue.

import { request } from "./api.js";
import { piecesOf, withPieces } from "./design.js";
import { button, find, make, part, thumbnail } from "./dom.js";
import { complain } from "./exports.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Catalogue, Piece, Puzzle, ShownPiece } from "./types" */

/**
 * @param {Session} session
 * @param {(catalogue: Catalogue, puzzle: Puzzle) => void} use
 */
export async function withCatalogue(session, use) {
  await session.settled();
  const { puzzle } = session;
  if (!puzzle) return;
  request(`catalogue/${puzzle.grid}`)
    .then((response) => response.json())
    .then((catalogue) => use(catalogue, puzzle), complain);
}

/** @param {Session} session */
export function offerCatalogue(session) {
  button("pick").onclick = () =>
    withCatalogue(session, (all, puzzle) => open(session, all, puzzle));
}

/**
 * @param {Session} session
 * @param {Catalogue} catalogue
 * @param {Puzzle} puzzle
 */
function open(session, { sets, pieces }, puzzle) {
  const dialog = find("catalogue", HTMLDialogElement);
  const chosen = new Map(puzzle.pieces.map(({ piece }) => [piece.name, piece]));
  const builtIn = [...pieces, ...sets.flatMap((set) => set.pieces)].map(({ piece }) => piece.name);

  /** @param {Piece[]} wanted */
  const choose = (wanted) => {
    const { design } = session;
    const known = new Set([...builtIn, ...wanted.map((piece) => piece.name)]);
    const losesDrawn = piecesOf(design, puzzle).some((piece) => !known.has(piece.name));
    dialog.close();
    if (losesDrawn) session.replace({ ...design, ...withPieces(design, puzzle, wanted) });
    else session.edit(withPieces(design, puzzle, wanted));
  };
  const mark = () => {
    for (const card of part("singles").querySelectorAll("button")) {
      card.ariaPressed = String(chosen.has(card.value));
    }
    button("use-chosen").disabled = chosen.size === 0;
    button("use-chosen").textContent = say("use", { count: chosen.size });
  };
  /** @param {ShownPiece} shown */
  const single = ({ piece, colour, forms }) => {
    const card = make("button", { value: piece.name }, thumbnail(forms[0], colour), piece.name);
    card.onclick = () => {
      if (!chosen.delete(piece.name)) chosen.set(piece.name, piece);
      mark();
    };
    return card;
  };
  /** @param {Catalogue["sets"][number]} set */
  const whole = ({ name, pieces }) => {
    const onclick = () => choose(pieces.map((shown) => shown.piece));
    return make("button", { onclick }, name, make("small", {}, ` ${pieces.length}`));
  };

  const others = pieces.filter(({ piece }) => !chosen.has(piece.name));
  part("sets").replaceChildren(...sets.map(whole));
  part("singles").replaceChildren(...[...puzzle.pieces, ...others].map(single));
  button("use-chosen").onclick = () => choose([...chosen.values()]);
  mark();
  dialog.showModal();
}
