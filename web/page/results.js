// The questions to ask of a puzzle, and the card that shows their progress and their answer.

import { button, find, make, part } from "./dom.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Result } from "./types" */

const LONG_HEADLINE = 60;
/** @type {Record<string, string>} What is said during a task, whichever method is at work on it. */
const DOING = {
  count: "counting",
  cover: "covering",
  map: "mapping",
  challenge: "grading",
  maximise: "improving",
  minimise: "improving",
};

/**
 * @param {HTMLElement} card
 * @param {Result} result
 */
export function showResult(card, { tone, headline, detail, view }) {
  const keys = (view?.picture.legend ?? []).map(([colour, meaning]) => {
    const swatch = make("i");
    swatch.style.background = colour;
    return make("li", {}, swatch, meaning);
  });
  // A long count breaks its lines at the commas.
  const groups = headline.split(/(?<=,)/).flatMap((group) => [group, make("wbr")]);
  const title = make("h2", { className: headline.length > LONG_HEADLINE ? "long" : "" });
  for (const group of groups) title.append(group);
  card.dataset.tone = tone;
  card.replaceChildren(title, make("p", {}, detail), make("ul", { className: "legend" }, ...keys));
}

/** @param {Session} session */
export function offerQuestions(session) {
  const upTo = find("up-to", HTMLSelectElement);
  /** @type {Record<string, () => void>} */
  const questions = {
    solve: () => session.show({ kind: "solve" }),
    another: () => session.another(),
    count: () => session.ask({ kind: "count", up_to: upTo.value || null }),
    cover: () => session.show({ kind: "cover" }),
    maximise: () => session.show({ kind: "maximise" }),
    minimise: () => session.show({ kind: "minimise" }),
    map: () => session.show({ kind: "map" }),
  };
  for (const [id, ask] of Object.entries(questions)) {
    button(id).onclick = () => {
      part("board").scrollIntoView({ block: "nearest" });
      ask();
    };
  }
  upTo.onchange = () => button("count").click();
  button("cancel").onclick = () => session.cancel();

  session.addEventListener("change", () => {
    const { result } = session;
    if (result) showResult(part("result"), result);
    // Each word is a box, so that no line breaks between the dashes of a flag.
    const words = (result?.command ?? "")
      .split(" ")
      .flatMap((word) => [" ", make("span", {}, word)]);
    part("command").replaceChildren(...words.slice(1));
    part("command-row").hidden = !result?.command;
    part("command-file").hidden = !result?.command_file;
    part("command-file").textContent = say("command-file", { name: result?.command_file ?? "" });
  });
  session.addEventListener("progress", () => {
    const { progress } = session;
    const bar = find("progress", HTMLProgressElement);
    // A button that hides would drop the keyboard's place.
    if (!progress && document.activeElement === button("cancel")) {
      button("solve").focus({ preventScroll: true });
    }
    part("working").hidden = !progress;
    part("result").hidden = !!progress;
    part("stage").textContent = say(DOING[progress?.task.kind ?? ""] ?? "solving");
    // An empty bar looks stuck, so it sweeps until there is something to show.
    if (progress?.fraction && progress.fraction >= 0.01) bar.value = progress.fraction;
    else bar.removeAttribute("value");
  });
}
