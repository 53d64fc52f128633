// Opening a file. A drawing that cannot be read is shown, with the controls that change its reading.

import { decoded } from "./api.js";
import { toBase64 } from "./bytes.js";
import { fresh } from "./design.js";
import { button, find, messageOf, part, toast } from "./dom.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Design } from "./types" */

/** What fits in a request, once it is in base 64. */
const BIGGEST_FILE = 20 * 2 ** 20;
const SHOWN_BYTES = 4096;

/**
 * Whether the source is a file that can be read in more than one way.
 * @param {Design} design
 */
export const isDrawing = ({ file, source }) => !!file && !/\.(toml|json|xmpuzzle)$/i.test(source);

/** @param {Design} design */
export const hasMarks = (design) => isDrawing(design) && !design.file?.startsWith(btoa("\x89PN"));

/**
 * Gives a file's bytes, or tells the user why it cannot.
 * @param {File} file
 */
export async function readFile(file) {
  if (file.size > BIGGEST_FILE) return toast(say("big-file"));
  return file.arrayBuffer().catch(() => toast(say("bad-file", { name: file.name })));
}

/**
 * @param {Session} session
 * @param {Design} design
 * @param {ArrayBuffer} bytes
 */
function open(session, design, bytes) {
  const dialog = find("reread", HTMLDialogElement);
  const [marks, invert] = [
    find("new-marks", HTMLInputElement),
    find("new-invert", HTMLInputElement),
  ];
  /** @param {unknown} refusal */
  const rescue = async (refusal) => {
    const start = hasMarks(design)
      ? await decoded(bytes.slice(0, SHOWN_BYTES)).catch(() => "")
      : "";
    part("reread-title").textContent = say("bad-file", { name: design.source });
    part("refusal").textContent = messageOf(refusal);
    part("drawing").textContent = start;
    part("drawing").hidden = part("new-marks-field").hidden = !hasMarks(design);
    [marks.value, invert.checked] = [design.marks ?? "", design.invert];
    dialog.showModal();
  };
  find("read-again", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    open(session, { ...design, marks: marks.value.trim() || null, invert: invert.checked }, bytes);
  };
  session.replace(design, isDrawing(design) ? { rescue } : {});
}

/** @param {ArrayBuffer} bytes */
async function isRoom(bytes) {
  const start = await decoded(bytes.slice(0, SHOWN_BYTES)).catch(() => "");
  return /^\s*room\s*=|"room"\s*:\s*["[]/im.test(start);
}

/**
 * @param {Session} session
 * @param {(name: string, content: string) => void} openRoom
 */
export function offerFiles(session, openRoom) {
  const chooser = find("file", HTMLInputElement);
  /** @param {File | undefined} file */
  const take = async (file) => {
    const bytes = file && (await readFile(file));
    chooser.value = "";
    if (!bytes) return;
    const design = fresh(file.name, { file: toBase64(new Uint8Array(bytes)) });
    if (!isDrawing(design) && (await isRoom(bytes))) openRoom(file.name, design.file ?? "");
    else open(session, design, bytes);
  };
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    part("drop").hidden = event.type !== "dragover";
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  };
  button("open").onclick = () => chooser.click();
  chooser.onchange = () => take(chooser.files?.[0]);
  document.ondragover = document.ondragleave = document.ondrop = drag;
}
