// What a user does and sees.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";

export const SAMPLE = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";
/** Its answer has squares at row 1, column 3 and row 2, column 3. */
export const TINY = "https://puzz.link/p?evolmino/3/2/ic7005";

export const hashOf = (view, fields) => `#${view}?${new URLSearchParams(fields)}`;
export const withBoard = (view, board) => hashOf(view, { board });
/** Each row is a string of digits, with a space for a blank. */
export const withSquare = (rows, rules) =>
  hashOf("magic", { square: JSON.stringify(rows.map((row) => [...row].map((digit) => digit.trim()))), ...rules });

/** The command's reply, for the boards that a test needs. */
export const quadrat = (...words) =>
  JSON.parse(execFileSync(process.env.QUADRAT, [...words, "--json"], { stdio: "pipe" }));

export const says = (page, text) => page.locator(".message").filter({ hasText: text }).first().waitFor();
export const messages = async (page) => (await page.locator(".message").allTextContents()).join(" ").trim();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const cell = (page, row, column, words = "") =>
  page.getByRole("gridcell", {
    name: new RegExp(`^(Row|Linha) ${row}, col\\w+ ${column}${words ? `,.* ${words}` : ""}(,|$)`),
  });
export const cellsThatAre = (page, words) => page.getByRole("gridcell", { name: new RegExp(`, ${words}(,|$)`) });
export const input = (page, row, column) =>
  page.getByRole("textbox", { name: new RegExp(`^(Row|Linha) ${row}, col\\w+ ${column}(,|$)`) });
export const entries = (page) =>
  page.locator("td input").evaluateAll((all) => all.map(({ value }) => value || ".").join(""));
export const sumShows = (page, line, text) => field(page, `Sum of ${line}`).filter({ hasText: text }).waitFor();
export const setEngineFault = (page, fault) => page.evaluate((name) => (window.engineFault = name), fault);

export async function settled(page) {
  await page.locator("header").waitFor();
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
}

export async function visit(page, hash) {
  await page.evaluate(
    (next) =>
      new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        location.hash = next;
      }).then(() => {}),
    hash,
  );
  await settled(page);
}

/** Leaves the button down. */
export async function beginDrag(page, ...cells) {
  for (const [index, [row, column]] of cells.entries()) {
    await cell(page, row, column).hover();
    if (index === 0) await page.mouse.down();
  }
}

export async function drag(page, ...cells) {
  await beginDrag(page, ...cells);
  await page.mouse.up();
}

export async function paste(target, text) {
  await target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
}

export async function lastStep(page) {
  await page.getByRole("slider").press("End");
}
