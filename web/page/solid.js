// The dialog in which cubes or balls can be turned, built up and pulled apart.

import { button, find, part } from "./dom.js";
import { complain, pictureAs } from "./exports.js";
import { Turntable } from "./turntable.js";
import { say } from "./words.js";

/** @param {import("./session.js").Session} session */
export function offerSolid(session) {
  const open = async () => {
    if (!(await session.settled())) return;
    const pile = await (await pictureAs(session, "pile", {})).json();
    const words = { view: say("solid-tip"), step: say("solid-step"), apart: say("solid-apart") };
    const turntable = new Turntable(pile, words);
    part("pile").replaceChildren(turntable.element);
    find("solid", HTMLDialogElement).showModal();
    turntable.canvas.focus();
  };
  button("open-solid").onclick = () => open().catch(complain);
  session.addEventListener("change", () => {
    button("open-solid").hidden = !session.view?.formats.includes("pile");
  });
}
