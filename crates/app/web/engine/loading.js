// The static site has two builds of the engine. The small one answers most of what the pages ask in JSON. The
// full one is faster, has the other commands and writes files, and follows it in the background. The fonts, and the
// module that writes PDF and PNG, come when they are first needed.

import { t } from "../core/language.js";
import { VERSION } from "./build.js";

const FONTS = ["regular.ttf", "bold.ttf"];
const SEARCHES = ["solve", "audit", "count", "repair", "carve"].map((name) => `evolomino ${name}`);
const ONLY_IN_FULL = [
  "evolomino sample",
  "latin check",
  "latin design",
  "latin make",
  "latin count",
  "latin classes",
  "latin classify",
  "magic make",
  "magic count",
];
const PICTURES = ["svg", "png", "pdf", "tex", "pages"];
const BINARY_PICTURES = ["png", "pdf"];

/** Loads at the first call, and again after a failure. @template T @param {() => Promise<T>} load */
function lazily(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  return () =>
    (loading ??= load().catch(() => {
      loading = null;
      throw new Error(
        t(
          "A part of Quadrat could not be loaded. It needs a connection the first time. Your work is saved.",
          "Uma parte do Quadrat não foi carregada. Na primeira vez é preciso ter conexão. O seu trabalho está salvo.",
        ),
      );
    }));
}

/** The service worker's, which may not be running yet. A page on plain HTTP has none. */
async function offlineCache() {
  return caches.open(`quadrat ${new URL("..", import.meta.url)} ${VERSION}`);
}

/** @param {string} name */
async function bytesOf(name) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  const bytes = await response.arrayBuffer();
  const keep = async (/** @type {Cache} */ cache) => (await cache.match(url)) ?? cache.put(url, new Response(bytes));
  await offlineCache()
    .then(keep)
    .catch(() => {});
  return new Uint8Array(bytes);
}

/** Streaming would need the file server to know WebAssembly's media type, and not all do. @param {string} name */
async function compiled(name) {
  return WebAssembly.compile(await bytesOf(`${name}.wasm`));
}

/** @type {WebAssembly.Module | null} */
let full = null;
const loadSmall = lazily(() => compiled("small"));
const loadFull = lazily(async () => (full = await compiled("full")));
const loadWriter = lazily(() => compiled("writer"));
const loadFonts = lazily(() => Promise.all(FONTS.map(bytesOf)));

/** Until it is there, or if it cannot be had, the small one goes on. */
export function wantFullEngine() {
  loadFull().catch(() => {});
}

/** Fetches all that files and previews need, so that they work offline too. */
export async function loadAll() {
  await Promise.all([loadFull(), loadFonts(), loadWriter()]);
}

/** Whether all of that is kept already. It fails where a page can keep nothing. */
export async function isAllKept() {
  const cache = await offlineCache();
  const kept = ["full.wasm", "writer.wasm", ...FONTS].map((name) => cache.match(new URL(name, import.meta.url)));
  return (await Promise.all(kept)).every(Boolean);
}

export async function loadFirstEngine() {
  await loadSmall();
  const cache = await offlineCache();
  if (await cache.match(new URL("full.wasm", import.meta.url))) wantFullEngine();
}

/**
 * @param {EngineRequest} request
 * @returns {Promise<{name: "small" | "full", module: WebAssembly.Module, fonts?: Uint8Array[], writer?: WebAssembly.Module}>}
 */
export async function engineFor({ command, format }) {
  // Whoever has seen a preview expects its PDF, even if the connection is lost in between.
  if (format === "pages") loadWriter().catch(() => {});
  if (format || ONLY_IN_FULL.includes(command)) {
    const [module, fonts, writer] = await Promise.all([
      loadFull(),
      PICTURES.includes(String(format)) ? loadFonts() : undefined,
      BINARY_PICTURES.includes(String(format)) ? loadWriter() : undefined,
    ]);
    return { name: "full", module, fonts, writer };
  }
  if (full) return { name: "full", module: full };
  const module = await loadSmall();
  if (SEARCHES.includes(command)) wantFullEngine();
  return { name: "small", module };
}
