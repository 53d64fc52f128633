// A canvas that shows a picture, and can be panned and zoomed.

import { Lattice } from "./lattice.js";
import { Painter } from "./painter.js";
import { numberCells } from "./rulers.js";

/** @import { Box, Cell, Picture, Point } from "./types" */

/** The most cells drawn as polygons: in a pan or a zoom, in a new picture, and at rest. */
const MOST_POLYGONS = { moving: 1500, fresh: 5000, still: 40_000 };
const STILL_MS = 120;
const BIGGEST = { fitted: 72, zoomed: 160 };
const CLOSE_SCALE = 24;
/** It has room for the numbers of the rows and columns. */
const MARGIN = 28;
const CURSOR = "#2563d9";

export class Board {
  /** @type {Lattice | null} */
  lattice = null;
  /** Pixels to a cell. */
  scale = 1;
  /** @type {Point} The middle of the canvas, in cells. */
  middle = [0, 0];
  /** @type {Cell | null} The cell under the pointer, or where the keys have led. */
  cursor = null;
  /** @type {{ cells: Cell[], colour: string }} What the tool in hand would change. */
  ghost = { cells: [], colour: CURSOR };
  /** Whether empty cells show all around the board. */
  hasPaper = false;
  #isFitted = true;
  #frame = 0;
  /** The picture alone, so that a moving cursor does not cost painting it again. */
  #underlay = document.createElement("canvas");
  /** How many polygons the underlay may take when it is next painted, or 0 if it is up to date. */
  #due = 0;
  /** @type {number | undefined} */
  #stillTimer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => (this.#isFitted ? this.fit() : this.#moved())).observe(canvas);
  }

  /**
   * @param {Picture} picture
   * @param {boolean} isNewBoard An edited board keeps its place.
   */
  show(picture, isNewBoard) {
    if (picture === this.lattice?.picture) return;
    this.lattice = new Lattice(picture);
    if (isNewBoard) this.cursor = null;
    const [shown, wanted] = [this.#box(), picture.box];
    const sticksOut = [0, 1].some((a) => wanted[a] < shown[a] || wanted[a + 2] > shown[a + 2]);
    if (isNewBoard || (this.#isFitted && sticksOut)) this.fit();
    this.#repaint(MOST_POLYGONS.fresh);
  }

  /** @param {boolean} hasPaper */
  showPaper(hasPaper) {
    if (hasPaper === this.hasPaper) return;
    this.hasPaper = hasPaper;
    if (this.#isFitted) this.fit();
    else this.#moved();
  }

  #fittedScale() {
    const [left, top, right, bottom] = this.lattice?.picture.box ?? [0, 0, 1, 1];
    const spare = this.hasPaper ? 3 : 0;
    const across = (this.canvas.clientWidth - 2 * MARGIN) / (right - left + spare);
    const down = (this.canvas.clientHeight - 2 * MARGIN) / (bottom - top + spare);
    return Math.max(1e-3, Math.min(across, down, BIGGEST.fitted));
  }

  fit() {
    const [left, top, right, bottom] = this.lattice?.picture.box ?? [0, 0, 1, 1];
    this.middle = [(left + right) / 2, (top + bottom) / 2];
    this.scale = this.#fittedScale();
    this.#isFitted = true;
    this.#repaint(MOST_POLYGONS.fresh);
  }

  /** @param {Cell} cell */
  closeInOn(cell) {
    this.middle = this.lattice?.centre(cell) ?? this.middle;
    this.zoom(Math.max(1, CLOSE_SCALE / this.scale));
  }

  /** @param {Point} pixels */
  pan([right, down]) {
    this.middle = [this.middle[0] - right / this.scale, this.middle[1] - down / this.scale];
    this.#isFitted = false;
    this.#moved();
  }

  /**
   * @param {number} factor
   * @param {Point} pixel The place that stays still.
   */
  zoom(factor, pixel = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]) {
    const before = this.pointAt(pixel);
    this.scale = Math.min(Math.max(this.scale * factor, this.#fittedScale() / 4), BIGGEST.zoomed);
    const after = this.pointAt(pixel);
    this.pan([(after[0] - before[0]) * this.scale, (after[1] - before[1]) * this.scale]);
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  pointAt([x, y]) {
    const [left, top] = this.#box();
    return [left + x / this.scale, top + y / this.scale];
  }

  /**
   * Pans to a point, if it does not show.
   * @param {Point} point
   */
  reveal([x, y]) {
    const [left, top, right, bottom] = this.#box();
    if (x > left && x < right && y > top && y < bottom) return;
    this.pan([(this.middle[0] - x) * this.scale, (this.middle[1] - y) * this.scale]);
  }

  /** @returns {Box} */
  #box() {
    const [x, y] = this.middle;
    const [across, down] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const reach = [across / 2 / this.scale, down / 2 / this.scale];
    return [x - reach[0], y - reach[1], x + reach[0], y + reach[1]];
  }

  #moved() {
    this.#repaint(MOST_POLYGONS.moving);
  }

  /** @param {number} mostPolygons */
  #repaint(mostPolygons) {
    clearTimeout(this.#stillTimer);
    this.#due = Math.max(this.#due, mostPolygons);
    this.redraw();
  }

  /** Shows the cursor and the ghost afresh, in the next frame. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.lattice && this.canvas.clientWidth > 0) this.#paint(this.lattice);
    });
  }

  /** @param {Lattice} lattice */
  #paint(lattice) {
    const { canvas, ghost, cursor } = this;
    if (this.#due > 0) {
      const painter = this.#painterOn(this.#underlay, lattice);
      if (this.hasPaper) painter.paper();
      if (!painter.board(this.#due) && this.#due < MOST_POLYGONS.still) {
        this.#stillTimer = setTimeout(() => this.#repaint(MOST_POLYGONS.still), STILL_MS);
      }
      numberCells(painter);
      this.#due = 0;
    }
    const painter = this.#painterOn(canvas, lattice);
    painter.context.drawImage(this.#underlay, 0, 0, canvas.clientWidth, canvas.clientHeight);
    painter.highlight(ghost.cells, `${ghost.colour}b0`, ghost.colour);
    painter.highlight(cursor ? [cursor] : [], "#ffffff40", CURSOR);
  }

  /**
   * Clears a canvas, and gives it the size of the one on screen.
   * @param {HTMLCanvasElement} canvas
   * @param {Lattice} lattice
   */
  #painterOn(canvas, lattice) {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    return new Painter(context, lattice, this.#box(), this.scale);
  }
}
