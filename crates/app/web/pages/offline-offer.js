// Says that the static site works offline, and offers the parts that a first visit leaves out.

import { t } from "../core/language.js";
import { VERSION } from "../engine/build.js";
import { isAllKept, loadAll } from "../engine/loading.js";
import { box, button, fill, help } from "../ui/dom.js";
import { Status } from "../ui/status.js";

/** @param {{readonly signal: AbortSignal}} visit */
export function offlineOffer(visit) {
  const [offer, status] = [box("row"), new Status(visit)];
  const fetchAll = () => status.run(() => loadAll().then(draw), t("Fetching…", "Baixando…"));

  async function draw() {
    if (await isAllKept()) {
      return fill(offer, help(t("All of Quadrat works offline here.", "Todo o Quadrat funciona aqui sem conexão.")));
    }
    const words = t(
      "Quadrat works offline. Printing needs a few more files, which come when it is first used.",
      "O Quadrat funciona sem conexão. Para imprimir faltam alguns arquivos, que vêm no primeiro uso.",
    );
    fill(offer, help(words), button(t("Fetch them now", "Baixar agora"), fetchAll, { class: "small" }));
  }

  // A page on plain HTTP can keep nothing, and so says nothing.
  if (VERSION) draw().catch(() => {});
  return box("stack", offer, status.element);
}
