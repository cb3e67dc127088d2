// Answers one request at a time with the engine as WebAssembly. The worker's name says which build.

/**
 * What `cargo xtask site` writes for crates/wasm.
 * @typedef {object} Bindings
 * @property {(options: {module: WebAssembly.Module}) => void} initSync
 * @property {(regular: Uint8Array, bold: Uint8Array) => void} supply_fonts
 * @property {(figures: Uint8Array) => Uint8Array} write_file
 * @property {(request: string) => {content_type: string, bytes: Uint8Array, is_refusal: boolean, notes: string[], free(): void}} answer
 */

const MS_BETWEEN_REPORTS = 200;
let lastReport = 0;

/** @param {string} json */
function reportProgress(json) {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  postMessage({ progress: JSON.parse(json) });
}
Object.assign(self, { reportProgress });

/**
 * @param {string} name @param {WebAssembly.Module} module @param {Uint8Array[]} [fonts]
 * @returns {Promise<Bindings>}
 */
async function started(name, module, fonts) {
  const bindings = await import(`./${name}.js`);
  bindings.initSync({ module });
  if (fonts) bindings.supply_fonts(fonts[0], fonts[1]);
  return bindings;
}

/** @param {{module: WebAssembly.Module, fonts?: Uint8Array[], writer?: WebAssembly.Module, body: string}} request */
async function answer({ module, fonts, writer, body }) {
  const engine = await started(self.name, module, fonts);
  if (writer) Object.assign(self, { writeFile: (await started("writer", writer, fonts)).write_file });
  lastReport = performance.now();
  const reply = engine.answer(body);
  const { content_type: type, bytes, is_refusal: isRefusal, notes } = reply;
  reply.free();
  postMessage({ type, bytes, isRefusal, notes }, { transfer: [bytes.buffer] });
}

// The page hears of an error, but not of a rejected promise.
addEventListener("message", ({ data }) => answer(data).catch(reportError));
