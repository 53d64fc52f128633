// How requests reach the engine: here, over HTTP. The static site has another file in this place.

/** Whether this page's links open only where the program runs. */
export const IS_SERVED = true;

/**
 * @param {string} route
 * @param {Record<string, string>} options
 * @param {{ body?: Uint8Array<ArrayBuffer>, signal?: AbortSignal }} content
 */
export function send(route, options, { body, signal }) {
  const method = body ? "POST" : "GET";
  return fetch(`/api/v1/${route}?${new URLSearchParams(options)}`, { method, body, signal });
}

/**
 * Says which view is on screen. The server keeps the latest ones anyway.
 * @param {number} _view
 */
export function hold(_view) {}
