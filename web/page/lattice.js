// A picture from the server, as polygons. It knows no grid: the slides and faces come as data.

import { fromBase64 } from "./bytes.js";

/** @import { Box, Cell, Picture, Point } from "./types" */

/** The first fills: nothing, then a hole. All others are on the board. */
export const OFF = 0;
export const HOLE = 1;
/** A cell with no tile. The next is one that may stay empty. */
export const PLAIN = 2;
/** In a cell's edges, bit i is a line along side i; these two bits say more about the cell. */
export const OPTIONAL = 64;
export const PLACED = 128;

export class Lattice {
  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.fills = fromBase64(picture.fills);
    this.edges = fromBase64(picture.edges);
    this.centres = picture.faces.map((face) => mean(face.corners));
  }

  /**
   * The cell's place in `fills` and `edges`, or -1.
   * @param {Cell} cell
   */
  index(cell) {
    const { min, sides } = this.picture;
    const [i, j, k] = [cell[0] - min[0], cell[1] - min[1], cell[2] - min[2]];
    const inside = i >= 0 && j >= 0 && k >= 0 && i < sides[0] && j < sides[1] && k < sides[2];
    return inside ? (i * sides[1] + j) * sides[2] + k : -1;
  }

  /** @param {Cell} cell */
  fill(cell) {
    return this.fills[this.index(cell)] ?? OFF;
  }

  /**
   * @param {Cell} cell
   * @param {number} flag
   */
  has(cell, flag) {
    return ((this.edges[this.index(cell)] ?? 0) & flag) !== 0;
  }

  /**
   * @param {Cell} cell
   * @param {Point} point A point of the cell's face.
   * @returns {Point}
   */
  moved([i, j], [x, y]) {
    const [first, second] = this.picture.slides;
    return [x + i * first[0] + j * second[0], y + i * first[1] + j * second[1]];
  }

  /** @param {Cell} cell */
  corners(cell) {
    const face = this.picture.faces[cell[2] - this.picture.min[2]];
    return face?.corners.map((corner) => this.moved(cell, corner)) ?? [];
  }

  /** @param {Cell} cell */
  centre(cell) {
    return this.moved(cell, this.centres[cell[2] - this.picture.min[2]] ?? [0, 0]);
  }

  /**
   * How many of each slide take the centre of a face to a point.
   * @param {number} face
   * @param {Point} point
   */
  #slidesTo(face, point) {
    const [[a, b], [c, d]] = this.picture.slides;
    const [x, y] = [0, 1].map((axis) => point[axis] - this.centres[face][axis]);
    return [x * d - y * c, y * a - x * b].map((part) => part / (a * d - b * c));
  }

  /**
   * The cell at a point. A flat grid goes on without end, but layers have edges.
   * @param {Point} point
   */
  cellAt(point) {
    const { faces, min, layered } = this.picture;
    for (const face of faces.keys()) {
      const [i, j] = this.#slidesTo(face, point).map(Math.floor);
      for (const step of [0, 1, 2, 3]) {
        /** @type {Cell} */
        const cell = [i + (step >> 1), j + (step & 1), min[2] + face];
        if ((!layered || this.index(cell) >= 0) && holds(this.corners(cell), point)) return cell;
      }
    }
    return null;
  }

  /**
   * For each face, the least and the greatest coordinates of the cells that may show in a box.
   * @param {Box} box
   * @param {boolean} beyond Whether to go past the picture's own cells.
   */
  spans([left, top, right, bottom], beyond = false) {
    const { faces, min, sides } = this.picture;
    return faces.map((_, face) => {
      const ends = [left, right].flatMap((x) =>
        [top, bottom].map((y) => this.#slidesTo(face, [x, y])),
      );
      const [first, second] = [0, 1].map((axis) => {
        const low = Math.floor(Math.min(...ends.map((end) => end[axis])));
        const high = Math.ceil(Math.max(...ends.map((end) => end[axis])));
        const last = min[axis] + sides[axis] - 1;
        return beyond ? [low, high] : [Math.max(low, min[axis]), Math.min(high, last)];
      });
      const count = Math.max(0, first[1] - first[0] + 1) * Math.max(0, second[1] - second[0] + 1);
      return { first, second, third: min[2] + face, count };
    });
  }

  /**
   * @param {Box} box
   * @param {boolean} beyond
   * @returns {Generator<Cell>}
   */
  *cellsIn(box, beyond = false) {
    for (const { first, second, third } of this.spans(box, beyond)) {
      for (let i = first[0]; i <= first[1]; i++) {
        for (let j = second[0]; j <= second[1]; j++) yield [i, j, third];
      }
    }
  }

  /** @param {Cell} cell */
  describe(cell) {
    return this.picture.axes
      .map((name, axis) => `${name} ${this.number(axis, cell[axis])}`)
      .join(", ");
  }

  /**
   * What a coordinate is called.
   * @param {number} axis
   * @param {number} coordinate
   */
  number(axis, coordinate) {
    const below = this.picture.rows_below;
    return axis === 0 && below !== null ? below - coordinate : coordinate;
  }
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
function mean(points) {
  const sum = (/** @type {number} */ axis) => points.reduce((all, p) => all + p[axis], 0);
  return [sum(0) / points.length, sum(1) / points.length];
}

/**
 * @param {Point[]} corners A convex polygon, clockwise.
 * @param {Point} point
 */
function holds(corners, [x, y]) {
  return corners.every(([startX, startY], side) => {
    const [endX, endY] = corners[(side + 1) % corners.length];
    return (endX - startX) * (y - startY) >= (endY - startY) * (x - startX);
  });
}
