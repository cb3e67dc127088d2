// Runs a test in Chromium, on `quadrat serve` and on the static site. CHROMIUM names the browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startServe, startSite } from "./servers.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const servers = { serve: await startServe(), site: await startSite() };

after(async () => {
  await browser.close();
  for (const server of Object.values(servers)) server.stop();
});

/** Runs in the page. `window.engineFault` then makes either engine "silent" or "broken". */
function allowEngineFaults() {
  const [fetch, { postMessage }] = [window.fetch, Worker.prototype];
  window.fetch = (url, options) => {
    if (url !== "api" || !window.engineFault) return fetch(url, options);
    return window.engineFault === "silent" ? new Promise(() => {}) : Promise.reject(new TypeError("no connection"));
  };
  Worker.prototype.postMessage = function (message) {
    // A request that is no string makes the worker throw.
    if (window.engineFault !== "silent")
      postMessage.call(this, window.engineFault ? { ...message, body: null } : message);
  };
}

/** Uses a fresh profile. An error in the page, a breach of its policy or a request beyond the app fails the test. */
export async function inBrowser(address, hash, steps, options = {}) {
  const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !url.startsWith("blob:")) faults.push(url);
  });
  try {
    await context.addInitScript(allowEngineFaults);
    const page = await context.newPage();
    await page.goto(address + hash);
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function flow(name, hash, steps, options) {
  for (const [server, { address }] of Object.entries(servers)) {
    test(`${name} (${server})`, () => inBrowser(address, hash, steps, options));
  }
}
