// Cubes or balls that turn under the pointer, with a slider that builds them up tile by tile.
// A saved HTML picture holds this file too, so it imports nothing and brings its own style.

/** @typedef {number[]} Vector Toward the viewer, to the right, and up. */
/** @typedef {{ name: string, colour: string, cells: Vector[] }} PiledTile */
/** @typedef {{ round: boolean, tiles: PiledTile[], empty: Vector[] }} Pile */
/** @typedef {{ view: string, step: string, apart: string }} Words */

const SIDE = 480;
const INK = "#252a34";
const EMPTY = "#e9ecf1";
const AXES = [0, 1, 2].map((axis) => [0, 1, 2].map((other) => Number(axis === other)));
const FACES = AXES.flatMap((_, axis) => [1, -1].map((sign) => ({ axis, sign })));
/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(one: Vector, other: Vector) => number} */
const dot = (one, other) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
/** @type {(start: Vector, step: Vector, length: number) => Vector} */
const moved = (start, step, length) => start.map((part, axis) => part + length * step[axis]);
/** @type {(cells: Vector[]) => Vector} */
const middleOf = (cells) =>
  cells.reduce((sum, cell) => moved(sum, cell, 1 / cells.length), [0, 0, 0]);

/**
 * Mixes a colour with white, or with black if the share is below 0.
 * @type {(colour: string, share: number) => string}
 */
const lit = (colour, share) => {
  const parts = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return `rgb(${parts.map((part) => part + (share > 0 ? 255 - part : part) * share)})`;
};

/** @type {(label: string, most: number, value: number) => HTMLInputElement} */
const slider = (label, most, value) =>
  Object.assign(document.createElement("input"), {
    type: "range",
    max: most,
    value,
    ariaLabel: label,
    style: "flex: 1; min-width: 4rem",
  });

export class Turntable {
  round = 0.44;
  tilt = 0.56;
  canvas = document.createElement("canvas");
  caption = document.createElement("output");
  element = document.createElement("div");

