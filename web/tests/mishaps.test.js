// Slips, bad timing and a busy server must not cost the user any work.

import assert from "node:assert/strict";
import { pageTests, run, SERVED } from "./harness.js";

const test = pageTests();
const JOBS = "**/api/v1/run?*";

async function moveHole(user) {
  await user.click([1, 8]);
  await user.sees("--hole 1,8", "#command");
}

test("Undo leads from a link, even an escaped one, back to the kept work", async (user) => {
  await moveHole(user);
  await user.follow(`#${encodeURIComponent(`1:${btoa('{"source":"2x3"}')}`)}`);
  await user.sees("2 tiles");
  await user.press("Undo");
  await user.sees("--hole 1,8", "#command");
});

test("a damaged link gives way to the kept work", async (user) => {
  await moveHole(user);
  for (const text of ["{", '{"source":"banana"}']) {
    await user.follow(`#1:${btoa(text)}`);
    await user.sees("--hole 1,8", "#command");
  }
});

test(
  "a reload while the server is busy keeps the work",
  async (user) => {
    await moveHole(user);
    const refuse = (route) => route.fulfill({ status: 429, json: { error: "too many jobs" } });
    await user.page.route(JOBS, refuse, { times: 1 });
    await user.page.reload();
    await user.sees("Too many jobs");
    await user.press("Solve");
    await user.sees("--hole 1,8", "#command");
  },
  SERVED,
);

test("a reload does not solve a puzzle that is being done by hand", async (user) => {
  await user.tool("Place");
  await user.press("Hint");
  await user.sees("1 piece placed");
  await user.page.reload();
  await user.sees("1 piece placed");
});

test(
  "a piece that is placed before the last one is read does not replace it",
  async (user) => {
    await user.tool("Place");
    await user.sees("0 pieces placed");
    const stalled = user.page.waitForRequest(JOBS);
    await user.page.route(JOBS, () => {}, { times: 1 });
    await user.click([6, 2]);
    await stalled;
    await user.click([6, 6]);
    await user.sees("2 pieces placed");
  },
  SERVED,
);

test("a drawing that was taken for hexes is read again as squares", async (user) => {
  await user.open("dots.txt", " # #\n# # #\n # #\n");
  await user.sees("hex grid, 7 cells", "#reading");
  await user.sees("“squares” reads squares", "#warnings");
  await user.page.locator("#grid").selectOption("square");
  await user.sees("dots.txt --grid square", "#command");
});

test("the lesson that is saved is the one on screen, even over a hole map", async (user) => {
  await user.press("Hole map");
  await user.sees("Where the hole can be");
  await user.press("Lesson");
  assert.equal(
    String((await user.clickToSave("#save-lesson")).bytes),
    run(["solve", "8x8", "--hole", "3,3", "--steps", "--format", "html"]),
  );
});

test("an empty contest form checks the sample, and another problem clears the verdict", async (user) => {
  await user.press("Check output");
  await user.press("Check");
  await user.sees("Right", "#verdict");
  await user.page.locator("#problem").selectOption({ index: 1 });
  assert(await user.page.locator("#verdict").isHidden());
});

test("a file dropped on the contest form is the output, and leaves the board alone", async (user) => {
  await user.press("Check output");
  const dataTransfer = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["2 2 1\n"], "out.txt"));
    return transfer;
  });
  await user.page.dispatchEvent("#output", "drop", { dataTransfer });
  await user.page.waitForFunction(() => document.getElementById("output").value === "2 2 1\n");
  assert.equal(await user.page.locator("#shape").inputValue(), "8x8");
});
