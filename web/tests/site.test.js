// What only the static site has: its own memory, its workers, and no need of a network.

import assert from "node:assert/strict";
import { DESKTOP, pageTests, STATIC, User } from "./harness.js";
import { hostFiles, SITE } from "./hosts.js";

const test = pageTests();

test(
  "it works once its host is gone, through a Cancel and a reload",
  async ({ site }) => {
    const host = await hostFiles(SITE);
    const user = await User.visit({ ...site, url: host.url }, DESKTOP);
    await user.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    host.close();
    await user.type("Shape", "60x60");
    await user.press("Count");
    await user.sees("Counting", "#working");
    await user.press("Cancel");
    await user.press("Hexagon");
    await user.sees("30 tiles");
    await user.page.reload();
    await user.sees("30 tiles");
    assert.deepEqual(user.problems, []);
  },
  STATIC,
);

test(
  "a small memory gives undecided and the command, and the page goes on",
  async (user) => {
    await user.page.addInitScript(() =>
      Object.defineProperty(navigator, "deviceMemory", { value: 0.08 }),
    );
    await user.page.reload();
    await user.type("Shape", "60x60");
    await user.press("Count");
    await user.sees(/Undecided.*memory/s);
    await user.sees("polytile count 60x60", "#command");
    // Not even this board's picture fits.
    await user.type("Shape", "2^11");
    await user.isTold("more than the browser has memory for");
    await user.press("Hexagon");
    await user.sees("30 tiles");
  },
  STATIC,
);

test(
  "Cancel ends the worker that is counting, but the tiling can still be saved",
  async (user) => {
    await user.type("Shape", "60x60");
    await user.sees("1,200 tiles");
    await user.press("Count");
    await user.sees("Counting", "#working");
    const ended = Promise.any(user.page.workers().map((worker) => worker.waitForEvent("close")));
    await user.press("Cancel");
    await ended;
    assert.equal((await user.download("CSV")).name, "tiling.csv");
    await user.sees("Cancelled");
  },
  STATIC,
);
