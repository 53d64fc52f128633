// Placing pieces by hand: the piece that is held, and the questions about what is left.

import { among, lifted, placedOf } from "./design.js";
import { button, find, make, part, thumbnail, toast } from "./dom.js";
import { HOLE, PLACED } from "./lattice.js";
import { say } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Cell, Placed } from "./types" */

export class Hand {
  #turns = 0;
  #choice = find("held", HTMLSelectElement);

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    session.addEventListener("change", () => this.#list());
    this.#choice.onchange = () => this.turn(-this.#turns);
    button("turn").onclick = () => this.turn(1);
    button("possible").onclick = () => this.#ask("possible");
    // It goes back to the start of a challenge, and from there to the bare board.
    button("lift").onclick = () => {
      const { placed, given } = session.design;
      const kept = placed && placed.length > given ? given : 0;
      session.edit({ placed: placed?.slice(0, kept) ?? [], given: kept });
    };
    button("hint").onclick = async () => {
      const hint = (await this.#ask("hint"))?.hint;
      if (hint) this.#place(hint);
    };
  }

  /**
   * Gives the answer, unless a later job took this one's place.
   * @param {"possible" | "hint"} kind
   */
  async #ask(kind) {
    const result = await this.session.ask({ kind });
    // On a phone the answer is below the edge of the screen.
    part("result").scrollIntoView({ block: "nearest" });
    return result;
  }

  /** @param {Placed} tile */
  #place(tile) {
    const { design, puzzle } = this.session;
    if (puzzle) this.session.edit({ placed: [...placedOf(design, puzzle), tile] });
  }

  /** Offers the pieces that are not used up. */
  #list() {
    const { pieces = [], placed = [] } = this.session.puzzle ?? {};
    const left = pieces.filter(({ piece: { name, count } }) => {
      const most = Number.parseInt(count.split("..").at(-1) ?? "", 10);
      return !(placed.filter((tile) => tile.piece === name).length >= most);
    });
    const held = this.#choice.value;
    this.#choice.replaceChildren(
      ...left.map(({ piece: { name } }) =>
        make("option", { value: name, selected: name === held }, name),
      ),
    );
    button("lift").disabled = placed.length === 0;
    this.turn(0);
  }

  #held() {
    const held = this.session.puzzle?.pieces.find(({ piece }) => piece.name === this.#choice.value);
    return held && { ...held, form: held.forms[this.#turns % held.forms.length] };
  }

  /** @param {number} turns */
  turn(turns) {
    this.#turns += turns;
    const held = this.#held();
    part("preview").replaceChildren(held ? thumbnail(held.form, held.colour) : "");
    if (this.session.byHand) this.aim(this.board.cursor ? [this.board.cursor] : []);
    this.board.redraw();
  }

  /** @param {Cell} cell */
  #isFree(cell) {
    const { lattice } = this.board;
    return !!lattice && lattice.fill(cell) > HOLE && !lattice.has(cell, PLACED);
  }

  /**
   * Takes a cell past a joined edge round to the other side.
   * @param {number[]} cell
   */
  #folded(cell) {
    const { min = [], sides = [] } = this.session.puzzle?.view.picture ?? {};
    const wrap = this.session.puzzle?.rules.wrap;
    const wraps = [wrap === "both" || wrap === "rows", wrap === "both" || wrap === "columns"];
    /** @type {(part: number, axis: number) => number} */
    const fold = (part, a) => min[a] + ((((part - min[a]) % sides[a]) + sides[a]) % sides[a]);
    return /** @type {Cell} */ (cell.map((part, a) => (wraps[a] ? fold(part, a) : part)));
  }

  /**
   * The held piece over a cell: by its innermost cell, unless only another grip lets it fit.
   * @param {Cell} target
   */
  #over(target) {
    const cells = this.#held()?.form.cells ?? [];
    const layered = this.board.lattice?.picture.layered;
    const grips = cells.filter((grip) => layered || grip[2] === target[2]).slice(0, 64);
    const tries = grips.map((grip) =>
      cells.map((cell) => this.#folded(cell.map((part, a) => part + target[a] - grip[a]))),
    );
    const fitting = tries.find(
      (tile) =>
        tile.every((cell) => this.#isFree(cell)) && new Set(tile.map(String)).size === tile.length,
    );
    return { cells: fitting ?? tries[0] ?? [], fits: !!fitting };
  }

  /** @param {Cell[]} cells */
  aim([target]) {
    const { cells, fits } = target && this.#isFree(target) ? this.#over(target) : { cells: [] };
    this.board.ghost = { cells, colour: (fits && this.#held()?.colour) || "#8891a3" };
  }

  /** @param {Cell[]} cells */
  use([target]) {
    const { design, puzzle } = this.session;
    if (!puzzle) return;
    const { cells, fits } = this.#over(target);
    const given = design.placed?.slice(0, design.given).flatMap((tile) => tile.cells) ?? [];
    if (among(given)(target)) toast(say("given"));
    else if (this.board.lattice?.has(target, PLACED))
      this.session.edit(lifted(design, puzzle, [target]));
    else if (fits) this.#place({ piece: this.#choice.value, cells });
    else if (this.#isFree(target)) toast(say("no-fit"));
  }
}
