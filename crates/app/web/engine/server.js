// The engine of `quadrat serve`. Closing the connection cancels a search.

import { t } from "../core/language.js";
import { tellProgress } from "./progress.js";

const MS_BETWEEN_LOOKS = 500;

/** Asks how far the request called `name` has come, until it is answered. @param {string} name @param {AbortSignal} signal */
function watch(name, signal) {
  let isAnswered = false;
  const look = async () => {
    const progress = await (await fetch(`progress/${name}`, { signal })).json();
    if (!isAnswered) tellProgress(signal, progress);
  };
  const timer = setInterval(() => look().catch(() => {}), MS_BETWEEN_LOOKS);
  return () => {
    isAnswered = true;
    clearInterval(timer);
  };
}

/** @param {string} body @param {AbortSignal} signal @returns {Promise<RawReply>} */
export async function askServer(body, signal) {
  const name = crypto.randomUUID();
  const stopWatching = watch(name, signal);
  try {
    const response = await fetch("api", { method: "POST", headers: { "Quadrat-Watch": name }, body, signal });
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
  } finally {
    stopWatching();
  }
}
