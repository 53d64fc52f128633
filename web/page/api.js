// The engine's routes, whether it is behind a server or in this browser.

import { send } from "./transport.js";
import { say, wanted } from "./words.js";

/** @import { Message, Result } from "./types" */

/** The engine is away or busy, which says nothing against what it was sent. */
export class Unavailable extends Error {}
/** The engine no longer holds a view. */
export class Gone extends Error {}
/** The browser had too little memory. */
export class Exhausted extends Error {}

/**
 * @param {string} route
 * @param {{ body?: object, options?: Record<string, string>, signal?: AbortSignal }} [parts]
 */
export async function request(route, { body, options, signal } = {}) {
  const isJson = body && !(body instanceof ArrayBuffer);
  const bytes = isJson
    ? new TextEncoder().encode(JSON.stringify(body))
    : body && new Uint8Array(body);
  const response = await send(
    route,
    { language: wanted, ...options },
    { body: bytes, signal },
  ).catch((error) => {
    throw signal?.aborted || route === "start" ? error : new Unavailable(say("no-server"));
  });
  if (response.ok) return response;
  const message = await response.json();
  if (response.status === 429) throw new Unavailable(message.error);
  throw response.status === 404 ? new Gone(message.error) : errorIn(message);
}

/** @param {Message} message */
const errorIn = ({ error, exhausted }) =>
  exhausted ? new Exhausted(say("no-memory")) : new Error(error);

/**
 * Runs a job to its result. Aborting it stops the work.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(message: Message) => void} [listen] Hears what comes before the result.
 * @returns {Promise<Result>}
 */
export async function job(route, body, signal, listen) {
  for await (const line of lines(await request(route, { body, signal }))) {
    signal.throwIfAborted();
    /** @type {Message} */
    const message = JSON.parse(line);
    if (message.error || message.exhausted) throw errorIn(message);
    if (message.result) return message.result;
    listen?.(message);
  }
  throw new Unavailable(say("no-server"));
}

/** @param {ArrayBuffer} bytes A text file, in any encoding. */
export const decoded = async (bytes) => (await request("text", { body: bytes })).text();

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const [first, ...rest] = chunk.value.split("\n");
    pending += first;
    for (const next of rest) {
      yield pending;
      pending = next;
    }
  }
}
