import assert from "node:assert/strict";
import { pageTests } from "./harness.js";

const test = pageTests();

test("a challenge is set out, keeps its pieces, and is finished by hints", async (user) => {
  await user.example("pentominoes");
  await user.page.getByLabel("Level").selectOption("starter");
  await user.isTold("exactly one way");
  await user.sees("pieces placed");
  const { placed, given } = JSON.parse(atob(new URL(user.page.url()).hash.slice(3)));
  assert.equal(given, placed.length);
  await user.click(placed[0].cells[0].slice(0, 2));
  await user.isTold("part of the challenge");
  await user.press("Hint");
  await user.sees(`${given + 1} pieces placed`);
  await user.press("Clear");
  for (let count = given; count < 12; count++) {
    await user.sees(`${count} pieces placed`);
    await user.press("Hint");
  }
  await user.sees("Finished");
});

test("a pile turns, and is built up step by step", async (user) => {
  assert.ok(await user.page.locator("#open-solid").isHidden());
  await user.example("soma");
  await user.sees("7 tiles");
  await user.press("3-D view");
  await user.sees("Step 7/7", "#solid");
  const picture = () => user.page.locator("#pile canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await user.page.keyboard.press("ArrowRight");
  assert.notEqual(await picture(), first);
  await user.page.getByRole("slider", { name: "Step" }).fill("2");
  await user.sees("Step 2/7", "#solid");
});
