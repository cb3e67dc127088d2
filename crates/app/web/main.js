// Shows the view that the address names.

import { parseHash } from "./core/address.js";
import { t } from "./core/language.js";
import { migrate } from "./core/migration.js";
import { documentAt } from "./core/navigation.js";
import { OpenDocument } from "./core/session.js";
import { isSaving } from "./core/storage.js";
import { Refusal } from "./engine/ask.js";
import { VERSION } from "./engine/build.js";
import { loadFirstEngine, wantFullEngine } from "./engine/loading.js";
import { quiet } from "./engine/pool.js";
import { drawFrame, tabs } from "./frame.js";
import { home } from "./pages/home.js";
import { offlineOffer } from "./pages/offline-offer.js";
import { workList } from "./pages/work.js";
import { KINDS, headingOf } from "./routes.js";
import { box, h } from "./ui/dom.js";
import { Status } from "./ui/status.js";
import { toolbar } from "./ui/toolbar.js";
import { sentence } from "./ui/words.js";

let visit = new AbortController();

/** @param {string} [focus] The element that takes the keyboard's focus. */
function route(focus) {
  visit.abort();
  visit = new AbortController();
  const { name, query } = parseHash(location.hash);
  const heading = headingOf(name);
  const main = drawFrame(name, () => route("#language"));
  const bar = box("bar", h("h1", { tabindex: -1 }, heading ?? "Quadrat"), tabs(name));
  const status = new Status(visit);
  document.title = heading ? `${heading} · Quadrat` : "Quadrat";
  if (heading) main.append(bar, status.element);
  else main.append(home(offlineOffer(visit)), status.element);
  if (focus) /** @type {HTMLElement | null} */ (document.querySelector(focus))?.focus();

  const { signal: left } = visit;
  status.run(
    async (signal) => {
      await migrate(KINDS, signal);
      if (name === "work") main.append(workList(KINDS, headingOf, left));
      if (!heading || name === "work") return;
      const stored = await documentAt(name, KINDS[name], query, signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        status.say(
          `${t("The address cannot be opened.", "Não foi possível abrir o endereço.")} ${sentence(error.message)}`,
          "bad",
        );
        return documentAt(name, KINDS[name], "", signal);
      });
      signal.throwIfAborted();
      showDocument(stored, main, bar, left);
    },
    t("Opening…", "Abrindo…"),
  );
}

/** @param {StoredDocument} stored @param {HTMLElement} main @param {HTMLElement} bar @param {AbortSignal} left */
function showDocument(stored, main, bar, left) {
  const kind = KINDS[stored.kind];
  const session = new OpenDocument(kind, stored);
  const tools = toolbar(session, left);
  const view = kind.mount(session);
  left.addEventListener("abort", () => session.close());
  bar.append(tools.element);
  main.append(view.element);
  session.start((state) => {
    tools.show();
    view.show(state);
  });
}

/** The engine comes first, so that keeping the site for offline use does not delay the first puzzle. */
async function keepOffline() {
  await loadFirstEngine();
  const { serviceWorker } = navigator;
  let hasVersion = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    // The old pages must not meet the new engine, but a reload would lose work that is not saved.
    if (hasVersion && isSaving()) location.reload();
    hasVersion = true;
  });
  await serviceWorker.register("offline.js", { updateViaCache: "none" });
}

/** The full engine makes every view work offline. A visitor who saves data gets it only when it is needed. */
async function fetchTheRest() {
  await loadFirstEngine();
  await quiet();
  if (!(/** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData)) wantFullEngine();
}

addEventListener("popstate", () => route("h1"));
route();
// Without a service worker, as on plain HTTP, the site still works online.
if (VERSION) Promise.allSettled([keepOffline(), fetchTheRest()]);
