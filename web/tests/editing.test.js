import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, pageTests, TOUCH } from "./harness.js";
import { FIREFOX } from "./hosts.js";

const test = pageTests();
const HOLE = "#3a4150";

test("it opens on a tiled chessboard, and a click moves the hole", async (user) => {
  await user.sees("21 tiles");
  assert.equal(await user.colour([3, 3]), HOLE);
  await user.click([6, 2]);
  await user.sees("polytile solve 8x8 --hole 6,2", "#command");
  assert.equal(await user.colour([6, 2]), HOLE);
  assert.notEqual(await user.colour([3, 3]), HOLE);
  await user.click([6, 2]);
  await user.sees("No tiling");
});

test("Shift adds a second hole", async (user) => {
  await user.page.keyboard.down("Shift");
  await user.click([6, 2]);
  await user.sees("--hole 3,3 --hole 6,2", "#command");
});

test("the other two problems are one click away", async (user) => {
  await user.press("Carpet");
  await user.sees("341 tiles");
  await user.press("Hexagon");
  await user.sees("30 tiles, all V3");
  assert.equal(await user.colour([0, 0]), HOLE);
});

test("every example opens", async (user) => {
  const names = await user.page.locator("#examples strong").allTextContents();
  assert(names.length >= 10);
  for (const name of names) {
    await user.example(name);
    await user.sees(`polytile solve ${name}`, "#command");
    await user.sees(name === "checkerboard" ? "No tiling" : "Tiled");
  }
});

test("on the calendar, a month moves the month and a day the day", async (user) => {
  await user.example("calendar");
  await user.click([2, 4]);
  await user.sees("--hole 2,4", "#command");
  await user.click([3, 6]);
  await user.sees(/calendar --hole 2,4 --hole 3,6$/, "#command");
  await user.sees("Tiled");
});

for (const [grid, cells, from, to] of [
  ["square", 36, [0, 1], [0, 3]],
  ["hex", 36, [-3, 4], [-1, 4]],
  ["triangle", 54, [-3, 3, 0], [-2, 3, 0]],
]) {
  test(`painting, erasing, undo and redo on the ${grid} grid`, async (user) => {
    await user.page.locator("#grid").selectOption(grid);
    await user.sees(`${cells} cells`, "#reading");
    await user.tool("Paint");
    await user.drag(from, to);
    await user.sees(`${cells + 3} cells`, "#reading");
    await user.tool("Erase");
    await user.click(to);
    await user.sees(`${cells + 2} cells`, "#reading");
    await user.press("Undo");
    await user.sees(`${cells + 3} cells`, "#reading");
    await user.page.keyboard.press("Control+y");
    await user.sees(`${cells + 2} cells`, "#reading");
  });
}

test("cells can be made optional, and required again", async (user) => {
  await user.type("Shape", "2x2");
  await user.sees("No tiling");
  await user.tool("Optional");
  await user.click([1, 1]);
  await user.sees("1 tile");
  await user.sees("--optional 1,1", "#command");
  await user.click([1, 1]);
  await user.sees("No tiling");
});

test("a drawing, a table, a PNG and a cube puzzle open from files", async (user) => {
  const dropped = await user.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["###\r\n###\r\n"], "room.txt"));
    return transfer;
  });
  await user.page.dispatchEvent("main", "drop", { dataTransfer: dropped });
  await user.sees("2 tiles");
  await user.open("room.csv", "1;1\n1;0\n");
  await user.sees("1 tile");
  const mask = await user.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 6, height: 5 });
    canvas.getContext("2d").fillRect(0, 0, 6, 3);
    return canvas.toDataURL().split(",")[1];
  });
  await user.open("room.png", Buffer.from(mask, "base64"));
  await user.sees("6 tiles");
  await user.page.locator("#invert").check();
  await user.sees("4 tiles");
  await user.open(
    "soma.toml",
    await readFile(new URL("../../examples/soma.toml", import.meta.url)),
  );
  await user.sees("7 tiles");
  const [first, last] = [await user.locate([1, 1, 1]), await user.locate([1, 1, 3])];
  assert.notDeepEqual(first, last);
  assert.notEqual(await user.colour([1, 1, 3]), "#000000");
});

