// Lays a real room from its measurements or its file, and shows the plan and the lists.

import { Gone, job, request } from "./api.js";
import { button, find, make, part } from "./dom.js";
import { complain, saveAs } from "./exports.js";
import { showResult } from "./results.js";
import { failure } from "./session.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

const KEY = "polytile room";

/** @param {string} text */
const lines = (text) => text.split("\n").filter((line) => line.trim());

/** @param {string} text Such as `0,0; 3600,0`, or with a line or a space for each `;`. */
function corners(text) {
  const bare = text.replace(/[()[\]]/g, " ").replace(/\s*,[ \t]*/g, ",");
  const parts = bare.split(/[;\n]/).filter((part) => part.trim());
  const split = parts.flatMap((part) => (/,.*,/.test(part) ? part.trim().split(/,?\s+/) : [part]));
  return split.map((corner) => corner.split(","));
}

/** @param {string} line Corners; or the top left corner, and then a size such as `320x320`. */
function obstacle(line) {
  const [, at, size] = line.match(/^(.*?,\s*[^;]*?)[;\s]\s*([^\s,;]+\s*[x×*][^,;]+)$/i) ?? [];
  return size ? { at: corners(at)[0], size } : corners(line);
}

/**
 * The keys of a puzzle file, and the mix.
 * @param {Record<string, string>} fields
 */
function order(fields) {
  const { unit, width, length, pieces, grout, spares, min_cut, max_joint } = fields;
  const keys = {
    unit,
    room: fields.corners ? corners(fields.corners) : `${width}x${length}`,
    obstacles: lines(fields.obstacles).map(obstacle),
    pieces,
    grout,
    spares,
    min_cut,
    max_joint,
    max_meet: fields.tatami && 3,
    apart: fields.apart && "same",
  };
  const share = (/** @type {string} */ item) => {
    const [, name, number, percent] = item.match(/^\s*(.+?)\s*=\s*([\d.]+)\s*(%?)\s*$/) ?? [];
    if (!name || Number.isNaN(Number(number))) throw new Error(say("room-bad-mix"));
    return [name, Number(number) / (percent ? 100 : 1)];
  };
  return {
    keys: Object.fromEntries(Object.entries(keys).filter(([, value]) => value)),
    mix: fields.mix ? fields.mix.split(",").map(share) : [],
  };
}

/** @param {import("./types").Plan} plan */
function showPlan({ buy, pictures }) {
  const row = (/** @type {import("./types").Purchase} */ line) => {
    const cells = [line.piece, line.whole, line.cut, line.needed, line.spares, line.total];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, String(cell))));
  };
  // As images, since the page's policy lets no text become markup.
  const image = (/** @type {string} */ svg) => {
    const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    return make("a", { href: src, target: "_blank" }, make("img", { src, alt: say("room") }));
  };
  for (const old of part("plan-pictures").querySelectorAll("img")) URL.revokeObjectURL(old.src);
  part("buy").replaceChildren(...buy.map(row));
  part("plan-pictures").replaceChildren(...pictures.map(image));
  part("plan").hidden = false;
}

/** @returns {(name: string, content: string) => void} The way to open a file, in base 64. */
export function offerRoom() {
  const [dialog, form] = [find("room", HTMLDialogElement), find("measure", HTMLFormElement)];
  /** @type {(name: string) => HTMLInputElement} */
  const field = (name) => /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}]`));
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const isTick = (/** @type {HTMLInputElement} */ { type }) => type === "checkbox";
  const typed = () =>
    Object.fromEntries(
      fields.map((it) => [
        it.name,
        isTick(it) && !it.checked ? "" : it.value.normalize("NFKC").trim(),
      ]),
    );
  /** @type {[string, string] | null} */
  let file = null;
  let [running, seed, view] = [new AbortController(), 0, 0];

  /** A plan is of just what is in the form. */
  const forget = () => {
    running.abort();
    part("laid").replaceChildren();
    part("plan").hidden = true;
    field("width").disabled = field("length").disabled = !!typed().corners;
    part("measurements").hidden = !!file;
    button("room-file").hidden = !file;
    button("room-file").textContent = say("room-file", { name: file?.[0] ?? "" });
  };
  const lay = async () => {
    forget();
    running = new AbortController();
    const { signal } = running;
    showResult(part("laid"), { tone: "open", headline: say("solving"), detail: "" });
    const ask = async () => job("room", { ...(file ? { file } : order(typed())), seed }, signal);
    const result = await ask().catch(failure);
    if (signal.aborted) return;
    showResult(part("laid"), result);
    if (result.plan) showPlan(result.plan);
    view = result.plan?.id ?? 0;
    part("laid").scrollIntoView({ block: "center" });
  };
  /** @param {string} format */
  const download = async (format) => {
    const shown = () => request(`views/${view}/${format}`);
    const saved = await shown().catch((error) =>
      error instanceof Gone ? lay().then(shown) : Promise.reject(error),
    );
    await saveAs(`room.${format}`, saved);
  };
  /** @param {typeof file} source */
  const start = (source) => {
    [file, seed] = [source, 0];
    forget();
  };

  for (const [name, value] of new URLSearchParams(recall(KEY) ?? "")) {
    const kept = fields.find((it) => it.name === name);
    if (kept) Object.assign(kept, isTick(kept) ? { checked: !!value } : { value });
  }
  form.oninput = () => {
    remember(KEY, String(new URLSearchParams(typed())));
    start(null);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    lay();
  };
  button("lay-another").onclick = () => {
    seed += 1;
    lay();
  };
  button("room-file").onclick = () => start(null);
  button("open-room").onclick = () => {
    if (part("plan").hidden) forget();
    dialog.showModal();
  };
  dialog.onclose = () => running.abort();
  for (const item of part("save-plan").querySelectorAll("button")) {
    item.onclick = () => download(item.value).catch(complain);
  }
  return (name, content) => {
    start([name, content]);
    if (!dialog.open) dialog.showModal();
    lay();
  };
}
