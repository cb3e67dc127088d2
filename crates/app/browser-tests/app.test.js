// Drives the app in Chromium. QUADRAT and CHROMIUM name the two programs; `cargo xtask test` sets them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const SAMPLE = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";
/** Its answer has squares at row 1, column 3 and row 2, column 3. */
const TINY = "https://puzz.link/p?evolmino/3/2/ic7005";
let server, browser, address;

before(async () => {
  server = spawn(process.env.QUADRAT, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  address = String((await once(server.stdout, "data"))[0]).trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});

after(async () => {
  await browser?.close();
  server.kill();
});

/** A test with a fresh profile, which fails on any error in the page or request beyond the app. */
function flow(name, hash, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en", ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(address.slice(0, -1)) || faults.push(request.url()));
    await page.goto(address + hash);
    await steps(page);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

const withBoard = (view, board) => `#${view}?${new URLSearchParams({ board })}`;
const shown = (page, selector) => page.locator(`section:not([hidden]) ${selector}`);
const says = (page, text) => shown(page, ".message").filter({ hasText: text }).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const cell = (page, row, column) => page.getByRole("gridcell", { name: new RegExp(`^Row ${row}, column ${column}(,|$)`) });
const input = (page, row, column) => page.getByRole("textbox", { name: `Row ${row}, column ${column}` });

async function drag(page, ...cells) {
  for (const [index, [row, column]] of cells.entries()) {
    await cell(page, row, column).hover();
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
}

flow("play: a new puzzle by size and grade goes into the address", "", async (page) => {
  await cell(page, 6, 6).waitFor();
  await page.getByLabel("Size").selectOption("8");
  await page.getByLabel("Grade").selectOption("easy");
  await press(page, "New puzzle");
  await cell(page, 8, 8).waitFor();
  assert.match(decodeURIComponent(page.url()), /evolmino\/8\/8/);
});

flow("play: mouse, keyboard, undo and a reload", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 3).click();
  await page.reload();
  await shown(page, ".square").waitFor();
  await cell(page, 1, 3).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await says(page, "Solved");
  assert.equal(await cell(page, 2, 3).evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
  await page.keyboard.press("Control+z");
  assert.equal(await shown(page, ".square").count(), 1);
});

flow("play: broken rules, wrong marks, hints and the explanation", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 2).click();
  await shown(page, ".broken").first().waitFor();
  await press(page, "Undo");
  await press(page, "Am I right so far?");
  await says(page, "right so far");
  await cell(page, 1, 3).click({ button: "right" });
  await press(page, "Am I right so far?");
  await says(page, "r1c3");
  await shown(page, "input[name=link]").fill("nonsense");
  await press(page, "Open");
  await page.locator("#play-open .message.bad").waitFor();
  await shown(page, "input[name=link]").fill(SAMPLE);
  await press(page, "Open");
  await cell(page, 3, 8).waitFor();
  await press(page, "Nudge");
  await says(page, "Look at r");
  await press(page, "Hint");
  await says(page, / (is a square|are squares)/);
  await shown(page, ".evidence").first().waitFor();
  await page.getByLabel("Explanations").selectOption("pt");
  await press(page, "Explain");
  await press(page, "Next");
  await page.getByText("Step 2 of").waitFor();
  await says(page, /l\dc\d/);
});

