// Runs the engine. `src/browser` is the other side of these calls.

/**
 * An answer is a `status`, some chunks, and then the `bytes` of memory that the engine now has; or
 * the `last` line of an engine that cannot go on.
 * @typedef {{ status?: number, chunk?: Uint8Array, bytes?: number, last?: object }} Reply
 */

/** WebAssembly counts memory in pages. scripts/site links the engine to start with this many. */
const [PAGE_BYTES, FIRST_PAGES] = [2 ** 16, 512];

/** @type {(reply: Reply) => void} */
const reply = (message) =>
  postMessage(message, { transfer: message.chunk ? [message.chunk.buffer] : [] });
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<any>} */
let engine;
/** @type {string | undefined} */
let complaint;
let hasStarted = false;

/**
 * Past `mostBytes` the engine fails, where the system would have ended the whole tab.
 * @param {{ module: WebAssembly.Module, mostBytes: number }} setup
 */
async function start({ module, mostBytes }) {
  const maximum = Math.max(FIRST_PAGES, Math.floor(mostBytes / PAGE_BYTES));
  memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  /** @type {(start: number, length: number) => Uint8Array} */
  const read = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length).slice();
  /** @type {Record<string, (first: number, second: number) => unknown>} */
  const host = {
    milliseconds: () => performance.now(),
    begin: (status) => reply({ status }),
    send: (start, length) => reply({ chunk: read(start, length) }),
    complain(start, length) {
      complaint = new TextDecoder().decode(read(start, length));
    },
  };
  // The zip crate links bindings for encryption, which the engine never asks for.
  /** @type {WebAssembly.Imports} */
  const imports = { env: { memory }, host };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] ??= () => {
      complaint = `internal error: the engine called ${name}`;
      throw new Error(complaint);
    };
  }
  return (await WebAssembly.instantiate(module, imports)).exports;
}

self.onmessage = async ({ data }) => {
  if (data.module) {
    engine = start(data);
    return;
  }
  try {
    const { polytile_room: room, polytile_answer: answer } = await engine;
    hasStarted = true;
    const head = new TextEncoder().encode(JSON.stringify(data.head));
    const place = room(data.body.length + head.length) >>> 0;
    const bytes = new Uint8Array(memory.buffer, place);
    bytes.set(data.body);
    bytes.set(head, data.body.length);
    answer(data.body.length);
    reply({ bytes: memory.buffer.byteLength });
  } catch (error) {
    if (!hasStarted) complaint ??= `the engine could not start: ${error}`;
    // A fault in the engine complains first. Without that, the memory or the stack has run out.
    reply({ last: complaint ? { error: complaint } : { exhausted: true } });
  }
};
