// The engine of `quadrat serve`. Closing the connection cancels a search.

import { t } from "../core/language.js";

/** @param {string} body @param {AbortSignal} signal @returns {Promise<RawReply>} */
export async function askServer(body, signal) {
  try {
    const response = await fetch("api", { method: "POST", body, signal });
    return {
      type: response.headers.get("Content-Type") ?? "",
      bytes: new Uint8Array(await response.arrayBuffer()),
      isRefusal: !response.ok,
      // Repeated headers arrive joined by commas.
      notes: (response.headers.get("Quadrat-Note")?.split(", ") ?? []).map(decodeURIComponent),
    };
  } catch {
    throw new Error(
      t(
        "Quadrat does not answer. Is it still running? Your work is saved.",
        "O Quadrat não responde. Ele ainda está em execução? O seu trabalho está salvo.",
      ),
    );
  }
}
