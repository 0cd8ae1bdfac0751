// Follows the glue code of wasm-bindgen in the worker's script. The first message is the compiled library.

/* global wasm_bindgen */

onmessage = (/** @type {MessageEvent<string | WebAssembly.Module>} */ { data }) => {
  if (typeof data === "string") postMessage(wasm_bindgen.respond(data));
  else wasm_bindgen.initSync({ module: data });
};
