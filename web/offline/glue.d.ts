/** What wasm-bindgen generates for the `wasm` crate. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  respond(request: string): string;
};
