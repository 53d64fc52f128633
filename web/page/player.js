// Plays a lesson. A lesson's own file holds this text too, so it imports nothing.

/**
 * @typedef {[number, number]} Place
 * @typedef {{outline: string, hole: Place | null}} Part
 * @typedef {{heading: string, caption: string, parts: Part[]}} Stage
 * @typedef {Stage & {stage: number, outline: string, middle: Place, colour: string}} Step
 * @typedef {{title: string, introduction: string, conclusion: string, words: Record<string, string>,
 *   span: Place, unit: Place, first: Place | null, cells: string, hole: string, stages: Stage[],
 *   steps: Step[]}} Lesson
 * @typedef {Stage & {newest: string, isLaid: (step: Step, number: number) => boolean}} Frame
 */

const SPEEDS = { slow: 2500, normal: 1000, fast: 250, fastest: 20 };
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
    const { heading, caption, parts } = lesson.stages[position - 1];
    const steps = lesson.steps.filter((step) => step.stage === position - 1);
    return {
      heading,
      caption,
      parts: [...parts, ...steps.flatMap((step) => step.parts)],
      newest: "",
      isLaid: (step) => step.stage < position,
    };
  }
  const { heading, caption, parts, stage, outline } = lesson.steps[position - 1];
  return {
    heading,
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
 * @param {string} text
 * @returns {any}
 */
function add(parent, name, attributes = {}, text = "") {
  const space = name === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const shape = document.createElementNS(space, name);
  shape.append(text);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/**
 * Numbers the rows and the columns, or every few of them, and tells how much room that takes.
 * @param {SVGElement} svg
 * @param {Lesson} lesson
 */
function drawRulers(svg, { first, span }) {
  if (!first) return 0;
  const every = Math.ceil(span[0] / 16);
  const size = 0.12 * every + span[0] / 44;
  const rulers = add(svg, "g", { class: "rulers", "font-size": size });
  for (let place = 0; place < span[0]; place += every) {
    add(rulers, "text", { x: place + 0.5, y: -size }, String(first[0] + place));
    add(rulers, "text", { x: -1.2 * size, y: place + 0.5 }, String(first[1] + place));
  }
  return 2.2 * size;
}

/**
 * Draws the board, and returns the way to show a frame on it.
 * @param {SVGElement} svg
 * @param {Lesson} lesson
 * @returns {(frame: Frame) => void}
 */
function drawBoard(svg, lesson) {
  const [[across, down], [unitX, unitY]] = [lesson.span, lesson.unit];
  const edge = 0.1 + drawRulers(svg, lesson);
  svg.setAttribute(
    "viewBox",
    `${-edge} ${-edge} ${across * unitX + edge + 0.1} ${down * unitY + edge + 0.1}`,
  );
  svg.style.setProperty("--stroke", `${Math.min(1.6, 32 / (across * unitX))}px`);
  /** @type {(kind: string, d: string) => Element} */
  const addPath = (kind, d) =>
    add(svg, "path", { class: kind, d, transform: `scale(${unitX} ${unitY})` });
  addPath("cells", lesson.cells);
  addPath("hole", lesson.hole);
  const pieces = lesson.steps.map(({ outline, colour, middle: [x, y] }, number) => {
    const piece = addPath("piece waiting", outline);
    piece.setAttribute("fill", colour);
    if (lesson.steps.length > MOST_NUMBERED) return [piece];
    const place = { class: "number waiting", x: x * unitX, y: y * unitY };
    return [piece, add(svg, "text", place, String(number + 1))];
  });
  const [veil, parts, newest] = ["veil", "parts", "newest"].map((kind) => addPath(kind, ""));
  const rings = add(svg, "g", { class: "rings" });
  return (frame) => {
    lesson.steps.forEach((step, number) => {
      const waiting = !frame.isLaid(step, number);
      for (const shape of pieces[number]) shape.classList.toggle("waiting", waiting);
    });
    const outlines = frame.parts.map((part) => part.outline).join("");
    veil.setAttribute("d", outlines && `M-.1 -.1H${across + 1}V${down + 1}H-.1Z${outlines}`);
    parts.setAttribute("d", outlines);
    newest.setAttribute("d", frame.newest);
    rings.replaceChildren();
    for (const { hole } of frame.parts) {
      if (hole) add(rings, "circle", { cx: hole[0] * unitX, cy: hole[1] * unitY, r: 0.34 });
    }
  };
}

/**
 * Fills `root` with the board, its controls and its caption.
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 */
export function playLesson(root, lesson) {
  const { words } = lesson;
  root.replaceChildren();
  add(root, "h2", {}, lesson.title);
  const paint = drawBoard(add(root, "svg", { role: "img", "aria-label": words.board }), lesson);
  const controls = add(root, "div", { class: "controls" });
  const caption = add(root, "p", { class: "caption", "aria-live": "polite" });
  const [heading, sentence] = [add(caption, "strong"), add(caption, "span")];
  let [position, timer] = [0, 0];
  const last = () => (pace.value === "stage" ? lesson.stages : lesson.steps).length + 1;

  /** @type {(wanted: number, playing?: boolean) => void} */
  const show = (wanted, playing = false) => {
    position = Math.max(0, Math.min(last(), wanted));
    const frame = frameAt(lesson, pace.value === "stage", position);
    paint(frame);
    heading.textContent = frame.heading && `${frame.heading} `;
    sentence.textContent = frame.caption;
    [slider.max, slider.value] = [last(), position];
    window.clearTimeout(timer);
    const goesOn = playing && position < last();
    timer = goesOn ? window.setTimeout(() => show(position + 1, true), Number(speed.value)) : 0;
    play.textContent = goesOn ? words.pause : words.play;
  };

  /** @type {[string, string, string, () => void][]} A name, a sign, a key, and what they do. */
  const actions = [
    ["start", "«", "Home", () => show(0)],
    ["back", "‹", "ArrowLeft", () => show(position - 1)],
    ["play", "", " ", () => (timer ? show(position) : show((position % last()) + 1, true))],
    ["forward", "›", "ArrowRight", () => show(position + 1)],
    ["end", "»", "End", () => show(last())],
  ];
  const [, , play] = actions.map(([name, sign, , onclick]) => {
    const labels = sign ? { "aria-label": words[name], title: words[name] } : undefined;
    return Object.assign(add(controls, "button", { class: name, ...labels }, sign), { onclick });
  });
  const slider = add(controls, "input", { type: "range", min: 0, "aria-label": words.step });
  const pace = add(controls, "select", { "aria-label": words.mode });
  for (const value of ["piece", "stage"]) add(pace, "option", { value }, words[`by-${value}`]);
  const speed = add(controls, "select", { "aria-label": words.speed });
  for (const [name, value] of Object.entries(SPEEDS)) add(speed, "option", { value }, words[name]);
  speed.value = SPEEDS.normal;
  slider.oninput = () => show(Number(slider.value));
  pace.onchange = () => show(0);

  (root.closest("dialog") ?? root).onkeydown = (event) => {
    // A list, and a button under the space bar, have their own use for the key.
    const target = /** @type {Element} */ (event.target);
    const isTaken = target.matches(event.key === " " ? "select, button" : "select");
    const action = actions.find(([, , key]) => key === event.key)?.[3];
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  show(0);
  play.focus({ preventScroll: true });
  return { stop: () => show(position), pace: () => String(pace.value) };
}
