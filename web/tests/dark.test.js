// A browser that is dark from its start, which is the only way to make Firefox so.

import assert from "node:assert/strict";
import { DESKTOP, pageTests } from "./harness.js";

const test = pageTests({ "ui.systemUsesDarkTheme": 1 });

test(
  "it opens dark in a dark browser",
  async (user) => {
    const paper = await user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper, "rgb(26, 30, 39)");
  },
  { ...DESKTOP, colorScheme: "dark" },
);
