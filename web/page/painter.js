// Paints a lattice on a canvas: as polygons while few cells show, and else as one bitmap.

import { OFF, OPTIONAL, PLACED, PLAIN } from "./lattice.js";

/** @import { Lattice } from "./lattice.js" */
/** @import { Box, Cell, Point } from "./types" */

const INK = "#252a34";
const ALARM = "#cc1111";
export const FAINT = "#8891a3";
/** Small cells have no lines, so those with no tile need more than their pale fills to be seen. */
const SMALL_FILLS = new Map([
  [PLAIN, "#b9c2d2"],
  [PLAIN + 1, "#d9dfe9"],
]);
/** The fewest pixels across a cell for each kind of detail. */
const LEAST_SCALE = { polygons: 4, outlines: 6, grid: 12, text: 16 };

/** @type {WeakMap<Lattice, OffscreenCanvas[]>} */
const bitmaps = new WeakMap();

/** One frame. Paths are made in pixels, which stay exact however far the view is from the origin. */
export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lattice} lattice
   * @param {Box} box What shows, in cells.
   * @param {number} scale Pixels to a cell.
   */
  constructor(context, lattice, box, scale) {
    this.context = context;
    this.lattice = lattice;
    this.box = box;
    this.scale = scale;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textBaseline = "middle";
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  pixel([x, y]) {
    return [(x - this.box[0]) * this.scale, (y - this.box[1]) * this.scale];
  }

  /** @param {Cell} cell */
  #corners(cell) {
    return this.lattice.corners(cell).map((corner) => this.pixel(corner));
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   */
  #stroke(path, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   */
  #fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** Faint cells all around the board, to paint on. */
  paper() {
    if (this.scale < LEAST_SCALE.grid) return;
    const isEndless = !this.lattice.picture.layered;
    const path = new Path2D();
    for (const cell of this.lattice.cellsIn(this.box, isEndless))
      polygon(path, this.#corners(cell));
    this.#stroke(path, `${FAINT}44`, 1);
  }

  /**
   * @param {number} mostPolygons
   * @returns {boolean} Whether it drew polygons.
   */
  board(mostPolygons) {
    const count = this.lattice.spans(this.box).reduce((sum, span) => sum + span.count, 0);
    const detailed = count <= mostPolygons && this.scale >= LEAST_SCALE.polygons;
    if (detailed) this.#polygons();
    else this.#bitmap();
    this.highlight(this.lattice.picture.marks, `${ALARM}73`, ALARM);
    if (this.scale >= LEAST_SCALE.text) this.#texts();
    if (this.scale >= LEAST_SCALE.polygons) this.#headings();
    return detailed;
  }

  #polygons() {
    const { lattice, scale } = this;
    /** @type {Path2D[]} */
    const fills = [];
    const [lines, rings, pins] = [new Path2D(), new Path2D(), new Path2D()];
    const written = new Set(lattice.picture.texts.map(([cell]) => lattice.index(cell)));
    // Small squares are just the bitmap's pixels, which is far quicker than filling each.
    const areFilled = scale < LEAST_SCALE.grid && lattice.picture.faces[0].corners.length === 4;
    if (areFilled) this.#bitmap();
    for (const cell of lattice.cellsIn(this.box)) {
      const index = lattice.index(cell);
      const [fill, edges] = [lattice.fills[index], lattice.edges[index]];
      if (fill === OFF) continue;
      const corners = this.#corners(cell);
      if (!areFilled) {
        fills[fill] ??= new Path2D();
        polygon(fills[fill], corners);
      }
      corners.forEach((corner, side) => {
        if (!(edges & (1 << side))) return;
        lines.moveTo(...corner);
        lines.lineTo(...corners[(side + 1) % corners.length]);
      });
      if (edges & OPTIONAL) circle(rings, this.pixel(lattice.centre(cell)), scale * 0.12);
      if (edges & PLACED && !written.has(index))
        circle(pins, this.pixel(lattice.centre(cell)), scale * 0.16);
    }
    fills.forEach((path, fill) => {
      this.#fill(path, lattice.picture.palette[fill].fill);
      if (scale >= LEAST_SCALE.grid) this.#stroke(path, `${INK}1c`, 1);
    });
    // Round ends cost much, and cannot be seen on a thin line.
    if (scale < LEAST_SCALE.text) this.context.lineCap = "butt";
    if (scale >= LEAST_SCALE.outlines) this.#stroke(lines, INK, scale < 16 ? 1 : scale / 24 + 0.4);
    this.#fill(pins, "#ffffff80");
    this.#stroke(rings, `${INK}66`, 1);
  }

  #bitmap() {
    const { context, lattice, scale } = this;
    const { min, slides } = lattice.picture;
    const images = bitmaps.get(lattice) ?? faceBitmaps(lattice);
    bitmaps.set(lattice, images);
    const [down, across] = slides.map((slide) => slide.map((part) => part * scale));
    images.forEach((image, face) => {
      const [x, y] = this.pixel(lattice.centre([min[0], min[1], min[2] + face]));
      context.save();
      context.imageSmoothingEnabled = scale < 2;
      context.transform(across[0], across[1], down[0], down[1], x, y);
      context.drawImage(image, -0.5, -0.5);
      context.restore();
    });
  }

  #texts() {
    const { context, lattice, scale, box } = this;
    const { texts, palette, faces } = lattice.picture;
    const room = scale * (faces[0].corners.length === 3 ? 0.5 : 0.86);
    context.textAlign = "center";
    for (const [cell, text] of texts) {
      const [x, y] = lattice.centre(cell);
      const size = Math.min(0.42 * room, (1.6 * room) / text.length);
      if (size < 6 || x < box[0] - 1 || y < box[1] - 1 || x > box[2] + 1 || y > box[3] + 1)
        continue;
      context.font = `500 ${size}px system-ui, sans-serif`;
      context.fillStyle = palette[lattice.fill(cell)].ink;
      context.fillText(text, ...this.pixel([x, y]), room);
    }
  }

  #headings() {
    const { context, lattice } = this;
    const { faces, min } = lattice.picture;
    context.textAlign = "left";
    context.font = `${Math.min(14, 0.7 * this.scale)}px system-ui, sans-serif`;
    context.fillStyle = FAINT;
    faces.forEach(({ heading }, face) => {
      const [x, y] = this.#corners([min[0], min[1], min[2] + face])[0];
      if (heading) context.fillText(heading, x, y - Math.min(13, 0.5 * this.scale));
    });
  }

  /**
   * @param {Cell[]} cells
   * @param {string} fill
   * @param {string} line
   */
  highlight(cells, fill, line) {
    const path = new Path2D();
    for (const cell of cells) polygon(path, this.#corners(cell));
    this.#fill(path, fill);
    this.#stroke(path, line, 3);
  }
}

/**
 * @param {Path2D} path
 * @param {Point[]} corners
 */
function polygon(path, corners) {
  if (corners.length === 0) return;
  // closePath takes time in step with the whole path so far, so the last side is drawn instead.
  path.moveTo(...corners[corners.length - 1]);
  for (const [x, y] of corners) path.lineTo(x, y);
}

/**
 * @param {Path2D} path
 * @param {Point} centre
 * @param {number} radius
 */
function circle(path, [x, y], radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * A pixel for each cell, in one image for each face.
 * @param {Lattice} lattice
 */
function faceBitmaps({ picture: { sides, palette }, fills }) {
  const channels = palette.flatMap(({ fill }, number) => [
    ...[1, 3, 5].map((start) =>
      Number.parseInt((SMALL_FILLS.get(number) ?? fill).slice(start, start + 2), 16),
    ),
    number === OFF ? 0 : 255,
  ]);
  const colours = new Uint32Array(Uint8Array.from(channels).buffer);
  return Array.from({ length: sides[2] }, (_, face) => {
    const image = new ImageData(sides[1], sides[0]);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = colours[fills[at * sides[2] + face]];
    const canvas = new OffscreenCanvas(sides[1], sides[0]);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  });
}
