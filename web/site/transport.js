// How requests reach the engine on the static site: as WebAssembly, in workers.
//
// A worker does one thing at a time, and a job is stopped by ending its worker. So each request takes
// an idle one, and no job is given the one that holds the picture on screen.

export const IS_SERVED = false;

const MIB = 2 ** 20;
/** A worker's views are numbered from its own number times this. */
const VIEWS_EACH = 2 ** 32;
/** A job that is no longer wanted has this long to end, which costs less than a new worker. */
const GRACE_MS = 100;
/** Memory is never given back, so a worker that has grown past this is not used again. */
const MOST_IDLE_BYTES = 256 * MIB;
/** Only some browsers tell this. */
const DEVICE_GIB = Number(Reflect.get(navigator, "deviceMemory") ?? 2);
/** A quarter of the device's memory, up to 1 GiB. */
const MEMORY_LIMIT = Math.floor(Math.min(DEVICE_GIB, 4) * 256) * MIB;

/** Both are kept in memory, so that a new worker needs no network. */
const [engine, source] = [
  download("engine.wasm").then(async (file) => WebAssembly.compile(await file.arrayBuffer())),
  download("worker.js").then(async (file) =>
    URL.createObjectURL(new Blob([await file.text()], { type: "text/javascript" })),
  ),
];
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("engine", {
  createScriptURL: (/** @type {string} */ address) => address,
});
const trusted = (/** @type {string} */ address) => policy?.createScriptURL(address) ?? address;
// The page works without it, but cannot then be opened again offline.
Promise.all([engine, source])
  .then(() => navigator.serviceWorker.register(trusted("offline.js")))
  .catch(() => {});

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return response;
}

/** @typedef {{ number: number, worker: Worker, isBusy: boolean, bytes: number }} Hand */

/** @type {Set<Hand>} */
const hands = new Set();
let [hired, holder] = [0, 0];

/**
 * @param {WebAssembly.Module} module
 * @param {string} address
 */
function hire(module, address) {
  const hand = { number: ++hired, worker: new Worker(trusted(address)), isBusy: false, bytes: 0 };
  hand.worker.postMessage({ module, mostBytes: 2 * MEMORY_LIMIT });
  hands.add(hand);
  return hand;
}

/** @param {Hand} hand */
function dismiss(hand) {
  hand.worker.terminate();
  hands.delete(hand);
}

const idle = () => [...hands].filter((hand) => !hand.isBusy);

/**
 * Says which view is on screen, and keeps one other worker ready for the next job.
 * @param {number} view
 */
export function hold(view) {
  holder = Math.floor(view / VIEWS_EACH);
  const spare = idle().filter((hand) => hand.number !== holder);
  const kept = spare.find((hand) => hand.bytes <= MOST_IDLE_BYTES);
  for (const hand of spare) if (hand !== kept) dismiss(hand);
  if (!kept) Promise.all([engine, source]).then((parts) => hire(...parts));
}

/**
 * @param {string} route
 * @param {Record<string, string>} options
 * @param {{ body?: Uint8Array<ArrayBuffer>, signal?: AbortSignal }} content
 * @returns {Promise<Response>}
 */
export async function send(route, options, { body = new Uint8Array(), signal }) {
  const parts = await Promise.all([engine, source]);
  signal?.throwIfAborted();
  const [kind, view] = route.split("/");
  /** @param {Hand} hand */
  const suits = ({ number }) =>
    kind === "views" ? number === Math.floor(Number(view) / VIEWS_EACH) : number !== holder;
  const hand = idle().find(suits) ?? hire(...parts);
  const head = { route, options, memory_limit: MEMORY_LIMIT, first_view: hand.number * VIEWS_EACH };
  hand.isBusy = true;
  hand.worker.postMessage({ head, body });
  return answer(hand, signal);
}

/**
 * What a worker says, as the server would have said it.
 * @param {Hand} hand
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
function answer(hand, signal) {
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController | undefined} */
    let stream;
    /** @type {number | undefined} */
    let deadline;
    const abort = () => {
      reject(signal?.reason);
      stream?.error(signal?.reason);
      deadline = setTimeout(() => dismiss(hand), GRACE_MS);
    };
    signal?.addEventListener("abort", abort);
    /** @type {(message: Reply) => void} */
    const hear = ({ status, chunk, last, bytes }) => {
      if (bytes !== undefined || last) {
        signal?.removeEventListener("abort", abort);
        clearTimeout(deadline);
        Object.assign(hand, { isBusy: false, bytes });
        if (last) dismiss(hand);
      }
      if (signal?.aborted) return;
      if (status || (last && !stream)) {
        const start = (/** @type {ReadableStreamDefaultController} */ own) => {
          stream = own;
        };
        resolve(new Response(new ReadableStream({ start }), { status: status ?? 500 }));
      }
      if (chunk) stream?.enqueue(chunk);
      if (last) stream?.enqueue(new TextEncoder().encode(`${JSON.stringify(last)}\n`));
      if (bytes !== undefined || last) stream?.close();
    };
    hand.worker.onmessage = ({ data }) => hear(data);
    hand.worker.onerror = (event) =>
      hear({ last: { error: event.message ?? "the engine failed" } });
  });
}
