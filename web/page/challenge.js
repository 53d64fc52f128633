// Sets out a challenge, to be finished by hand.

import { button, find, part, toast } from "./dom.js";

/**
 * @param {import("./session.js").Session} session
 * @param {() => void} takeHand
 */
export function offerChallenge(session, takeHand) {
  const level = find("level", HTMLSelectElement);
  button("challenge").onclick = async () => {
    part("board").scrollIntoView({ block: "nearest" });
    takeHand();
    if (session.design.placed) session.edit({ placed: null, given: 0 });
    const seed = Math.floor(Math.random() * 1e6);
    const result = await session.ask({ kind: "challenge", level: level.value, seed });
    if (!result?.challenge) return;
    session.edit({ placed: result.challenge, given: result.challenge.length });
    toast(`${result.headline} · ${result.detail}`);
  };
  level.onchange = () => button("challenge").click();
}
