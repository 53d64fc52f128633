// Turns the mouse, touches and keys on a board into pans, zooms and uses of a tool.

/** @import { Board } from "./board.js" */
/** @import { Cell, Point } from "./types" */

/**
 * @typedef {object} Tool
 * @property {boolean} [drags] Whether a drag gathers cells for it, and so does not pan.
 * @property {(cells: Cell[]) => void} [aim] Hears which cells it is over.
 * @property {(cells: Cell[], shifted: boolean) => void} use
 */

/** A press that moves fewer pixels is a click. */
const SLOP = 5;
const ZOOM_STEP = 1.5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export class Controls {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{ start: Point, cells: Map<string, Cell> } | null} A press that may yet use the tool. */
  #press = null;

  /**
   * @param {Board} board
   * @param {Tool} tool
   * @param {HTMLElement} [readout] Names the cell under the cursor.
   */
  constructor(board, tool, readout) {
    this.board = board;
    this.tool = tool;
    this.readout = readout;
    const { canvas } = board;
    canvas.onpointerdown = (event) => this.#down(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#up(event);
    canvas.onpointerleave = () => this.#point(null);
    canvas.onfocus = () => {
      if (board.cursor || !canvas.matches(":focus-visible")) return;
      this.#step([0, 0]);
      this.aim();
    };
    canvas.onblur = () => this.#point(null);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  zoomIn() {
    this.board.zoom(ZOOM_STEP);
  }

  zoomOut() {
    this.board.zoom(1 / ZOOM_STEP);
  }

  /** Shows again what the tool would do at the cursor. */
  aim() {
    const { cursor, lattice } = this.board;
    const cells = this.#press && this.tool.drags ? [...this.#press.cells.values()] : null;
    this.board.ghost.cells = [];
    this.tool.aim?.(cells ?? (cursor ? [cursor] : []));
    if (this.readout) this.readout.textContent = (cursor && lattice?.describe(cursor)) ?? "";
    this.board.redraw();
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    if (String(cell) === String(this.board.cursor) && !this.#press) return;
    this.board.cursor = cell;
    this.aim();
  }

  /** @param {Point} pixel */
  #cellAt(pixel) {
    return this.board.lattice?.cellAt(this.board.pointAt(pixel)) ?? null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const pixel = pixelOf(event);
    this.board.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, pixel);
    const isUse = this.#pointers.size === 1 && event.button === 0;
    this.#press = isUse ? { start: pixel, cells: new Map() } : null;
    this.#gather(pixel, pixel);
  }

  /**
   * Adds the cells along a line to the press.
   * @param {Point} from
   * @param {Point} to
   */
  #gather(from, to) {
    const steps = Math.ceil((4 * distance(from, to)) / this.board.scale) || 1;
    for (let step = 1; step <= steps; step++) {
      const cell = this.#cellAt(between(from, to, step / steps));
      if (cell) this.#press?.cells.set(String(cell), cell);
    }
    this.#point(this.#cellAt(to));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [pixel, last] = [pixelOf(event), this.#pointers.get(event.pointerId)];
    if (!last) return this.#point(this.#cellAt(pixel));
    if (this.#press && !this.tool.drags && distance(this.#press.start, pixel) < SLOP) return;
    this.#pointers.set(event.pointerId, pixel);
    if (this.#press && this.tool.drags) return this.#gather(last, pixel);
    this.#press = null;
    const share = 1 / this.#pointers.size;
    this.board.pan([(pixel[0] - last[0]) * share, (pixel[1] - last[1]) * share]);
    const other = [...this.#pointers.values()].find((place) => place !== pixel);
    if (other) {
      const factor = (distance(pixel, other) || 1) / (distance(last, other) || 1);
      this.board.zoom(factor, between(pixel, other, 0.5));
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const cells = [...(this.#press?.cells.values() ?? [])];
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    if (cells.length > 0 && event.type === "pointerup") this.tool.use(cells, event.shiftKey);
    this.aim();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with the control key down.
    const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.board.zoom(2 ** (-turn / 400), pixelOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey } = event;
    const { cursor } = this.board;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS && shiftKey) this.board.pan([-60 * ARROWS[key][0], -60 * ARROWS[key][1]]);
    else if (key in ARROWS) this.#step(ARROWS[key]);
    else if (key === "+" || key === "=") this.zoomIn();
    else if (key === "-") this.zoomOut();
    else if (key === "0") this.board.fit();
    else if (cursor && (key === "Enter" || key === " ")) this.tool.use([cursor], shiftKey);
    else return;
    event.preventDefault();
    this.aim();
  }

  /**
   * Moves the cursor to the next cell that way, or puts it in the middle if there is none.
   * @param {Point} way
   */
  #step(way) {
    const { board } = this;
    const [x, y] =
      board.cursor && board.lattice ? board.lattice.centre(board.cursor) : board.middle;
    for (let reach = 0; reach < 4; reach += 0.2) {
      // The small offset keeps the probe off the lines between cells.
      const cell = board.lattice?.cellAt([x + way[0] * reach - 0.01, y + way[1] * reach - 0.01]);
      if (cell && board.lattice && String(cell) !== String(board.cursor)) {
        board.cursor = cell;
        return board.reveal(board.lattice.centre(cell));
      }
    }
    if (!board.cursor) board.cursor = board.lattice?.picture.min ?? null;
  }
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
const pixelOf = (event) => [event.offsetX, event.offsetY];

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
