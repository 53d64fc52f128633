import assert from "node:assert/strict";
import { pageTests, SERVED } from "./harness.js";

const test = pageTests();

async function startLongCount(user) {
  await user.type("Shape", "60x60");
  await user.sees("1,200 tiles");
  await user.press("Count");
  await user.sees("counting", "#working");
  await user.waitForJobs(1);
}

test("another tiling differs, or the page says that it found none", async (user) => {
  const picture = async () => (await user.picture()).edges;
  const first = await picture();
  await user.press("Another");
  await user.sees("--seed", "#command");
  assert.notEqual(await picture(), first);
  await user.open("one.txt", "##\n#.\n");
  await user.sees("1 tile");
  await user.press("Another");
  await user.sees("No other was found");
});

test("counts, of all tilings and of classes", async (user) => {
  await user.example("soma");
  await user.press("Count");
  await user.sees("11,520 tilings");
  await user.page.getByLabel("What to count").selectOption("symmetry");
  await user.sees("240 tilings");
  await user.sees("polytile count soma --up-to symmetry", "#command");
});

test("the best cover leaves the fewest cells bare", async (user) => {
  await user.type("Shape", "3x3");
  await user.sees("No tiling");
  await user.press("Best cover");
  await user.sees("3 cells bare, which is proved");
});

test("the map shows where the hole can be", async (user) => {
  await user.type("Shape", "5x5");
  await user.sees("No tiling");
  await user.press("Hole map");
  await user.sees("9 of");
  assert.equal(await user.colour([1, 1]), await user.colour([3, 3]));
  assert.notEqual(await user.colour([1, 1]), await user.colour([1, 2]));
});

test("a no shows its proof on the board", async (user) => {
  await user.example("checkerboard");
  await user.sees("No tiling");
  await user.sees("dark", "#result .legend");
  assert.equal(await user.colour([4, 4]), await user.colour([5, 5]));
  assert.notEqual(await user.colour([4, 4]), await user.colour([4, 5]));
});

test("the page works during a long count, and Cancel stops it", async (user) => {
  await startLongCount(user);
  await user.page.mouse.move(...(await user.locate([2, 3])));
  await user.sees("row 2, column 3", "#cell");
  await user.press("Cancel");
  await user.sees("Cancelled");
  await user.waitForJobs(0);
});

test("a long hole map shows its progress, and Escape stops it", async (user) => {
  await user.type("Shape", "301x301");
  await user.sees("No tiling");
  await user.press("Hole map");
  await user.page.getByRole("progressbar").waitFor();
  await user.waitForJobs(1);
  await user.page.keyboard.press("Escape");
  await user.sees("Cancelled");
  await user.waitForJobs(0);
});

test(
  "closing the tab stops its job",
  async (user) => {
    await startLongCount(user);
    await user.page.close();
    await user.waitForJobs(0);
  },
  SERVED,
);

test("pieces are placed by hand, and hints finish the puzzle", async (user) => {
  await user.type("Shape", "2x3");
  await user.sees("2 tiles");
  await user.tool("Place");
  await user.sees("0 pieces placed");
  await user.click([1, 2]);
  await user.sees("1 piece placed");
  await user.press("Can it be finished?");
  await user.sees("It cannot be finished");
  await user.click([1, 2]);
  await user.sees("0 pieces placed");
  await user.press("Can it be finished?");
  await user.sees("It can be finished");
  await user.press("Hint");
  await user.sees("1 piece placed");
  await user.press("Hint");
  await user.sees("Finished");
});

test("the piece in hand is turned by its button and by R", async (user) => {
  const outline = () => user.page.locator("#preview path").getAttribute("d");
  await user.tool("Place");
  await user.sees("0 pieces placed");
  const outlines = [await outline()];
  await user.press("Turn");
  outlines.push(await outline());
  await user.field("Piece to place").focus();
  await user.page.keyboard.press("r");
  assert.equal(new Set([...outlines, await outline()]).size, 3);
});

test("a contest output is judged, and its fault is marked", async (user) => {
  const marked = () =>
    user.page.locator("#judged").evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red === 0xcc && data[at + 1] === 0x11);
    });
  await user.press("Check output");
  await user.type("Its input", "2\n1 1");
  await user.type("Your program's output", "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n");
  await user.press("Check");
  await user.sees("Right", "#verdict");
  assert(!(await marked()));
  await user.type("Your program's output", "3 3 1\n2 2 1\n2 2 1\n");
  await user.press("Check");
  await user.sees(/Wrong.*line 3.*the judge calls this fault 3/is, "#verdict");
  assert(await marked());
});
