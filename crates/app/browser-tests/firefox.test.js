// The main flows in the Firefox that FIREFOX names. Playwright drives only its own build, so Puppeteer does this.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { TINY, withBoard, withSquare } from "./page.js";
import { startServe, startSite } from "./servers.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1280, height: 800 },
});
const servers = { serve: await startServe(), site: await startSite() };

after(async () => {
  await browser.close();
  for (const server of Object.values(servers)) server.stop();
});

function flow(name, hash, steps) {
  for (const [server, { address }] of Object.entries(servers)) {
    test(`${name} in Firefox (${server})`, async () => {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const faults = [];
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(address + hash);
      await steps(page).finally(() => context.close());
      assert.deepEqual(faults, []);
    });
  }
}

const shows = (page, text) => page.waitForFunction((words) => document.body.innerText.includes(words), {}, text);
const press = (page, name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();
const cell = (page, row, column) => page.waitForSelector(`[aria-label^="Row ${row}, column ${column}"]`);

flow("playing, undo and a reload", withBoard("play", TINY), async (page) => {
  await (await cell(page, 1, 3)).click();
  await page.reload();
  for (const name of ["Hint", "Tell me more", "Tell me more", "Mark it for me"]) await press(page, name);
  await shows(page, "Solved");
  await press(page, "Undo");
  await press(page, "New puzzle");
  await shows(page, "5×5 · easy");
});

flow("setting", withBoard("set", ". . . .; . . . ."), async (page) => {
  await (await cell(page, 1, 1)).hover();
  await page.mouse.down();
  await (await cell(page, 1, 4)).hover();
  await page.mouse.up();
  await shows(page, "exactly 5 solutions");
  await press(page, "Repair");
  await shows(page, "exactly one solution");
});

flow("extending Latin squares", "#latin-own", async (page) => {
  await press(page, "Try a pair");
  await press(page, "Extend");
  await shows(page, "It is the only one");
});

flow("completing a magic square", withSquare(["81 ", "   ", "   "]), async (page) => {
  await (await cell(page, 2, 2)).type("5");
  await press(page, "Complete");
  await shows(page, "exactly one solution");
});

flow("a preview", "#print?count=1", async (page) => {
  await page.waitForFunction(() => document.querySelector(".preview img")?.naturalWidth > 0);
});
