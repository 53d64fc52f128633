// The picture, the link, the files and the command agree, and nothing that a user made is lost.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pageTests, run, TOUCH, User } from "./harness.js";

const test = pageTests();
const link = (fields) => `#1:${btoa(JSON.stringify(fields))}`;

async function paint(user) {
  await user.tool("Paint");
  await user.drag([9, 1], [9, 3]);
  await user.sees("66 cells", "#reading");
  await user.tool("Hole");
}

async function drawDomino(user) {
  await user.press("Draw one");
  await user.page.locator("#pad").click();
  for (const key of ["ArrowRight", "Enter"]) await user.page.keyboard.press(key);
  await user.press("Add the piece");
  await user.sees("own1", "#pieces");
}

async function reopen(user, download) {
  await user.open(download.name, download.bytes);
  await user.sees(download.name, "#command");
}

test("a painted board outlives a link, a reload and a second tab", async (user) => {
  await paint(user);
  const page = await user.page.context().newPage();
  const other = Object.assign(new User(), { site: user.site, page });
  await other.follow(link({ source: "8x8", added: [[0, 1, 0]] }));
  await other.isTold("kept under My work");
  await other.click([5, 5]);
  await other.sees("64 cells", "#reading");
  await user.follow(link({ source: "2x3" }));
  await user.page.reload();
  await user.press("My work");
  assert.equal(await user.page.locator("#recent strong").count(), 2);
  await user.page.locator("#recent strong").last().click();
  await user.sees("66 cells", "#reading");
});

test(
  "a link that is shared at once has what was just typed",
  async (user) => {
    await user.field("Count of L3").fill("21");
    await user.page.locator("#share").tap();
    await user.isTold("The link is copied");
    const shared = await user.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(JSON.parse(atob(shared.split("#1:")[1])).pieces[0].count, "21");
  },
  TOUCH,
);

test("over a hole map, the file is still the puzzle's, and each command has its own", async (user) => {
  const folder = await mkdtemp(join(tmpdir(), "polytile-"));
  const save = (download) => writeFile(join(folder, download.name), download.bytes);
  await user.follow(
    link({
      source: "4x4",
      added: [
        [5, 1, 0],
        [5, 2, 0],
        [5, 3, 0],
      ],
      holes: [[1, 1, 0]],
    }),
  );
  await user.press("Hole map");
  await user.sees("of 19 cells");
  await save(await user.download("Puzzle file"));
  await save(await user.clickToSave("#command-file"));
  const swept = run([...(await user.command()), "--format", "csv"], folder);
  assert.equal(swept.trim().split("\n").length, 1 + 19);
  await user.press("Count");
  await user.sees("counted apart");
  await user.sees(`${run(await user.command(), folder).trim()} tiling`);
  assert.deepEqual((await user.picture()).legend, []);
  await rm(folder, { recursive: true });
});

test("in a saved puzzle the hole still moves, and a calendar keeps its dates", async (user) => {
  await paint(user);
  await reopen(user, await user.download("Puzzle file"));
  await user.click([6, 6]);
  await user.page.locator("#command-file").waitFor();
  await user.sees("66 cells", "#reading");
  assert.notEqual(await user.colour([3, 3]), await user.colour([6, 6]));
  await user.example("calendar");
  await user.sees("solve calendar", "#command");
  const { texts } = await user.picture();
  await reopen(user, await user.download("Puzzle file"));
  assert.deepEqual((await user.picture()).texts, texts);
  await user.click([2, 4]);
  await user.page.locator("#command-file").waitFor();
  await user.sees("Tiled");
});

test("a command that reads an opened file asks for no download", async (user) => {
  await user.open("puzzle.toml", 'board = "4x4"');
  await user.sees("No tiling");
  await user.click([1, 1]);
  await user.sees("solve puzzle.toml --hole 1,1", "#command");
  assert(await user.page.locator("#command-file").isHidden());
});

test("a click that ends some typing is not swallowed", async (user) => {
  await user.example("soma");
  await user.sees("7 tiles");
  const rows = user.page.locator("#pieces li");
  await user.fill(rows.first().locator("input"), "0..1");
  await rows
    .last()
    .getByRole("button", { name: /^Remove/ })
    .click({ delay: 400 });
  await user.sees("No tiling");
  assert.deepEqual(
    [await rows.count(), await rows.first().locator("input").inputValue()],
    [6, "0..1"],
  );
});

test("a bad count is taken back, even if another question overtakes it", async (user) => {
  await user.fill(user.field("Count of L3"), "lots");
  await user.page.evaluate(() => {
    document.activeElement.blur();
    document.getElementById("solve").click();
  });
  await user.isTold("lots");
  await user.click([1, 8]);
  await user.sees("--hole 1,8", "#command");
  assert.equal(await user.field("Count of L3").inputValue(), "any");
});

