// Rules and scores: their controls, and that they reach the count, the command and the link.

import assert from "node:assert/strict";
import { pageTests, run } from "./harness.js";

const test = pageTests();

const TWO_MATS = `board = "2x3"
[[piece]]
name = "red"
shape = "##"
[[piece]]
name = "blue"
shape = "##"
`;

async function dominoes(user, board) {
  await user.open("mats.toml", `board = "${board}"\npieces = "domino"`);
  await user.sees("mats.toml", "#command");
  await user.page.locator("#rules summary").click();
}

async function counts(user, tilings) {
  await user.press("Count");
  await user.sees(tilings);
}

test("each rule changes the count, and stays through another shape and a reload", async (user) => {
  await dominoes(user, "4x4");
  await user.type("Most tiles at a corner", "３");
  await counts(user, "2 tilings");
  await user.type("Most tiles at a corner", "three");
  await user.isTold("give a whole number");
  assert.equal(await user.field("Most tiles at a corner").inputValue(), "3");
  await user.type("Most tiles at a corner", "");
  await user.page.locator("#wrap").selectOption("both");
  await counts(user, "272 tilings");
  await user.page.locator("#wrap").selectOption("");
  await user.field("Some tile crosses every grid line").check();
  await user.type("Shape", "5x6");
  await user.sees("15 tiles");
  await user.page.reload();
  await user.sees("Rules (1)", "#rules summary");
  await counts(user, "6 tilings");
  assert.equal(run(await user.command()).trim(), "6");
  await user.press("Hexagon");
  await user.sees("30 tiles");
  assert(await user.page.locator("#max-joint").isHidden());
});

test("a pair that is kept apart follows its pieces' names, and goes with them", async (user) => {
  await user.open("mats.toml", TWO_MATS);
  await user.sees("3 tiles");
  await user.page.locator("#rules summary").click();
  await user.field("The other piece to keep apart").selectOption("blue");
  await user.press("Keep apart");
  await counts(user, "6 tilings");
  await user.press("Edit blue");
  await user.field("Name").fill("green");
  await user.press("Change the piece");
  await user.sees("red and green", "#pairs");
  await user.press("Remove green");
  await counts(user, "3 tilings");
  assert.equal(await user.page.locator("#pairs li").count(), 0);
});

test("a piece is placed by hand across a seam", async (user) => {
  await dominoes(user, "1x4");
  await user.page.locator("#wrap").selectOption("columns");
  await user.sees("--wrap columns", "#command");
  await user.tool("Place");
  await user.sees("0 pieces placed");
  await user.click([1, 2]);
  await user.sees("1 piece placed");
  await user.click([1, 4]);
  await user.sees("Finished");
});

test("scores give the highest and the lowest total, which follow each edit", async (user) => {
  await user.open("mats.toml", TWO_MATS);
  await user.sees("3 tiles");
  assert(await user.page.locator("#maximise").isHidden());
  await user.page.locator("#scores summary").click();
  await user.type("Score of red", "2.5");
  await user.press("Highest score");
  await user.sees("Score 7.5, which is proved to be the highest");
  await user.sees("--score red=2.5 --maximise", "#command");
  await user.type("Count of red", "0..2");
  await user.sees("Score 5,");
  await user.type("Score of blue", "much");
  await user.isTold("is not a number");
  await user.type("Score of blue", "-1");
  await user.press("Lowest score");
  await user.sees("Score -3, which is proved to be the lowest");
});
