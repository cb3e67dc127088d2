// What only the static site has: its size, its workers, and its life offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { inBrowser } from "./flows.js";
import { cell, downloaded, drag, follow, press, says, settled, visit } from "./page.js";
import { startSite } from "./servers.js";

function onOwnSite(name, hash, steps) {
  test(name, async () => {
    const site = await startSite();
    await inBrowser(site.address, hash, (page) => steps(page, site)).finally(site.stop);
  });
}

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function kept(page, name) {
  const isKept = () => page.evaluate(async (name) => Boolean(await caches.match(`engine/${name}`)), name);
  while (!(await isKept())) await page.waitForTimeout(100);
}

onOwnSite("the first puzzle takes at most 1.5 MB with gzip, and PDF and fonts wait", "#play", async (page, site) => {
  await cell(page, 5, 5).waitFor();
  await keptOffline(page);
  const files = new Map(site.sent.map(({ name, bytes }) => [name, gzipSync(bytes).length]));
  const total = [...files.values()].reduce((sum, size) => sum + size);
  assert.ok(total <= 1_500_000, `${total} bytes`);
  await kept(page, "full.wasm");
  assert.deepEqual(
    site.sent.filter(({ name }) => /\.ttf$|writer\.wasm$/.test(name)),
    [],
  );
});

onOwnSite("after one visit all but pictures works offline", "", async (page, site) => {
  await keptOffline(page);
  await kept(page, "full.wasm");
  site.stop();
  await page.reload();
  await follow(page, "Play");
  await cell(page, 5, 5).waitFor();
  await visit(page, "#set");
  await drag(page, [1, 1], [1, 2]);
  await says(page, "no solution");
  await visit(page, "#latin-sets");
  await says(page, "3 mutually orthogonal");
  assert.match(await downloaded(page, "Download: CSV"), /^\d,\d/);
  await visit(page, "#latin-special?task=count&order=4");
  await says(page, "576");
  await visit(page, "#magic-make?order=4");
  await says(page, "sums to 34");
  await visit(page, "#magic?task=complete");
  await says(page, "more than one");
  await press(page, "The square: PDF");
  await says(page, "needs a connection the first time");
});

onOwnSite("printing works offline once it has been used", "#print?count=1", async (page, site) => {
  await settled(page);
  await keptOffline(page);
  site.stop();
  await page.reload();
  assert.match(await downloaded(page, "Download: PDF"), /^%PDF/);
});

onOwnSite("the home page fetches what printing needs offline", "", async (page, site) => {
  await press(page, "Fetch them now");
  await page.getByText("All of Quadrat works offline here.").waitFor();
  await keptOffline(page);
  site.stop();
  await page.reload();
  await visit(page, "#print?count=1");
  assert.match(await downloaded(page, "Download: PDF"), /^%PDF/);
});

onOwnSite("a new version replaces the kept one, and the work stays", "", async (page, site) => {
  await press(page, "Fetch them now");
  await page.getByText("All of Quadrat works offline here.").waitFor();
  await visit(page, "#set");
  await drag(page, [1, 1], [1, 2]);
  await keptOffline(page);
  const [version] = await page.evaluate(() => caches.keys()).then(([name]) => name.match(/\w+$/));
  site.rewrite = (name, bytes) =>
    name.endsWith(".js") ? String(bytes).replace(version, "next").replace("Empty board", "Newer board") : bytes;
  await page.reload();
  await page.getByText("Newer board").waitFor();
  await cell(page, 1, 2, "head of an arrow").waitFor();
  assert.match(String(await page.evaluate(() => caches.keys())), /^[^,]* next$/);
  assert.ok(await page.evaluate(async () => Boolean(await caches.match("engine/bold.ttf"))));
});

onOwnSite(
  "a long batch shows how far it is, and stopping it ends its worker",
  "#print?side=18&grade=expert&count=500",
  async (page) => {
    await page.getByText(/\d+ of 500 done/).waitFor();
    const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
    await Promise.all([closed, press(page, "Stop")]);
  },
);
