// Times the page in a real browser: its first picture, a click, a count, and frames on a million
// cells. With SITE set it times the static site, and else the server.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DESKTOP, run, User } from "./tests/harness.js";
import { launch, SITE } from "./tests/hosts.js";

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function report(label, times, remark = `the worst: ${Math.max(...times).toFixed(1)} ms`) {
  console.log(`  ${label.padEnd(52)} ${median(times).toFixed(1).padStart(8)} ms (${remark})`);
}

/** From the release of the button until the new picture's pixels can be read. */
async function timeClick(user, cell) {
  await user.page.evaluate(async () => {
    const { board } = await import("./main.js");
    const old = board.lattice;
    window.timed = new Promise((resolve) => {
      const watch = async ({ timeStamp }) => {
        while (board.lattice === old) await new Promise(requestAnimationFrame);
        // The page's own frame may come after this one's callback, but before the next task.
        await new Promise((next) => setTimeout(next));
        board.canvas.getContext("2d").getImageData(0, 0, 1, 1);
        resolve(performance.now() - timeStamp);
      };
      board.canvas.addEventListener("pointerup", watch, { once: true });
    });
  });
  await user.click(cell);
  return user.page.evaluate(() => window.timed);
}

/** The time between frames, while zooming all the way in and panning. */
function timeFrames(user) {
  return user.page.evaluate(async () => {
    const { board } = await import("./main.js");
    const stamps = [];
    for (let frame = 0; frame < 120; frame++) {
      board.zoom(1.04);
      board.pan([3, 2]);
      stamps.push(await new Promise(requestAnimationFrame));
    }
    return stamps.slice(1).map((stamp, frame) => stamp - stamps[frame]);
  });
}

/** From the start of a visit with an empty cache to the frame after the first answer. */
async function timeLoad(site) {
  const context = await site.browser.newContext(DESKTOP);
  await context.addInitScript(() => {
    const look = () => {
      if (!document.querySelector("#result h2")) return requestAnimationFrame(look);
      setTimeout(() => Object.assign(window, { shown: performance.now() }));
    };
    look();
  });
  const page = await context.newPage();
  await page.goto(site.url);
  const time = await (await page.waitForFunction(() => window.shown)).jsonValue();
  await context.close();
  return time;
}

/** The page's count, and the program's on one thread, in turns. */
async function raceCount(user) {
  await user.open("box.toml", 'board = "6x10"\npieces = "pentominoes"');
  await user.sees("12 tiles");
  const [ours, native] = [[], []];
  for (let turn = 0; turn < 9; turn++) {
    ours.push(
      await user.page.evaluate(async () => {
        const start = performance.now();
        document.getElementById("count").click();
        await new Promise((done) =>
          new MutationObserver(done).observe(document.getElementById("result"), {
            childList: true,
          }),
        );
        return performance.now() - start;
      }),
    );
    await user.sees("9,356 tilings");
    const start = performance.now();
    run(["count", "6x10", "--pieces", "pentominoes", "--threads", "1"]);
    native.push(performance.now() - start);
  }
  const ratio = `${(median(ours) / median(native)).toFixed(2)}× the command's ${median(native).toFixed(1)} ms`;
  report("count 6 × 10 in pentominoes", ours, `${ratio}; the first: ${ours[0].toFixed(1)} ms`);
}

console.log(SITE ? "  the static site" : "  the served page");
if (SITE)
  console.log(
    `  its engine, gzipped: ${gzipSync(readFileSync(join(SITE, "engine.wasm"))).length} bytes`,
  );
const site = await launch();
const loads = [];
for (let turn = 0; turn < 5; turn++) loads.push(await timeLoad(site));
report("load to first picture", loads);
const user = await User.visit(site, DESKTOP);
await user.type("Shape", "64x64");
await user.sees("No tiling");
const clicks = [];
for (let turn = 1; turn <= 31; turn++) clicks.push(await timeClick(user, [turn, 2 * turn]));
report("click to picture, 64 × 64", clicks);
await user.type("Shape", "2^10");
await user.sees("No tiling");
await user.click([500, 500]);
await user.sees("349,525 tiles");
report("a frame of pan and zoom, 1,024 × 1,024", await timeFrames(user));
await raceCount(user);
await site.stop();
