// Links that people have shared must go on opening. Never change these: add new ones beside them.

import assert from "node:assert/strict";
import { pageTests } from "./harness.js";

const test = pageTests();

/** A puzzle file, with every kind of change made to it. */
const EDITED =
  "#1:eyJzb3VyY2UiOiLDqXRhZ2UudG9tbCIsImZpbGUiOiJZbTloY21RZ1BTQWlOSGcwSWdwdmNIUnBiMjVoYkNBO" +
  "UlGdGJNU3dnTVYwc0lGc3hMQ0F5WFYwSyIsImFkZGVkIjpbWzUsMSwwXSxbNSwyLDBdXSwiZXJhc2VkIjpbWzQsN" +
  "CwwXV0sImhvbGVzIjpbWzIsMiwwXV0sIm9wdGlvbmFsIjpbWzMsNCwwXV0sInJlcXVpcmVkIjpbWzEsMSwwXV0sI" +
  "nBpZWNlcyI6W3sibmFtZSI6ImRvbWlubyIsImNlbGxzIjpbWzAsMCwwXSxbMCwxLDBdXSwiY291bnQiOiJhbnkiL" +
  "CJtb3ZlcyI6ImZyZWUiLCJvcmllbnRhdGlvbnMiOm51bGx9LHsibmFtZSI6Is6pID4/IiwiY2VsbHMiOltbMCwwL" +
  "DBdLFsxLDAsMF0sWzEsMSwwXV0sImNvdW50IjoiMS4uMiIsIm1vdmVzIjoib25lLXNpZGVkIiwib3JpZW50YXRpb" +
  "25zIjpudWxsfSx7Im5hbWUiOiJkb3QiLCJjZWxscyI6W1swLDAsMF1dLCJjb3VudCI6IjEiLCJtb3ZlcyI6ImZpe" +
  "GVkIiwib3JpZW50YXRpb25zIjpudWxsfSx7Im5hbWUiOiJiYXIiLCJjZWxscyI6W1swLDAsMF0sWzAsMSwwXSxbM" +
  "CwyLDBdXSwiY291bnQiOiIxLi4iLCJtb3ZlcyI6ImZyZWUiLCJvcmllbnRhdGlvbnMiOlsxXX1dLCJwbGFjZWQiO" +
  "lt7InBpZWNlIjoiZG9taW5vIiwiY2VsbHMiOltbNSwxLDBdLFs1LDIsMF1dfV19";
/** A drawing, with its cells and gaps exchanged. */
const INVERTED =
  "#1:eyJzb3VyY2UiOiJyb29tLnR4dCIsImZpbGUiOiJJeU1qSXlNS0l5NHVMaU1LSXk0dUxpTUtJeU1qSXlNSyIsI" +
  "mludmVydCI6dHJ1ZX0=";
/** A shape on another grid than its usual one. */
const TRIANGLES =
  "#1:eyJzb3VyY2UiOiJoZXhhZ29uOjIiLCJncmlkIjoidHJpYW5nbGUiLCJob2xlcyI6W1swLDAsMF0sWzAsMCwxX" +
  "V19";

/** Loads the page afresh from a link, which must draw no complaint. */
async function follow(user, link) {
  await user.follow(link);
  assert.equal(await user.page.locator("#toast").textContent(), "");
}

/** The board as text: # is a cell, ? may stay empty, P is under a placed piece, and o is a hole. */
function drawing(user) {
  return user.page.evaluate(async () => {
    const { lattice } = (await import("./main.js")).board;
    const { HOLE, OFF, OPTIONAL, PLACED } = await import("./lattice.js");
    const letter = (cell) => {
      if (lattice.fill(cell) === OFF) return ".";
      if (lattice.fill(cell) === HOLE) return "o";
      if (lattice.has(cell, PLACED)) return "P";
      return lattice.has(cell, OPTIONAL) ? "?" : "#";
    };
    const from1 = (length, each) => Array.from({ length }, (_, index) => each(index + 1));
    return from1(5, (row) => from1(5, (column) => letter([row, column, 0])).join(""));
  });
}

test("a stored link opens with its file, its changes, its pieces and what was placed", async (user) => {
  await follow(user, EDITED);
  await user.sees("Tiled");
  assert.equal(await user.field("Shape").inputValue(), "étage.toml");
  const pieces = await user.page
    .locator("#pieces li")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector(".name").textContent,
        row.querySelector("input").value,
        row.querySelector("select").value,
      ]),
    );
  assert.deepEqual(pieces, [
    ["domino", "any", "free"],
    ["Ω >?", "1..2", "one-sided"],
    ["dot", "1", "fixed"],
    ["bar", "1..", "chosen"],
  ]);
  await user.tool("Place");
  await user.sees("1 piece placed");
  assert.deepEqual(await drawing(user), ["#?##.", "#o##.", "###?.", "###..", "PP..."]);
  // The count depends on each piece's cells and orientations too.
  await user.press("Count");
  await user.sees(/^289 tilings/);
});

test("a stored link opens a drawing with its cells and gaps exchanged", async (user) => {
  await follow(user, INVERTED);
  await user.sees("2 tiles");
  await user.sees("polytile solve room.txt --invert", "#command");
  assert(await user.page.locator("#invert").isChecked());
  assert.deepEqual(await drawing(user), [".....", ".###.", ".###.", ".....", "....."]);
});

test("a stored link opens on its grid", async (user) => {
  await follow(user, TRIANGLES);
  await user.sees("22 cells", "#reading");
  await user.sees("polytile solve hexagon:2 --grid triangle --hole 0,0,0 --hole 0,0,1", "#command");
  assert.equal(await user.page.locator("#grid").inputValue(), "triangle");
});
