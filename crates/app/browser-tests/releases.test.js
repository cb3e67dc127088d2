// What a release stored, and its addresses, open whole.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { flow } from "./flows.js";
import { TINY, cell, field, input, says, settled, visit, withBoard } from "./page.js";

const released = JSON.parse(
  await readFile(new URL("../../cli/tests/releases/f9e20a1/browser.json", import.meta.url), "utf8"),
);

/** What each view showed when the release's storage and addresses were recorded. */
const RECORDED_WORK = {
  play: (page) => cell(page, 3, 8).waitFor(),
  set: (page) => cell(page, 2, 2, "given square").waitFor(),
  latin: async (page) => {
    await says(page, "2 mutually orthogonal");
    await page.getByRole("cell", { name: "A♠" }).waitFor();
    assert.equal(await page.getByLabel("Type or paste").inputValue(), "α . .\n. β .\n. . .");
    assert.equal(await field(page, "Treatments").inputValue(), "água, 5 mg, c&d");
    await says(page, "3 treatments. The seed 7");
  },
  magic: async (page) => {
    assert.deepEqual([await input(page, 1, 1).inputValue(), await input(page, 2, 2).inputValue()], ["2/3", "0"]);
    assert.equal(await field(page, "Numbers").inputValue(), "any");
  },
};

for (const [view, isShown] of Object.entries(RECORDED_WORK)) {
  flow(`${view}: an address of the release f9e20a1 opens`, released.addresses[view], isShown);
}

flow("all that the release f9e20a1 stored opens", "#home", async (page) => {
  await settled(page);
  await page.evaluate((text) => localStorage.setItem("quadrat", text), released.storage);
  await page.reload();
  await field(page, "Idioma").selectOption("en");
  for (const [view, isShown] of Object.entries(RECORDED_WORK)) {
    await visit(page, `#${view}`);
    await isShown(page);
  }
  await visit(page, "#play");
  await cell(page, 1, 1, "square").waitFor();
  await visit(page, withBoard("play", TINY));
  await says(page, "Solved");
  await visit(page, "#work");
  assert.equal(await page.getByRole("listitem").count(), 5);
  assert.equal(await page.evaluate(() => localStorage.getItem("quadrat")), released.storage);
});

flow("work that a later version stored is left alone", withBoard("play", TINY), async (page) => {
  const later = { quadrat: '{"version":99}', "quadrat:document:later": '{"version":99,"kind":"play"}' };
  await settled(page);
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, later);
  await page.reload();
  await says(page, "newer Quadrat");
  await cell(page, 1, 3).click();
  assert.deepEqual(
    await page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), Object.keys(later)),
    Object.values(later),
  );
});