  /** @param {Pile} pile @param {Words} words */
  constructor(pile, words) {
    this.pile = pile;
    this.words = words;
    this.step = slider(words.step, pile.tiles.length, pile.tiles.length);
    this.apart = slider(words.apart, 20, 0);
    const { canvas, element } = this;
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: words.view, title: words.view });
    canvas.width = canvas.height = 2 * SIDE;
    canvas.style = "display: block; width: 100%; cursor: grab; touch-action: none";
    element.className = "turntable";
    element.style = `width: ${SIDE}px; max-width: 100%; margin: auto`;
    this.caption.style = "min-width: 9em";
    const rows = [
      [this.caption, this.step],
      [Object.assign(this.caption.cloneNode(), { textContent: words.apart }), this.apart],
    ].map((parts) => {
      const row = document.createElement("div");
      row.style = "display: flex; gap: 1em; align-items: center; padding: 0.2em 1em";
      row.append(...parts);
      return row;
    });
    element.append(canvas, ...(pile.tiles.length > 0 ? rows : []));
    element.oninput = () => this.draw();
    this.listen();
    this.draw();
  }

  listen() {
    const { canvas } = this;
    canvas.onpointerdown = (down) => {
      let last = down;
      canvas.setPointerCapture(down.pointerId);
      canvas.onpointermove = (move) => {
        this.turn((move.clientX - last.clientX) / 100, (move.clientY - last.clientY) / 100);
        last = move;
      };
    };
    canvas.onlostpointercapture = () => {
      canvas.onpointermove = null;
    };
    canvas.onkeydown = (event) => {
      const way = KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      event.stopPropagation();
      this.turn(way[0] / 6, way[1] / 6);
    };
  }

  /** @param {number} right @param {number} down In radians. */
  turn(right, down) {
    this.round -= right;
    this.tilt = Math.max(-1.57, Math.min(1.57, this.tilt + down));
    this.draw();
  }

  /** Each cell from the pile's middle, with its tile's number, or -1 if it shows as a dot. */
  cells() {
    const { tiles, empty } = this.pile;
    const middle = middleOf([...empty, ...tiles.flatMap((tile) => tile.cells)]);
    const laid = tiles.flatMap(({ cells, colour }, number) => {
      const shift = moved(middleOf(cells), middle, -1);
      const tile = number < this.step.valueAsNumber ? number : -1;
      const spread = tile < 0 ? 0 : this.apart.valueAsNumber / 10;
      return cells.map((cell) => ({ at: moved(cell, shift, spread), tile, colour }));
    });
    const rest = empty.map((at) => ({ at, tile: tiles.length > 0 ? -1 : -2, colour: EMPTY }));
    return [...laid, ...rest].map((cell) => ({ ...cell, at: moved(cell.at, middle, -1) }));
  }

  draw() {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const [cos, sin] = [Math.cos, Math.sin].map((of) => [of(this.round), of(this.tilt)]);
    const right = [-sin[0], cos[0], 0];
    const down = [cos[0] * sin[1], sin[0] * sin[1], -cos[1]];
    const eye = [cos[0] * cos[1], sin[0] * cos[1], sin[1]];
    const cells = this.cells().sort((one, other) => dot(one.at, eye) - dot(other.at, eye));
    const scale = SIDE / (cells.reduce((far, { at }) => Math.max(far, Math.hypot(...at)), 0) + 0.9);
    /** @type {(point: Vector) => [number, number]} */
    const place = (point) => [dot(point, right), dot(point, down)];
    const light = moved(moved(eye, down, -0.9), right, -0.4);
    const tileAt = new Map(cells.map(({ at, tile }) => [at.map((x) => x.toFixed(2)).join(), tile]));
    pen.reset();
    pen.setTransform(scale, 0, 0, scale, SIDE, SIDE);
    Object.assign(pen, { lineJoin: "round", lineCap: "round", strokeStyle: INK });
    for (const { at, tile, colour } of cells) {
      /** @type {(step: Vector, length: number) => boolean} */
      const runsOn = (step, length) =>
        tileAt.get(
          moved(at, step, length)
            .map((x) => x.toFixed(2))
            .join(),
        ) === tile;
      if (tile === -1) paintBall(pen, place(at), 0.07, "#98a2b3");
      else if (this.pile.round) paintBall(pen, place(at), 0.5, colour);
      else paintCube(pen, { at, colour, eye, light, place, runsOn });
    }
    const step = this.step.valueAsNumber;
    const name = step > 0 ? `: ${this.pile.tiles[step - 1].name}` : "";
    this.caption.textContent = `${this.words.step} ${step}/${this.pile.tiles.length}${name}`;
  }
}

/** @type {(pen: CanvasRenderingContext2D, at: number[], radius: number, colour: string) => void} */
function paintBall(pen, [x, y], radius, colour) {
  const shading = pen.createRadialGradient(x - radius / 3, y - radius / 2, 0, x, y, radius);
  shading.addColorStop(0, lit(colour, 0.7));
  shading.addColorStop(0.5, colour);
  shading.addColorStop(1, lit(colour, -0.3));
  Object.assign(pen, { fillStyle: shading, lineWidth: radius / 40 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{ at: Vector, colour: string, eye: Vector, light: Vector,
 *   place: (point: Vector) => [number, number],
 *   runsOn: (step: Vector, length: number) => boolean }} cube
 */
function paintCube(pen, { at, colour, eye, light, place, runsOn }) {
  for (const { axis, sign } of FACES) {
    if (sign * eye[axis] <= 0 || runsOn(AXES[axis], sign)) continue;
    const centre = moved(at, AXES[axis], sign / 2);
    const outward = [1, -1].flatMap((way) =>
      [1, 2].map((turn) => moved([0, 0, 0], AXES[(axis + turn) % 3], way)),
    );
    const corners = outward.map((step, side) =>
      place(moved(moved(centre, step, 0.5), outward[(side + 3) % 4], 0.5)),
    );
    pen.fillStyle = lit(colour, 0.3 * sign * light[axis] - 0.15);
    pen.fill(new Path2D(`M${corners.join(" ")}Z`));
    outward.forEach((step, side) => {
      const isFlush = runsOn(step, 1) && !runsOn(moved(step, AXES[axis], sign), 1);
      pen.lineWidth = isFlush ? 0.004 : 0.03;
      pen.stroke(new Path2D(`M${corners[side]} ${corners[(side + 1) % 4]}`));
    });
  }
}
