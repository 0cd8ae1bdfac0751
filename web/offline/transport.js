// Carries a request to the library as WebAssembly. Each runs in a worker of its own, so that a slow
// question holds up no other, and is overtaken by ending its worker.

/** The library thinks for at most 8 s, and a slow phone must compile it first. */
export const PATIENCE = 30_000;
/** An overtaken question gets this long to finish, which saves starting a new worker. */
const GRACE = 100;

/** The data that `cargo xtask site` has put into the page. */
const embedded = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";

const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
const packed = Uint8Array.from(atob(embedded("library")), (byte) => byte.charCodeAt(0));
const library = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")))
  .arrayBuffer()
  .then((bytes) => WebAssembly.compile(bytes));

/** @type {Worker[]} */
const idle = [];

/** @param {WebAssembly.Module} module */
function start(module) {
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/**
 * @param {string} request
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  const module = await library;
  signal.throwIfAborted();
  const worker = idle.pop() ?? start(module);
  if (idle.length === 0) idle.push(start(module));
  return new Promise((resolve, reject) => {
    let timer = 0;
    const overtaken = () => {
      reject(signal.reason);
      timer = setTimeout(() => worker.terminate(), GRACE);
    };
    signal.addEventListener("abort", overtaken);
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", overtaken);
      clearTimeout(timer);
      idle.push(worker);
      resolve(data);
    };
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message));
    };
    worker.postMessage(request);
  });
}