flow("a phone can tap, and no view is wider than its screen", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 3).tap();
  await cell(page, 2, 3).tap();
  await says(page, "Solved");
  for (const name of ["Set Evolomino", "Latin", "Magic", "Play Evolomino"]) {
    await page.getByRole("link", { name, exact: true }).tap();
    await shown(page, ":is([role=gridcell], td)").first().waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), name);
    assert.equal(await shown(page, ":is(input, select, textarea)").evaluateAll((all) => all.filter((element) => !element.labels.length && !element.ariaLabel).length), 0);
  }
}, { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

flow("set: draw, see the verdict, repair, and share", "#set", async (page) => {
  await drag(page, [1, 1], [1, 2]);
  await says(page, "no solution");
  await drag(page, [1, 2], [1, 4], [3, 4]);
  await says(page, "hatched cells are undecided");
  assert.ok((await shown(page, ".undecided").count()) > 0);
  await press(page, "Repair");
  await says(page, "exactly one solution");
  await page.getByLabel("Mark redundant clues").check();
  await says(page, "Every clue is needed");
  await cell(page, 7, 7).click();
  await cell(page, 7, 7).click();
  await says(page, "could go");
  assert.match(await cell(page, 7, 7).getAttribute("class"), /shaded ringed/);
  const link = await page.getByRole("link", { name: "Open in puzz.link" }).getAttribute("href");
  assert.match(link, /^https:\/\/puzz\.link\/p\?evolmino\/7\/7\//);
  assert.match(await downloaded(page, "Download SVG"), /^<svg/);
  await page.reload();
  await says(page, "exactly one solution");
  assert.equal(await page.getByRole("link", { name: "Open in puzz.link" }).getAttribute("href"), link);
});

flow("set: an edit cancels the search before it", withBoard("set", TINY), async (page) => {
  await says(page, "exactly one");
  const isSearch = (request) => request.postDataJSON()?.command === "evolomino solve";
  await page.route("**/api", (route) => isSearch(route.request()) || route.continue());
  await Promise.all([page.waitForRequest(isSearch), cell(page, 2, 3).click()]);
  await Promise.all([page.waitForEvent("requestfailed"), cell(page, 2, 3).click()]);
});

flow("latin: a set with its recipe, and a field book", "#latin", async (page) => {
  await page.getByLabel("Order").first().fill("10");
  await press(page, "Build");
  await says(page, "V(2,3) vector");
  assert.equal(await shown(page, "table").count(), 2);
  await page.getByLabel("Squares", { exact: true }).fill("9");
  await press(page, "Build");
  await says(page, "Impossible");
  await page.getByLabel("Treatments").fill("=1+1, é, c");
  assert.match(await downloaded(page, "Download the field book"), /plot,replicate,row,column,treatment,seed[^]*'=1\+1/);
});

flow("latin: clashes, completing and extending, with symbols as text", "#latin", async (page) => {
  const textBox = page.getByLabel("Type or paste");
  await textBox.fill("1 . 1\n. . .\n. . .");
  await says(page, "repeated in a row");
  assert.equal(await shown(page, ".clash").count(), 2);
  await textBox.fill("<i>a . .\n. b .\n. . c");
  await press(page, "Complete");
  await says(page, "exactly one solution");
  assert.deepEqual([await shown(page, "i").count(), await page.getByRole("cell", { name: "<i>a" }).count()], [0, 3]);
  await textBox.fill("γd δa βb αc\nβc αb γa δd\nαa βd δc γb\nδb γc αd βa");
  await says(page, "These are mutually orthogonal");
  await page.reload();
  await press(page, "Extend");
  await says(page, "It is the only one");
});

flow("magic: live sums, an error in its cell, completing and symmetries", "#magic", async (page) => {
  await input(page, 1, 1).fill("2/0");
  await says(page, "divides by zero");
  assert.equal(await input(page, 1, 1).getAttribute("aria-invalid"), "true");
  for (const [row, column, value] of [[1, 1, "2/3"], [2, 2, "5/12"], [3, 1, "1/3"]]) await input(page, row, column).fill(value);
  await page.getByLabel("Sum of diagonal").filter({ hasText: "13/12" }).waitFor();
  await page.reload();
  await press(page, "Complete");
  await says(page, "exactly one solution");
  assert.equal(await input(page, 1, 2).inputValue(), "1/12");
  await press(page, "Eight symmetries");
  await says(page, "eight forms");
  assert.equal(await page.locator("#magic-results table").count(), 8);
});

flow("magic: the reasoning shows the families and ends in the square", "#magic", async (page) => {
  await press(page, "Explain");
  await page.getByRole("cell", { name: "1+5+9, 1+6+8" }).waitFor();
  while ((await page.getByRole("button", { name: "Next" }).getAttribute("aria-disabled")) === "false") await press(page, "Next");
  assert.equal((await shown(page, "#magic-grid input").evaluateAll((all) => all.map((element) => element.value))).join(""), "294753618");
});

flow("play: only what no square could mend is marked unasked", withBoard("play", ". > . > . > . > .; . . . . .; . . . . ."), async (page) => {
  for (const [row, column] of [[1, 1], [1, 5], [2, 5], [3, 5]]) await cell(page, row, column).click();
  for (const [row, column] of [[1, 2], [2, 1], [1, 4], [2, 4], [3, 4]]) await cell(page, row, column).click({ button: "right" });
  await shown(page, ".message:not([aria-busy])").first().waitFor();
  await page.waitForLoadState("networkidle");
  assert.equal(await shown(page, ".broken").count(), 0);
  await cell(page, 1, 3).click({ button: "right" });
  await says(page, "needs 2 squares");
});

flow("play: a wrong empty mark is found when every cell is marked", withBoard("play", TINY), async (page) => {
  for (const [row, column] of [[1, 2], [1, 3], [2, 3]]) await cell(page, row, column).click({ button: "right" });
  await press(page, "Am I right so far?");
  await says(page, "r1c3 is wrongly marked");
});

const withSquare = (rows, rules) => `#magic?${new URLSearchParams({ square: JSON.stringify(rows.map((row) => [...row].map((digit) => digit.trim()))), ...rules })}`;
const sumShows = (page, line, text) => page.getByLabel(`Sum of ${line}`, { exact: true }).filter({ hasText: text }).waitFor();

flow("magic: lines are held against the numbers and the sum", withSquare(["295", "753", "   "], { numbers: "1..9" }), async (page) => {
  await sumShows(page, "row 1", "16 ✗");
  await sumShows(page, "row 2", "15 ✓");
  await page.goto(address + withSquare(["555", "555", "555"], { numbers: "1..9" }));
  await says(page, "Not magic: the 5 at");
  await page.goto(address + withSquare(["294", "753", "618"], { sum: "16" }));
  await says(page, "Not magic: row 1 sums to 15");
  await page.goto(address + withSquare(["294", "753", "618"], { sum: "+15" }));
  await sumShows(page, "row 1", "15 ✓");
  await input(page, 1, 1).fill("x");
  await says(page, "not a number");
  assert.equal(await shown(page, "output.right").count(), 0);
});

const released = JSON.parse(await readFile(new URL("../../cli/tests/releases/f9e20a1/browser.json", import.meta.url), "utf8"));

/** What each view showed when the release's storage and addresses were recorded. */
const RECORDED_WORK = {
  play: (page) => cell(page, 3, 8).waitFor(),
  set: (page) => page.getByRole("gridcell", { name: "Row 2, column 2, given square" }).waitFor(),
  latin: async (page) => {
    await says(page, "2 mutually orthogonal");
    assert.equal(await page.getByLabel("Type or paste").inputValue(), "α . .\n. β .\n. . .");
    assert.equal(await page.getByLabel("Treatments, with commas").inputValue(), "água, 5 mg, c&d");
    assert.equal(await page.getByLabel("Seed").inputValue(), "7");
    assert.ok(await page.getByLabel("In one grid").isChecked());
  },
  magic: async (page) => {
    assert.deepEqual([await input(page, 1, 1).inputValue(), await input(page, 2, 2).inputValue()], ["2/3", "0"]);
    assert.equal(await page.getByRole("textbox", { name: "Numbers" }).inputValue(), "any");
  },
};

for (const [view, isShown] of Object.entries(RECORDED_WORK)) {
  flow(`${view}: an address of the release f9e20a1 opens`, released.addresses[view], isShown);
}

flow("all that the release f9e20a1 stored opens", "#latin", async (page) => {
  await says(page, "Recipe");
  await page.evaluate((text) => localStorage.setItem("quadrat", text), released.storage);
  await page.goto(address);
  await RECORDED_WORK.play(page);
  assert.match(await cell(page, 1, 1).getAttribute("class"), /square/);
  assert.equal(await page.getByLabel("Explanations").inputValue(), "pt");
  for (const view of ["set", "latin", "magic"]) {
    await page.goto(`${address}#${view}`);
    await RECORDED_WORK[view](page);
  }
  await page.goto(address + withBoard("play", TINY));
  await says(page, "Solved");
});

flow("work that a later version stored is left alone", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 3).waitFor();
  await page.evaluate(() => localStorage.setItem("quadrat", '{"version":99}'));
  await page.reload();
  await cell(page, 1, 3).click();
  assert.equal(await page.evaluate(() => localStorage.getItem("quadrat")), '{"version":99}');
});
