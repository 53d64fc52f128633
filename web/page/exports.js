// What can be taken away: a link, the command, and files. Each waits for the latest edit.

import { Gone, request } from "./api.js";
import { button, find, make, messageOf, part, toast } from "./dom.js";
import { fragment, written } from "./links.js";
import { IS_SERVED } from "./transport.js";
import { say } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {unknown} error */
export const complain = (error) => toast(messageOf(error));

/**
 * @param {string} name
 * @param {Response} response
 */
export async function saveAs(name, response) {
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file of the puzzle itself, whichever picture is on the board.
 * @param {Session} session
 * @param {string} format
 * @param {Record<string, string>} [options]
 */
export const puzzleAs = ({ design }, format, options) =>
  request(`files/${format}`, { body: { design, task: { kind: "show" } }, options });

/**
 * @param {Session} session
 * @param {string} format
 * @param {Record<string, string>} options
 */
export async function pictureAs(session, format, options) {
  if (session.view === session.puzzle?.view) return puzzleAs(session, format, options);
  const shown = () => request(`views/${session.view?.id}/${format}`, { options });
  return shown().catch(async (error) => {
    if (!(error instanceof Gone)) throw error;
    await session.refresh();
    return shown();
  });
}

/**
 * Safari copies only within a tap, but will wait there for the text.
 * @param {Session} session
 * @param {() => string} text It throws if there is nothing to copy.
 * @param {string} done What to say afterwards.
 */
async function copy(session, text, done) {
  const ready = session.settled().then((isKept) => (isKept ? text() : Promise.reject()));
  const plain = ready.then((text) => new Blob([text], { type: "text/plain" }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": plain })]);
  const [made, , copied] = await Promise.allSettled([ready, plain, write()]);
  if (made.status === "fulfilled") toast(say(copied.status === "fulfilled" ? done : "not-copied"));
  else if (made.reason) complain(made.reason);
}

/** @param {Session} session */
export function offerExports(session) {
  const menu = part("downloads");
  const items = [...menu.querySelectorAll("button")];

  /** @param {string} format */
  const download = async (format) => {
    if (!(await session.settled())) return;
    if (format === "toml")
      return saveAs(session.puzzle?.file_name ?? "", await puzzleAs(session, format));
    const size = find("cell-size", HTMLInputElement).value.trim();
    return saveAs(
      `tiling.${format}`,
      await pictureAs(session, format, size ? { cell_size: size } : {}),
    );
  };
  for (const item of items) {
    item.onclick = () => {
      menu.hidePopover();
      download(item.value).catch(complain);
    };
  }
  session.addEventListener("change", () => {
    for (const item of items) item.disabled = !session.view?.formats.includes(item.value);
  });

  const commandFile = async () => {
    await session.settled();
    const name = session.result?.command_file;
    if (name) await saveAs(name, await request("files/toml", { body: session.state }));
  };
  button("command-file").onclick = () => commandFile().catch(complain);
  button("copy").onclick = () =>
    copy(session, () => session.result?.command ?? "", "command-copied");

  const link = () => {
    const ending = fragment(written(session.state));
    if (!ending) throw new Error(say("long-link"));
    return new URL(ending, location.href).href;
  };
  button("share").onclick = () => copy(session, link, IS_SERVED ? "local-link" : "link-copied");
}
