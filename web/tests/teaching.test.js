// The lesson, homework, and the page in Chinese.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, pageTests, run } from "./harness.js";

const test = pageTests();
const BOARD = ["solve", "8x8", "--hole", "3,3"];
const content = (download) => String(download.bytes);

test("the lesson takes keys at once, and numbers its rows and columns", async (user) => {
  await user.press("Lesson");
  await user.sees("1122334455667788", "#steps .rulers");
  await user.page.keyboard.press("ArrowRight");
  await user.sees("Piece 1 of 21", "#steps .caption");
  await user.page.keyboard.press("Space");
  await user.sees("Pause", "#steps .play");
});

test("a lesson's file plays by itself, and a class has slides and a worksheet", async (user) => {
  await user.press("Lesson");
  assert.equal(content(await user.clickToSave("#save-worksheet")), run([...BOARD, "--worksheet"]));
  await user.field("What a step lays").selectOption("stage");
  const zip = content(await user.clickToSave("#save-frames"));
  assert(zip.includes("step-04.png") && !zip.includes("step-05") && zip.includes("Level 3 of 3"));
  const lesson = content(await user.clickToSave("#save-lesson"));
  const page = await user.page.context().newPage();
  await page.setContent(lesson);
  await page.getByRole("button", { name: "Step forward" }).click();
  await page.getByText("Piece 1 of 21").waitFor();
});

test("homework in its own format is offered its settings, and no verdict outlives its output", async (user) => {
  await user.press("Check output");
  await user.page.locator("#problem").selectOption("chessboard");
  await user.type("Its input", "2 0 1");
  await user.type("Your program's output", "请输入k：2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n");
  await user.press("Check");
  await user.sees(/prompts.*first number: its row.*comes first: no.*Ignore prompts/s, "#verdict");
  assert.doesNotMatch(await user.page.locator("#verdict").textContent(), /--/);
  await user.page.locator("#verdict button").click();
  await user.sees(/^Right/, "#verdict");
  await user.field("Your program's output").fill("0");
  assert(await user.page.locator("#verdict").isHidden());
});

test("rows and columns are numbered, and a big bare board can be seen", async (user) => {
  await user.page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = new Set();
    prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await user.type("Shape", "200x200");
  await user.page.waitForFunction(() => window.written.has("200"));
  assert.equal(await user.colour([100, 100]), "#b9c2d2");
  await user.page.locator("#grid").selectOption("hex");
  await user.tool("Place");
  await user.page.waitForFunction(() => window.written.has("-3,1"));
});

test(
  "the page follows the browser's language, and the menu changes it",
  async (user) => {
    await user.sees("共 21 塊骨牌");
    await user.press("教學");
    await user.sees("子棋盤", "#steps .caption");
    await user.page.keyboard.press("Escape");
    await user.page.locator("#language").selectOption("zh");
    await user.sees("共 21 块骨牌");
    await user.page.reload();
    await user.press("检查输出");
    await user.type("输入", "1 1 1");
    await user.type("你的程序的输出", "2 2 5");
    await user.press("检查");
    await user.sees(/错误.*形状编号是 5.*fault 1/s, "#verdict");
  },
  { ...DESKTOP, locale: "zh-TW" },
);

test(
  "in no language is anything clipped on a phone",
  async (user) => {
    await user.type("Count of L3", "100..1200");
    await user.sees("No tiling");
    for (const tag of ["zh", "zh-Hant", "en"]) {
      await user.page.locator("#language").selectOption(tag);
      await user.page.locator(`html[lang="${tag}"]`).waitFor();
      const clipped = await user.page.evaluate(() =>
        [
          document.documentElement,
          ...document.querySelectorAll("header button, aside :is(button, input)"),
        ]
          .filter((part) => part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.outerHTML.slice(0, 80)),
      );
      assert.deepEqual(clipped, []);
    }
  },
  PHONE,
);
