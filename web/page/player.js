// @ts-check
"use strict";

/**
 * @typedef {[number, number]} Place
 * @typedef {{outline: string, hole: Place | null}} Part
 * @typedef {{caption: string, parts: Part[]}} Stage
 * @typedef {Stage & {stage: number, outline: string, middle: Place, colour: string}} Step
 * @typedef {{introduction: string, conclusion: string, stageName: string, span: Place, unit: Place,
 *   cells: string, hole: string, stages: Stage[], steps: Step[]}} Lesson
 * @typedef {{heading: string, caption: string, parts: Part[], newest: string,
 *   isLaid: (step: Step, number: number) => boolean}} Frame
 */

/** With more pieces than this, their numbers are too small to read. */
const MOST_NUMBERED = 400;

/**
 * What is shown at a position: 0 is the bare board, and the last is the finished one.
 * @param {Lesson} lesson
 * @param {boolean} byStage
 * @param {number} position
 * @returns {Frame}
 */
function frameAt(lesson, byStage, position) {
  const count = (byStage ? lesson.stages : lesson.steps).length;
  if (position === 0 || position > count) {
    const caption = position ? lesson.conclusion : lesson.introduction;
    return { heading: "", caption, parts: [], newest: "", isLaid: () => position > 0 };
  }
  if (byStage) {
    const { caption, parts } = lesson.stages[position - 1];
    const steps = lesson.steps.filter((step) => step.stage === position - 1);
    const name = lesson.stageName[0].toUpperCase() + lesson.stageName.slice(1);
    return {
      heading: `${name} ${position} of ${count}.`,
      caption,
      parts: [...parts, ...steps.flatMap((step) => step.parts)],
      newest: "",
      isLaid: (step) => step.stage < position,
    };
  }
  const { caption, parts, stage, outline } = lesson.steps[position - 1];
  return {
    heading: `Piece ${position} of ${count}.`,
    caption,
    parts: [...lesson.stages[stage].parts, ...parts],
    newest: outline,
    isLaid: (_, number) => number < position,
  };
}

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {Element}
 */
function addShape(parent, name, attributes) {
  const shape = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/**
 * Draws the board, and returns the way to show a frame on it.
 * @param {SVGElement} svg
 * @param {Lesson} lesson
 * @returns {(frame: Frame) => void}
 */
function drawBoard(svg, lesson) {
  const [[across, down], [unitX, unitY]] = [lesson.span, lesson.unit];
  svg.setAttribute("viewBox", `-.1 -.1 ${across * unitX + 0.2} ${down * unitY + 0.2}`);
  svg.style.setProperty("--line", `${Math.min(1.6, 32 / (across * unitX))}px`);
  /** @type {(kind: string, d: string) => Element} */
  const addPath = (kind, d) =>
    addShape(svg, "path", { class: kind, d, transform: `scale(${unitX} ${unitY})` });
  addPath("cells", lesson.cells);
  addPath("hole", lesson.hole);
  const pieces = lesson.steps.map(({ outline, colour, middle: [x, y] }, number) => {
    const piece = addPath("piece waiting", outline);
    piece.setAttribute("fill", colour);
    if (lesson.steps.length > MOST_NUMBERED) return [piece];
    const label = addShape(svg, "text", { class: "number waiting", x: x * unitX, y: y * unitY });
    label.textContent = String(number + 1);
    return [piece, label];
  });
  const [veil, parts, newest] = ["veil", "parts", "newest"].map((kind) => addPath(kind, ""));
  const rings = addShape(svg, "g", { class: "rings" });
  return (frame) => {
    lesson.steps.forEach((step, number) => {
      const waiting = !frame.isLaid(step, number);
      for (const shape of pieces[number]) shape.classList.toggle("waiting", waiting);
    });
    const outlines = frame.parts.map((part) => part.outline).join("");
    veil.setAttribute("d", outlines && `M-1 -1H${across + 1}V${down + 1}H-1Z${outlines}`);
    parts.setAttribute("d", outlines);
    newest.setAttribute("d", frame.newest);
    rings.replaceChildren();
    for (const { hole } of frame.parts) {
      if (hole) addShape(rings, "circle", { cx: hole[0] * unitX, cy: hole[1] * unitY, r: 0.34 });
    }
  };
}

/**
 * Plays a lesson in the board, the controls and the caption under `root`.
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 */
function playLesson(root, lesson) {
  /** @type {(selector: string) => any} */
  const find = (selector) => root.querySelector(selector);
  const [slider, mode, speed] = [".position", ".mode", ".speed"].map(find);
  const paint = drawBoard(find(".board"), lesson);
  let [position, timer] = [0, 0];
  const byStage = () => mode.value === "stage";
  const last = () => (byStage() ? lesson.stages : lesson.steps).length + 1;

  /** @type {(wanted: number, playing?: boolean) => void} */
  const show = (wanted, playing = false) => {
    position = Math.max(0, Math.min(last(), wanted));
    const frame = frameAt(lesson, byStage(), position);
    paint(frame);
    find(".caption strong").textContent = frame.heading;
    find(".caption span").textContent = frame.caption;
    [slider.max, slider.value] = [last(), position];
    window.clearTimeout(timer);
    const goesOn = playing && position < last();
    timer = goesOn ? window.setTimeout(() => show(position + 1, true), Number(speed.value)) : 0;
    find(".play").textContent = goesOn ? "Pause" : "Play";
  };
  const toggle = () => (timer ? show(position) : show((position % last()) + 1, true));

  /** @type {[string, string, () => void][]} */
  const actions = [
    [".start", "Home", () => show(0)],
    [".back", "ArrowLeft", () => show(position - 1)],
    [".play", " ", toggle],
    [".forward", "ArrowRight", () => show(position + 1)],
    [".end", "End", () => show(last())],
  ];
  for (const [selector, , action] of actions) find(selector).addEventListener("click", action);
  root.addEventListener("keydown", (event) => {
    // A list, and a button under the space bar, have their own use for the key.
    const target = /** @type {Element} */ (event.target);
    const isTaken = target.matches(event.key === " " ? "select, button" : "select");
    const action = actions.find(([, key]) => key === event.key)?.[2];
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  slider.addEventListener("input", () => show(Number(slider.value)));
  mode.addEventListener("change", () => show(0));
  find(".mode [value=stage]").textContent = `By ${lesson.stageName}`;
  show(0);
}
