// The lesson on the puzzle that is on the board, and its forms for a class.

import { button, find, part } from "./dom.js";
import { complain, puzzleAs, saveAs } from "./exports.js";
import { playLesson } from "./player.js";

const FILES = { lesson: "lesson.html", frames: "slides.zip", worksheet: "worksheet.html" };

/** @param {import("./session.js").Session} session */
export function offerLesson(session) {
  const dialog = find("lesson", HTMLDialogElement);
  /** @type {ReturnType<typeof playLesson> | undefined} */
  let player;
  const teach = async () => {
    if (!(await session.settled())) return;
    const lesson = await (await puzzleAs(session, "steps")).json();
    player?.stop();
    dialog.showModal();
    player = playLesson(part("steps"), lesson);
  };
  button("open-lesson").onclick = () => teach().catch(complain);
  dialog.onclose = () => player?.stop();
  for (const [format, name] of Object.entries(FILES)) {
    const save = async () =>
      saveAs(name, await puzzleAs(session, format, { by: player?.pace() ?? "" }));
    const saver = button(`save-${format}`);
    saver.onclick = async () => {
      saver.ariaBusy = "true";
      await save().catch(complain);
      saver.ariaBusy = null;
    };
  }
}
