// Starts what the page runs on: a browser, and either the program or a plain file host.
//
// POLYTILE is the program. SITE is a folder from scripts/site, to test in place of the server.
// FIREFOX is that browser's path, to use in place of Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";

export const PROGRAM = process.env.POLYTILE ?? "polytile";
export const { SITE, FIREFOX } = process.env;

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  assert(found, "put chromium on PATH, or its path in CHROMIUM");
  return found;
}

async function serve() {
  const server = spawn(PROGRAM, ["serve", "--port", "0", "-q"], { stdio: ["ignore", "pipe", 2] });
  process.on("exit", () => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, close: () => server.kill() };
}

/** As poor a host as any: the site is in a subfolder, and WebAssembly has no type of its own. */
export async function hostFiles(folder) {
  const server = createServer(async ({ url }, response) => {
    const name = url === "/tiles/" ? "index.html" : basename(url);
    const bytes =
      url.startsWith("/tiles/") && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/tiles/`,
    close: () => server.close().closeAllConnections(),
  };
}

export async function launch(folder = SITE, firefoxUserPrefs = {}) {
  const { url, close } = await (folder ? hostFiles(folder) : serve());
  const downloadsPath = await mkdtemp(join(tmpdir(), "polytile-"));
  const options = { executablePath: FIREFOX || findChromium(), downloadsPath };
  const browser = await (FIREFOX
    ? firefox.launch({ ...options, channel: "moz-firefox", firefoxUserPrefs })
    : chromium.launch(options));
  const stop = async () => {
    await browser.close().finally(close);
    await rm(downloadsPath, { recursive: true });
  };
  return { url, browser, downloadsPath, stop };
}
