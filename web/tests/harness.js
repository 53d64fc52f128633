// Drives the page in a real browser, as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { FIREFOX, launch, PROGRAM, SITE } from "./hosts.js";

export const DESKTOP = { viewport: { width: 1360, height: 820 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
/** Options for a test that applies to just some hosts. */
export const SERVED = { ...DESKTOP, skip: SITE && "the static site has no server" };
export const STATIC = { ...DESKTOP, skip: !SITE && "this is about the static site" };
export const TOUCH = { ...PHONE, skip: FIREFOX && "Playwright sends no touches to Firefox" };

export const run = (args, cwd) => execFileSync(PROGRAM, [...args, "-q"], { cwd }).toString();

/** Gives a `test` that hands its body a fresh page, which must raise no error and stay local. */
export function pageTests(firefoxPrefs) {
  let site;
  before(async () => {
    site = await launch(SITE, firefoxPrefs);
  });
  after(() => site.stop());
  return (name, body, { skip, ...options } = DESKTOP) =>
    test(name, { skip: skip || false }, async () => {
      const user = await User.visit(site, options);
      try {
        await body(user);
        assert.deepEqual(user.problems, []);
      } finally {
        for (const context of site.browser.contexts()) await context.close();
      }
    });
}

/** A number in the text matches only whole: "1 tile" is not found in "21 tiles". */
function pattern(text) {
  if (text instanceof RegExp) return text;
  const start = /^\d/.test(text) ? "(?<![\\d,])" : "";
  return new RegExp(start + text.replace(/[^\w\s]/g, "\\$&"), "i");
}

async function takeDownload(page) {
  const download = await page.waitForEvent("download");
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Playwright misses Firefox's downloads, so this watches their folder. */
async function takeFile(folder) {
  for (let tries = 0; tries < 300; tries++) {
    await pause(100);
    // Until a file is whole, it is empty or has a ".part" beside it.
    const [name, other] = await readdir(folder);
    if (!name || other || name.endsWith(".part")) continue;
    const bytes = await readFile(join(folder, name));
    if (bytes.length === 0) continue;
    await rm(join(folder, name));
    return { name, bytes };
  }
  assert.fail("no file was saved");
}

export class User {
  problems = [];

  static async visit(site, options, address = site.url) {
    const context = await site.browser.newContext(options);
    if (!FIREFOX) await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const user = Object.assign(new User(), { site, page: await context.newPage() });
    user.page.setDefaultTimeout(30_000);
    user.page.on("pageerror", (error) => user.problems.push(error.message));
    user.page.on(
      "console",
      (line) => /Content Security/.test(line.text()) && user.problems.push(line.text()),
    );
    user.page.on(
      "request",
      (sent) => sent.url().includes(new URL(site.url).origin) || user.problems.push(sent.url()),
    );
    await user.page.goto(address);
    await user.page.locator("#result h2").waitFor();
    return user;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  tool(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  /** Types over what a field holds, and stays in it. */
  async fill(field, text) {
    // Firefox reports a change only if a real key began it.
    if (FIREFOX) await field.press("0");
    await field.fill(text);
  }

  async type(label, text) {
    const field = this.field(label);
    await this.fill(field, text);
    // In Firefox, Tab in the last field leaves the page, and Playwright cannot bring the focus back.
    await (FIREFOX ? field.blur() : field.press("Tab"));
  }

  async example(name) {
    await this.press("Examples");
    await this.page.locator("#examples").getByText(name, { exact: true }).click();
    await this.page.waitForFunction((n) => document.getElementById("shape").value === n, name);
  }

  open(name, content) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.page.locator("#file").setInputFiles(file);
  }

  /** Waits until a visible part of the page holds some text. */
  async sees(text, where = "#result", state = "visible") {
    const part = this.page.locator(where);
    await part
      .filter({ hasText: pattern(text) })
      .waitFor({ state })
      .catch(async () => {
        assert.fail(`${where} should show ${text}, not: ${await part.textContent()}`);
      });
  }

  /** Waits for a notice, which on a busy machine may have faded by the time it is looked for. */
  isTold(text) {
    return this.sees(text, "#toast", "attached");
  }

  /** Waits until a function of the page's board is true. */
  async waitForBoard(isReady) {
    const board = await this.page.evaluateHandle(async () => (await import("./main.js")).board);
    await this.page.waitForFunction(isReady, board);
  }

  /** Where a cell is on the screen. */
  async locate(cell) {
    await this.page.locator("#board").scrollIntoViewIfNeeded();
    return this.page.evaluate(async ([i, j, k = 0]) => {
      const { board } = await import("./main.js");
      // A board that has just changed size is fitted again at the end of the next frame.
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const frame = board.canvas.getBoundingClientRect();
      const [[x, y], [left, top]] = [board.lattice.centre([i, j, k]), board.pointAt([0, 0])];
      return [frame.left + (x - left) * board.scale, frame.top + (y - top) * board.scale];
    }, cell);
  }

  async click(cell) {
    await this.page.mouse.click(...(await this.locate(cell)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.locate(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.locate(to)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** The colour that is painted at the middle of a cell. */
  async colour(cell) {
    await this.page.mouse.move(0, 0);
    return this.page.evaluate(
      async ([x, y]) => {
        await new Promise(requestAnimationFrame);
        const canvas = document.getElementById("board");
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1);
        return `#${Array.from(data.slice(0, 3), (v) => v.toString(16).padStart(2, "0")).join("")}`;
      },
      await this.locate(cell),
    );
  }

  async download(name) {
    await this.press("Download");
    return this.clickToSave(`#downloads :text-is("${name}")`);
  }

  /** Loads the page afresh, at an address that ends so. */
  async follow(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await this.page.locator("#result h2").waitFor();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** The picture on the board, as data. */
  picture() {
    return this.page.evaluate(async () => (await import("./main.js")).board.lattice.picture);
  }

  async command() {
    return (await this.page.locator("#command").textContent()).split(" ").slice(1);
  }

  /** The name and the bytes of the file that a click saves. */
  async clickToSave(selector) {
    const saved = FIREFOX ? takeFile(this.site.downloadsPath) : takeDownload(this.page);
    await this.page.locator(selector).click();
    return saved;
  }

  /** Waits until the server, if there is one, has this many jobs. */
  async waitForJobs(count) {
    if (SITE) return;
    for (let tries = 0; tries < 300; tries++) {
      const { running } = await (await fetch(`${this.site.url}api/v1/jobs`)).json();
      if (running === count) return;
      await pause(100);
    }
    assert.fail(`the server never had ${count} jobs`);
  }
}
