// The worker's side of `engine.js`. It follows `bindings.js`, which defines `wasm_bindgen`.

// The first message is the compiled engine, and each later one is a request.
self.onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  const engine = wasm_bindgen.Engine.new();
  self.onmessage = ({ data: request }) => self.postMessage(engine.ask(request));
};
