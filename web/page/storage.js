// The browser's storage. It may be full or forbidden, and the page works without it.

/**
 * @template T
 * @param {() => T} work
 * @param {T} otherwise
 */
function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Scope The second belongs to one tab. */

/** @type {(key: string, scope?: Scope) => string | null} */
export const recall = (key, scope = "localStorage") =>
  attempt(() => window[scope].getItem(key), null);

/**
 * Null forgets. It tells whether the browser did as it was asked.
 * @type {(key: string, text: string | null, scope?: Scope) => boolean}
 */
export const remember = (key, text, scope = "localStorage") =>
  attempt(() => {
    if (text === null) window[scope].removeItem(key);
    else window[scope].setItem(key, text);
    return true;
  }, false);

/** @param {string} start */
export const keysFrom = (start) =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start)), []);
