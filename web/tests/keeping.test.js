import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESKTOP, pageTests, run, User } from "./harness.js";

const test = pageTests();

test("work survives a reload, even when it is too big for a link", async (user) => {
  await user.open("big.txt", `${"#".repeat(150)}\n`.repeat(150));
  await user.sees("7,500 tiles");
  assert.equal(user.page.url(), user.site.url);
  await user.press("Share");
  await user.isTold("too big for a link");
  await user.page.reload();
  await user.sees("7,500 tiles");
});

test("a link opens the same puzzle in another browser", async (user) => {
  await user.click([1, 8]);
  await user.sees("--hole 1,8", "#command");
  await user.press("Share");
  await user.isTold("The link is copied");
  const link = await user.page.evaluate(() => navigator.clipboard.readText());
  const friend = await User.visit(user.site, DESKTOP, link);
  await friend.sees("--hole 1,8", "#command");
});

test("a damaged link gives way to the chessboard", async (user) => {
  for (const text of ["{", '{"source":"8x8","holes":7}', "null"]) {
    const friend = await User.visit(user.site, DESKTOP, `${user.site.url}#1:${btoa(text)}`);
    await friend.isTold(/read/);
    await friend.sees("21 tiles");
    assert.deepEqual(friend.problems, []);
  }
});

test("each download is what the command on the page writes", async (user) => {
  const folder = await mkdtemp(join(tmpdir(), "polytile-"));
  await user.tool("Paint");
  await user.drag([9, 1], [9, 2]);
  await user.sees("65 cells", "#reading");
  await user.click([3, 3]);
  await user.sees("22 tiles");
  await user.press("Another");
  await user.sees(/solve puzzle-\w+.toml --seed/, "#command");
  const [command, puzzle] = [await user.command(), await user.download("Puzzle file")];
  await writeFile(join(folder, puzzle.name), puzzle.bytes);
  for (const format of ["SVG", "PDF", "PNG", "DXF", "CSV"]) {
    const download = await user.download(format);
    run([...command, "-o", download.name], folder);
    const written = await readFile(join(folder, download.name));
    assert(written.equals(download.bytes), format);
  }
  await rm(folder, { recursive: true });
});

test("a drawing is downloaded at its real size", async (user) => {
  await user.press("Download");
  await user.page.getByLabel("Real size of a cell").fill("25mm");
  await user.page.keyboard.press("Escape");
  assert.equal(
    String((await user.download("SVG")).bytes),
    run(["solve", "8x8", "--hole", "3,3", "--format", "svg", "--cell-size", "25mm"]),
  );
});

test("a million cells are shown, panned and zoomed", async (user) => {
  await user.type("Shape", "2^10");
  await user.sees("No tiling");
  await user.click([500, 500]);
  await user.sees("349,525 tiles");
  const [, ...hole] = (await user.page.locator("#command").textContent())
    .match(/(\d+),(\d+)/)
    .map(Number);
  const start = await user.locate(hole);
  await user.page.mouse.move(...start);
  await user.page.mouse.wheel(0, -2000);
  await user.waitForBoard((board) => board.scale > 10);
  const zoomed = await user.locate(hole);
  await user.page.mouse.down();
  await user.page.mouse.move(start[0] + 100, start[1], { steps: 4 });
  await user.page.mouse.up();
  assert(Math.abs((await user.locate(hole))[0] - zoomed[0] - 100) < 2);
  assert.equal(await user.colour(hole), "#3a4150");
  await user.press("Fit");
  assert.deepEqual(await user.locate(hole), start);
});
