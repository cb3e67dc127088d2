// Times one of the site's engines on the request in standard input. Arguments: its path without an
// extension, and the number of runs.

import { readFileSync } from "node:fs";

const [path, runs] = process.argv.slice(2);
const engine = await import(`data:text/javascript;base64,${readFileSync(`${path}.js`, "base64")}`);
engine.initSync({ module: readFileSync(`${path}.wasm`) });
globalThis.reportProgress = () => {};

const request = readFileSync(0, "utf8");
let lines = "";
const seconds = Array.from({ length: Number(runs) }, () => {
  const start = performance.now();
  lines = new TextDecoder().decode(engine.answer(request).bytes);
  return (performance.now() - start) / 1000;
});
console.log(`{"seconds": [${seconds}], "results": [${lines.trim().split("\n")}]}`);
