// Joins the parts of the page.

import { request, Unavailable } from "./api.js";
import { Board } from "./board.js";
import { offerCatalogue } from "./catalogue.js";
import { offerChallenge } from "./challenge.js";
import { offerContest } from "./contest.js";
import { Controls } from "./controls.js";
import { CLASSICS, isMade } from "./design.js";
import { button, find, make, messageOf, part, toast } from "./dom.js";
import { complain, offerExports } from "./exports.js";
import { offerFiles } from "./files.js";
import { Hand } from "./hand.js";
import { offerLesson } from "./lesson.js";
import { linked, written } from "./links.js";
import { listPieces } from "./pieces.js";
import { offerQuestions } from "./results.js";
import { offerRoom } from "./room.js";
import { offerRules, offerScores } from "./rules.js";
import { keepWork, latest } from "./saved.js";
import { Session } from "./session.js";
import { offerSketch } from "./sketch.js";
import { offerSolid } from "./solid.js";
import { listExamples, offerSources } from "./sources.js";
import { recall, remember } from "./storage.js";
import { boardTools } from "./tools.js";
import { chooseLanguage, say, saying, useWords } from "./words.js";

/** @import { Start, State } from "./types" */

const TOOL = "polytile tool";

/** @returns {Promise<Start>} A busy server is asked again. */
async function greeting() {
  try {
    return await (await request("start")).json();
  } catch (error) {
    part("loading").textContent = messageOf(error);
    if (error instanceof Unavailable) return greeting();
    throw error;
  }
}

function link() {
  try {
    return linked();
  } catch (error) {
    complain(error);
    return null;
  }
}

const start = await greeting();
useWords(start);
part("loading").remove();

/** @type {State} */
const chessboard = { design: CLASSICS.chessboard, task: { kind: "solve" } };
const kept = latest();
const first = link() ?? kept ?? chessboard;
// A link takes the place of what was last shown, so Undo leads back to that.
const isDisplaced = kept && written(kept) !== written(first);
const session = new Session(first, isDisplaced ? [kept] : []);
if (kept) keepWork(kept.design);
if (isDisplaced && isMade(kept.design)) toast(say("replaced"), [say("undo"), () => session.undo()]);

export const board = new Board(find("board", HTMLCanvasElement));
const hand = new Hand(session, board);
/** @type {Record<string, import("./controls.js").Tool>} */
const tools = { ...boardTools(session, board), place: hand };
const controls = new Controls(board, tools.hole, part("cell"));

let shownSource = "";
session.addEventListener("change", () => {
  const { view, design } = session;
  button("undo").disabled = session.past.length === 0;
  button("redo").disabled = session.future.length === 0;
  if (!view || !session.isCurrent) return;
  const { source, grid, invert, marks, problem, blank, file } = design;
  const paper = [source, grid, invert, marks, problem, blank, file?.length].join();
  board.show(view.picture, paper !== shownSource);
  shownSource = paper;
  if (session.result?.focus) board.closeInOn(session.result.focus);
  controls.aim();
});

const choices = [...part("tools").querySelectorAll("input")];

/** @param {string | null} name */
function takeTool(name) {
  const choice = choices.find(({ value }) => value === name) ?? choices[0];
  const { value, dataset } = choice;
  choice.checked = true;
  controls.tool = tools[value];
  saying(part("tip"), (matchMedia("(hover: none)").matches && dataset.touch) || `${value}-tip`);
  board.showPaper(value === "paint");
  controls.aim();
  session.setByHand(value === "place");
  part("hand").hidden = !session.byHand;
  remember(TOOL, value, "sessionStorage");
}

/**
 * A puzzle that is being done by hand opens unsolved, and a blank board with the brush.
 * @param {State} state
 */
function takeToolFor({ design, task }) {
  if (task.kind === "show") takeTool("place");
  else takeTool(design.blank ? "paint" : recall(TOOL, "sessionStorage"));
}

for (const choice of choices) {
  choice.onchange = () => {
    const wasByHand = session.byHand;
    takeTool(choice.value);
    if (session.byHand !== wasByHand) session.refresh();
  };
}
takeToolFor(first);

button("undo").onclick = () => session.undo();
button("redo").onclick = () => session.redo();
button("zoom-in").onclick = () => controls.zoomIn();
button("zoom-out").onclick = () => controls.zoomOut();
button("fit").onclick = () => board.fit();

document.onkeydown = (event) => {
  const { target, shiftKey } = event;
  if (document.querySelector("dialog[open], .menu:popover-open")) return;
  if (target instanceof HTMLInputElement && target.type === "text") return;
  const [key, command] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  if (command && key === "z" && !shiftKey) session.undo();
  else if (command && (key === "y" || key === "z")) session.redo();
  else if (!command && key === "r" && session.byHand) hand.turn(1);
  else if (key === "escape" && session.progress) session.cancel();
  else return;
  event.preventDefault();
};

// A tap does not always take the focus from a field, and what was typed there must come first.
document.addEventListener(
  "pointerdown",
  ({ target }) => {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field.type === "text" && field !== target)
      field.blur();
  },
  true,
);

window.onhashchange = () => {
  const state = link();
  if (!state) return;
  takeToolFor(state);
  session.replace(state.design, { task: state.task });
};

const language = find("language", HTMLSelectElement);
language.append(
  ...start.languages.map(([value, name]) => make("option", { value, lang: value }, name)),
);
language.value = start.language;
language.onchange = async () => {
  chooseLanguage(language.value);
  /** @type {Start | undefined} */
  const again = await request("start").then((response) => response.json(), complain);
  if (!again) return;
  useWords(again);
  listExamples(session, again.examples);
  session.refresh();
};

listPieces(session, offerSketch(session));
listExamples(session, start.examples);
offerSources(session, () => takeTool("paint"));
offerFiles(session, offerRoom());
offerCatalogue(session);
offerRules(session);
offerScores(session);
offerQuestions(session);
offerChallenge(session, () => takeTool("place"));
offerSolid(session);
offerExports(session);
offerLesson(session);
offerContest(start.problems);
session.refresh();