test("drawn pieces and painted cells stay, or go with a word and a way back", async (user) => {
  await drawDomino(user);
  await user.type("Shape", "2^3");
  await user.sees("64 cells", "#reading");
  await user.sees("own1", "#pieces");
  await user.press("Choose");
  await user.page.getByRole("button", { name: /^trominoes/ }).click();
  await user.sees("I3", "#pieces");
  await user.page.locator("#toast button").click();
  await user.sees("own1", "#pieces");
  await user.follow(link({ source: "a.txt", file: btoa("##.\n#..\n###\n"), added: [[4, 1, 0]] }));
  await user.page.locator("#invert").check();
  await user.sees("4 cells", "#reading");
});

test("a drawn piece is renamed and redrawn", async (user) => {
  await user.type("Shape", "1x2");
  await drawDomino(user);
  await user.press("Edit own1");
  await user.type("Name", "bar");
  await user.press("Change the piece");
  await user.sees("1 tile: bar");
  await user.press("Edit bar");
  await user.page.locator("#pad").click();
  await user.press("Change the piece");
  await user.sees("2 tiles, all bar");
});

test("a shape stays on the chosen grid, or says why it cannot", async (user) => {
  for (const [grid, shape, size] of [
    ["triangle", "triangle:6", "triangle grid, 36"],
    ["hex", "7x6", "hex grid, 42"],
  ]) {
    await user.page.locator("#grid").selectOption(grid);
    await user.sees(`${grid} grid`, "#reading");
    await user.type("Shape", shape);
    await user.sees(size, "#reading");
  }
  await user.type("Shape", "2x2x3");
  await user.isTold("another grid");
  await user.sees("3 layers", "#reading");
});

test("a drawing in other marks is read once they are chosen", async (user) => {
  await user.open("room.txt", "XXO\nXOO\n");
  await user.sees("Marks that are cells", "#refusal");
  await user.page.locator("#new-marks").fill("X");
  await user.press("Read it again");
  await user.sees("solve room.txt --cell X", "#command");
  await user.open("dots.txt", "...\n...\n");
  await user.page.locator("#new-invert").check();
  await user.press("Read it again");
  await user.sees("2 tiles");
});

test("a cover stays a cover through Another and a reload", async (user) => {
  await user.type("Shape", "5x5");
  await user.press("Best cover");
  await user.sees("1 cell bare");
  await user.press("Another");
  await user.sees("--seed 1 --max-cover", "#command");
  const picture = await user.picture();
  await user.page.reload();
  await user.sees("1 cell bare");
  assert.deepEqual(await user.picture(), picture);
});

test("Cancel keeps the best cover so far, which says that it may not come again", async (user) => {
  await user.open("x.toml", 'board = "40x40"\npieces = "X5"');
  await user.sees("No tiling");
  await user.press("Best cover");
  await user.waitForBoard((board) =>
    board.lattice.picture.legend.some(([, key]) => key === "bare"),
  );
  await user.press("Cancel");
  await user.sees(/The best so far.*may give another layout/s);
  assert.match(String((await user.download("CSV")).bytes), /X5/);
});

test("Another goes on after a count, and its tiling is in the link", async (user) => {
  await user.press("Another");
  await user.sees("--seed 1", "#command");
  await user.press("Count");
  await user.sees("tilings");
  await user.press("Another");
  await user.sees("--seed 2", "#command");
  const picture = await user.picture();
  await user.follow(new URL(user.page.url()).hash);
  assert.deepEqual(await user.picture(), picture);
});

test("by hand, a count is of completions, and a finished puzzle has its table", async (user) => {
  await user.follow(link({ source: "2x3", task: { kind: "show" } }));
  await user.press("Hint");
  await user.sees("1 piece placed");
  await user.press("Count");
  await user.sees("Only the ways to finish");
  await user.press("Hint");
  await user.sees("Finished");
  const table = String((await user.download("CSV")).bytes);
  assert.equal(table.match(/L3/g).length, 2);
});

test("a board is painted from nothing, flat or in layers", async (user) => {
  await user.press("Blank");
  await user.sees("A blank board");
  await user.drag([4, 3], [4, 5]);
  await user.sees("1 row × 3 columns, 3 cells", "#reading");
  await user.page.locator("#grid").selectOption("cube");
  await user.sees("A blank board");
  await user.click([1, 1, 1]);
  await user.sees("1 cell", "#reading");
  await user.click([4, 4, 4]);
  await user.sees("4 layers, 2 cells", "#reading");
});

test("a link from a later version is not opened as something else", async (user) => {
  for (const fragment of ["#2:abc", link({ source: "2x3", gravity: true })]) {
    await user.follow(fragment);
    await user.isTold("later version");
    await user.sees("21 tiles");
  }
});
