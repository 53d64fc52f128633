// Numbers a picture, so that a cell that the words quote can be found: squares along their edges,
// and other cells each on itself.

import { OFF } from "./lattice.js";
import { FAINT } from "./painter.js";

/** @import { Painter } from "./painter.js" */

const FONT = "11px system-ui, sans-serif";
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
/** The fewest pixels from one number to the next, down and across. */
const SPACING = [16, 28];
/** The fewest pixels across a cell that has its coordinates on it, by its number of corners. */
const LEAST_SCALE = { 3: 64, 6: 34 };

/** @param {Painter} painter */
export function numberCells(painter) {
  const { context, lattice, scale } = painter;
  const { faces, numbered, layered, axes } = lattice.picture;
  const corners = faces[0].corners.length;
  context.textAlign = "center";
  if (axes.length === 0) return;
  if (corners === 4 && (!layered || scale >= 24)) alongEdges(painter);
  else if (numbered && (corners === 3 || corners === 6) && scale >= LEAST_SCALE[corners])
    onCells(painter);
}

/**
 * An edge that is out of sight has its numbers at the edge of the canvas. Layers have their headings
 * above, so their columns are numbered below.
 * @param {Painter} painter
 */
function alongEdges(painter) {
  const { context, lattice, scale, box } = painter;
  const { min, sides, layered } = lattice.picture;
  const [left, top] = painter.pixel([lattice.picture.box[0], lattice.picture.box[1]]);
  const [span] = lattice.spans(box);
  context.font = FONT;
  [span.first, span.second].forEach(([low, high], axis) => {
    const step = STEPS.find((step) => step * scale >= SPACING[axis]) ?? Infinity;
    for (let coordinate = low; coordinate <= high; coordinate++) {
      const number = lattice.number(axis, coordinate);
      const place = lattice.centre([coordinate, coordinate, min[2]])[1 - axis];
      const [start, end] = [1 - axis, 3 - axis].map((side) => lattice.picture.box[side]);
      if (number % step !== 0 || place < start || place > end) continue;
      const [x, y] = painter.pixel([place, place]);
      const half = context.measureText(String(number)).width / 2 + 3;
      const wanted =
        axis === 0 ? [left - half - 2, y] : [x, layered ? top + sides[0] * scale + 9 : top - 9];
      const [atX, atY] = axis === 0 ? [Math.max(wanted[0], half), y] : [x, Math.max(wanted[1], 8)];
      const isOver = atX > wanted[0] + 4 || atY > wanted[1] + 4;
      context.fillStyle = "#252a34cc";
      if (isOver) context.fillRect(atX - half, atY - 8, 2 * half, 15);
      context.fillStyle = isOver ? "#ffffff" : FAINT;
      context.fillText(String(number), atX, atY);
    }
  });
}

/** @param {Painter} painter */
function onCells(painter) {
  const { context, lattice, scale, box } = painter;
  const { axes, palette, faces } = lattice.picture;
  const [size, drop] = faces[0].corners.length === 3 ? [0.13, 0.12] : [0.22, 0.26];
  context.font = `${Math.min(12, size * scale)}px system-ui, sans-serif`;
  for (const cell of lattice.cellsIn(box)) {
    const fill = lattice.fill(cell);
    if (fill === OFF) continue;
    const [x, y] = lattice.centre(cell);
    // A triangle is wide near its base, which is on top if it points down.
    const way = cell[2] === 1 ? -1 : 1;
    context.fillStyle = `${palette[fill].ink}b0`;
    context.fillText(cell.slice(0, axes.length).join(), ...painter.pixel([x, y + way * drop]));
  }
}
