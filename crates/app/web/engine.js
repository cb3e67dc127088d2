// The only way from the page to the engine.

/** @typedef {Record<string, unknown>} Fields */

/** @param {string} command @param {Fields} fields @param {AbortSignal} [signal] */
async function send(command, fields, signal) {
  const lang = /** @type {HTMLSelectElement} */ (document.getElementById("language")).value;
  const body = JSON.stringify({ command, lang, ...fields });
  const response = await fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("Quadrat does not answer. Is `quadrat serve` still running?");
  });
  if (!response.ok) {
    const { message, cell } = JSON.parse((await response.text()).split("\n")[0]);
    throw Object.assign(new Error(message), { cell });
  }
  return response;
}

/** The JSON that the command of this name prints. @param {string} command @param {Fields} fields @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(command, fields, signal) {
  const lines = (await (await send(command, fields, signal)).text()).trim().split("\n");
  if (lines.length > 1) throw new Error(`there are ${lines.length} boards or squares here, and one is needed`);
  return JSON.parse(lines[0]);
}

/** Saves a result as a file. @param {string} command @param {Fields} fields @param {string} name */
export async function download(command, fields, name) {
  const response = await send(command, { ...fields, format: name.split(".").pop() });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}
