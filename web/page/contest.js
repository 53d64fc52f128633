// Checks a contest program's output, and shows its fault.

import { decoded, job } from "./api.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { conventionControls } from "./convention.js";
import { button, find, make, part } from "./dom.js";
import { complain } from "./exports.js";
import { readFile } from "./files.js";
import { showResult } from "./results.js";
import { failure } from "./session.js";
import { say } from "./words.js";

/** @param {import("./types").Problem[]} problems */
export function offerContest(problems) {
  const [dialog, form] = [find("contest", HTMLDialogElement), find("judge", HTMLFormElement)];
  const choice = find("problem", HTMLSelectElement);
  const [input, output] = [find("input", HTMLTextAreaElement), find("output", HTMLTextAreaElement)];
  const [board, settings] = [new Board(find("judged", HTMLCanvasElement)), conventionControls()];
  const problem = () => problems[choice.selectedIndex];
  new Controls(board, { use() {} });
  let running = new AbortController();

  /** A verdict is about just what is in the form. */
  const forget = () => {
    running.abort();
    part("verdict").replaceChildren();
    part("judged-frame").hidden = true;
  };
  const showProblem = () => {
    [input.placeholder, output.placeholder] = [problem().input, problem().output];
    settings.show(problem(), problem().convention);
    forget();
  };
  choice.append(...problems.map(({ name }) => make("option", {}, name)));
  showProblem();
  choice.onchange = showProblem;
  form.oninput = forget;
  button("open-contest").onclick = () => dialog.showModal();
  dialog.onclose = () => running.abort();
  // A file that is dropped here is an input or an output, and must not replace the board behind.
  dialog.ondragover = dialog.ondrop = async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    const bytes = event.type === "drop" && file && (await readFile(file));
    if (!bytes) return;
    forget();
    const field = event.target === input ? input : output;
    field.value = (await decoded(bytes).catch(complain)) ?? field.value;
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    running.abort();
    running = new AbortController();
    const { signal } = running;
    if (!input.value && !output.value) {
      [input.value, output.value] = [input.placeholder, output.placeholder];
      settings.show(problem(), problem().convention);
    }
    const convention = settings.read(problem());
    const body = { problem: choice.value, convention, input: input.value, output: output.value };
    const result = await job("contest", body, signal).catch((error) =>
      signal.aborted ? null : failure(error),
    );
    if (!result || signal.aborted) return;
    showResult(part("verdict"), result);
    const { accepting, view } = result;
    if (accepting) {
      const onclick = () => {
        settings.show(problem(), accepting);
        form.requestSubmit();
      };
      const words = say("adopt", { settings: settings.difference(problem(), accepting) });
      part("verdict").append(make("button", { onclick }, words));
    }
    part("judged-frame").hidden = !view;
    if (view) board.show(view.picture, true);
    dialog.scrollTop = dialog.scrollHeight;
  };
}
