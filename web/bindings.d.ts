// What the worker uses of the generated `bindings.js`.
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  Engine: { "new"(): { ask(request: string): string } };
};