test("a change that cannot be read is explained and taken back", async (user) => {
  await user.open("bad.toml", 'board = "8x8"\nhoels = []\n');
  await user.isTold("holes");
  await user.sees("21 tiles");
  await user.type("Shape", "2^40");
  await user.isTold("the command line takes more");
  await user.type("Count of L3", "lots");
  await user.isTold("lots");
  await user.sees("21 tiles");
  await user.page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
  await user.page.waitForFunction(() => document.querySelector(".count").value === "any");
});

test("pieces are picked from the catalogue, with their counts and moves", async (user) => {
  await user.type("Shape", "6x10");
  await user.press("Choose");
  await user.page.getByRole("button", { name: /^pentominoes/ }).click();
  await user.sees("12 tiles");
  await user.press("Choose");
  await user.page.getByRole("button", { name: /^trominoes/ }).click();
  await user.sees("No tiling");
  await user.press("Remove L3");
  await user.sees(/--pieces I3:1$/, "#command");
  await user.type("Count of I3", "20");
  await user.sees("20 tiles");
  await user.page.getByLabel("Moves of I3").selectOption("fixed");
  await user.sees("--pieces I3:20 --moves fixed", "#command");
  await user.press("Choose");
  await user.press("domino");
  await user.press("Use these (2)");
  await user.sees("domino", "#pieces");
});

test("a piece is drawn, and its name stays text", async (user) => {
  const name = "<img src=x onerror=alert(1)>";
  await user.type("Shape", "1x2");
  await user.press("Draw one");
  await user.page.locator("#pad").waitFor();
  await user.page.locator("#pad").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"])
    await user.page.keyboard.press(key);
  await user.type("Name", name);
  await user.press("Add the piece");
  await user.sees(`1 tile: ${name}`);
  await user.sees(name, "#pieces");
  assert.equal(await user.page.locator("img").count(), 1);
});

test("the board is worked by keyboard", async (user) => {
  await user.page.locator("#board").focus();
  await user.sees("row 4, column 4", "#cell");
  for (const key of ["ArrowRight", "ArrowDown"]) await user.page.keyboard.press(key);
  await user.sees("row 5, column 5", "#cell");
  await user.page.keyboard.press("Enter");
  await user.sees("--hole 5,5", "#command");
});

test(
  "on a phone nothing sticks out, and a tap moves the hole",
  async (user) => {
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 375);
    await user.page.touchscreen.tap(...(await user.locate([7, 7])));
    await user.sees("--hole 7,7", "#command");
  },
  TOUCH,
);

test(
  "two fingers zoom, and leave the board as it was",
  async (user) => {
    const gap = async () => (await user.locate([4, 5]))[0] - (await user.locate([4, 4]))[0];
    const [before, [x, y]] = [await gap(), await user.locate([4, 4])];
    const screen = await user.page.context().newCDPSession(user.page);
    const touch = (type, ...offsets) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
      });
    await touch("touchStart", -40, 40);
    await touch("touchMove", -80, 80);
    await touch("touchEnd");
    assert(Math.abs((await gap()) / before - 2) < 0.1);
    assert(await user.page.getByRole("button", { name: "Undo" }).isDisabled());
  },
  TOUCH,
);

test("the page's policy lets no text become markup", async (user) => {
  const markup = user.page.evaluate(() => {
    document.getElementById("tip").innerHTML = "<b>bold</b>";
  });
  await assert.rejects(markup, /TrustedHTML|Sink type mismatch/);
  user.problems.length = 0;
});

test(
  "it follows the light or dark setting",
  async (user) => {
    const paper = () => user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(255, 255, 255)");
    await user.page.emulateMedia({ colorScheme: "dark" });
    assert.equal(await paper(), "rgb(26, 30, 39)");
  },
  { ...DESKTOP, skip: FIREFOX && "Playwright cannot change this setting while Firefox runs" },
);
