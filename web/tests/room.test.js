// A real room, from its measurements or its file to the plan and the lists.

import assert from "node:assert/strict";
import { pageTests } from "./harness.js";

const test = pageTests();

test("a room is measured, laid and saved, and its form outlasts a reload", async (user) => {
  await user.press("Room");
  await user.type("Or the corners, in order", "0,0; 2000,0\n2000,1500; 0, 1200");
  await user.type("Obstacles, one on a line", "1900,100; 300x300");
  await user.press("Lay the floor");
  await user.sees("Obstacle 1: its corner 2 (2200,100) is outside", "#laid");
  await user.type("Obstacles, one on a line", "900,100 300x300\n0,0 100,0 0,100");
  await user.press("Lay the floor");
  await user.sees("of the 2.61 m² laid", "#laid");
  await user.sees(/400x600/, "#buy");
  const pictures = user.page.locator("#plan-pictures img");
  await pictures.evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  assert.equal(await pictures.count(), 2);
  const saved = await user.clickToSave("#save-plan [value=pdf]");
  assert.match(saved.bytes.toString("latin1"), /^%PDF/);
  await user.follow("");
  await user.press("Room");
  assert.match(await user.field("Obstacles, one on a line").inputValue(), /^900,100/);
});

test("a room's file opens as a plan", async (user) => {
  await user.open("porch.toml", 'room = "1200x600"\npieces = "600x600"');
  await user.sees("2 tiles, none of them cut", "#laid");
  await user.press("Close porch.toml");
  await user.field("Width").waitFor();
});
