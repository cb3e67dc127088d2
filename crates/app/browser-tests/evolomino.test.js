import assert from "node:assert/strict";
import { flow } from "./flows.js";
import {
  SAMPLE,
  TINY,
  beginDrag,
  button,
  cell,
  cellsThatAre,
  downloaded,
  drag,
  field,
  follow,
  lastStep,
  messages,
  press,
  quadrat,
  says,
  settled,
  visit,
  withBoard,
} from "./page.js";

const generated = (size, seed) => quadrat("evolomino", "generate", size, "--grade", "easy", "--seed", seed);

flow("the first puzzle is easy, says so, and hints alone finish it", "", async (page) => {
  await follow(page, "Play");
  await page.getByText("5×5 · easy").waitFor();
  await page.getByText("a shaded cell, which takes no square").waitFor();
  for (await settled(page); !(await messages(page)).includes("Solved"); await settled(page)) {
    await press(page, "Hint");
    await press(page, "Tell me more");
    await press(page, "Tell me more");
    await press(page, "Mark it for me");
  }
});

flow("each lesson has one solution, and leads to the next", "#play?lesson=1", async (page) => {
  const answers = [
    ["13", "23"],
    ["13", "23", "15", "25"],
    ["14", "24", "25"],
    ["12", "31", "41", "42", "34"],
  ];
  for (const [index, squares] of answers.entries()) {
    await page.getByText(`Lesson ${index + 1} of 4`).waitFor();
    await press(page, "Explain it all");
    await button(page, "Next").waitFor();
    assert.doesNotMatch(await messages(page), /more than one/);
    await press(page, "Close");
    for (const [row, column] of squares) await cell(page, row, column).click();
    await follow(page, index < 3 ? "Next lesson" : "Play a real puzzle");
  }
  await page.getByText("5×5 · easy").waitFor();
});

flow("the daily puzzle is the command's, with the date for its seed", "", async (page) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await follow(page, "Today's puzzle");
  await page.getByText("The puzzle of January 4, 2027").waitFor();
  assert.ok(decodeURIComponent(page.url()).endsWith(generated("6x6", "20270104").url));
});

flow(
  "a hint comes in stages, with its cases and a key, and stays until it is carried out",
  withBoard("play", "evolmino/5/4/060906010s50ad"),
  async (page) => {
    await page.getByText("5×4 · hard").waitFor();
    for (const [row, column] of [
      [1, 4],
      [2, 3],
      [3, 3],
    ])
      await cell(page, row, column).click();
    for (const [row, column] of [
      [1, 3],
      [2, 2],
      [2, 4],
      [3, 4],
      [4, 1],
      [4, 5],
    ])
      await cell(page, row, column).click({ button: "right" });
    await press(page, "Hint");
    await cell(page, 1, 4, "ringed").waitFor();
    assert.equal(await cellsThatAre(page, "must be a square").count(), 0);
    await press(page, "Tell me more");
    await press(page, "Tell me more");
    await page.getByRole("img", { name: "Case 2" }).waitFor();
    await page.locator(".key").getByText("must be a square").waitFor();
    assert.equal(await page.locator(".ruler.across").textContent(), "12345");
    await cell(page, 1, 1).click();
    await cell(page, 1, 2).click();
    await cell(page, 2, 1, "must be a square").click();
    assert.equal(await page.locator(".hint").count(), 0);
  },
);

flow("a wrong mark is found, with the reason", withBoard("play", TINY), async (page) => {
  await press(page, "Am I right so far?");
  await says(page, "right so far");
  await cell(page, 1, 2).click();
  await cell(page, 1, 2, "at fault").waitFor();
  await press(page, "Undo");
  for (const [row, column] of [
    [1, 2],
    [1, 3],
    [2, 3],
  ])
    await cell(page, row, column).click({ button: "right" });
  await press(page, "Am I right so far?");
  await page.getByText("r1c3 is wrongly marked").waitFor();
  await press(page, "Tell me more");
  await press(page, "Rub it out");
  assert.equal(await cellsThatAre(page, "marked empty").count(), 2);
});

const MENDABLE = {
  board: "evolmino/8/8/a4506a686eo60d713e00k9800z306s779s0000eg77c7a",
  marks: "00000000/10101100/00110011/.1000111/00100000/00110000/10000100/10101110",
};

flow("what a further square can mend is not marked unasked", `#play?${new URLSearchParams(MENDABLE)}`, async (page) => {
  await cell(page, 4, 2, "square").waitFor();
  await settled(page);
  assert.deepEqual([await messages(page), await cellsThatAre(page, "at fault").count()], ["", 0]);
  await cell(page, 4, 1).click({ button: "right" });
  await cellsThatAre(page, "at fault").first().waitFor();
});

flow("a click during an explanation marks nothing", withBoard("play", SAMPLE), async (page) => {
  await press(page, "Explain it all");
  await lastStep(page);
  await cell(page, 2, 2).click();
  await press(page, "Close");
  assert.equal(await cellsThatAre(page, "square").count(), 0);
});

flow("the keyboard alone solves a puzzle", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 1).waitFor();
  while (!(await page.evaluate(() => document.activeElement.role === "gridcell"))) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "x", "ArrowRight", "Space", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await says(page, "Solved");
  assert.equal(await cell(page, 2, 3).evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
});

flow("a 30x30 fits a laptop's screen", withBoard("play", generated("30x30", "1").url), async (page) => {
  await settled(page);
  const { x, y, width, height } = await cell(page, 30, 30).boundingBox();
  assert.ok(x + width <= 1280 && y + height <= 800, `${x}, ${y}`);
  await press(page, "Zoom in");
  assert.ok((await cell(page, 30, 30).boundingBox()).width > width);
});

flow(
  "the editor counts, repairs, drops clues and shares",
  withBoard("set", ". . . .; . . . ."),
  async (page) => {
    await drag(page, [1, 1], [1, 2]);
    await says(page, "no solution");
    await cell(page, 1, 1, "at fault").waitFor();
    await drag(page, [1, 2], [1, 4]);
    await says(page, "exactly 5 solutions");
    await cell(page, 1, 1, "80%").waitFor();
    await press(page, "Repair");
    await says(page, "Every clue is needed");
    for (const column of [1, 2, 3, 4]) {
      const name = await cell(page, 2, column).getAttribute("aria-label");
      if (/, (given|shaded)/.test(name)) continue;
      await cell(page, 2, column).click({ button: name.includes("square") ? "left" : "right" });
      await settled(page);
    }
    await press(page, "Drop redundant clues");
    await says(page, "Every clue is needed");
    await press(page, "Copy the link");
    await says(page, "copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
    const link = await page.getByRole("link", { name: "Open in puzz.link" }).getAttribute("href");
    assert.equal(quadrat("evolomino", "solve", link).status, "unique");
    assert.match(await downloaded(page, "The puzzle: PDF"), /^%PDF/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

flow(
  "a square of every solution is told from a cell that never has one",
  withBoard("set", "O > . > . > .; # # . ."),
  async (page) => {
    await cell(page, 1, 3, "\\d+%").waitFor();
    await cell(page, 1, 1, "square of the solution").waitFor();
    assert.equal(await cell(page, 1, 2).getAttribute("aria-label"), "Row 1, column 2, arrow going right");
  },
);

flow("the verdict goes as soon as a stroke changes the board", withBoard("set", TINY), async (page) => {
  await says(page, "exactly one");
  await beginDrag(page, [1, 3], [1, 2]);
  assert.doesNotMatch(await messages(page), /exactly one/);
  await says(page, "no solution");
});

flow("a drawn solution is carved, and a board is resized", withBoard("set", ". > . > . > .; . . . ."), async (page) => {
  await field(page, "Draw").selectOption("solution");
  await drag(page, [1, 1], [2, 1]);
  await says(page, "Not a solution yet");
  await drag(page, [1, 4], [2, 4], [2, 3]);
  await field(page, "Grade").selectOption("medium");
  await press(page, "Carve");
  await says(page, "Its grade is medium");
  await cell(page, 2, 3, "(given square|square of the solution)").waitFor();
  await field(page, "Width").fill("3");
  await page.keyboard.press("Enter");
  await cell(page, 1, 3, "head of an arrow").waitFor();
  await press(page, "Undo");
  await cell(page, 1, 4, "head of an arrow").waitFor();
});

flow("a puzzle's own solution is taken to be carved, and can be saved", withBoard("set", SAMPLE), async (page) => {
  await says(page, "Its grade is");
  const [puzzle, solution] = [await downloaded(page, "The puzzle: SVG"), await downloaded(page, "The solution: SVG")];
  assert.ok(solution.length > puzzle.length);
  await press(page, "Carve this solution");
  await says(page, "keeps every rule");
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
  assert.ok((await downloaded(page, "The solution: SVG")).length > puzzle.length);
});

flow("a board with no arrow is not called solved", withBoard("play", ". . .; . . ."), async (page) => {
  await says(page, "no arrow");
  assert.doesNotMatch(await page.locator("main").innerText(), /Solved|· easy/);
});

flow("one wrong clue in a 30x30 is traced to a few", "", async (page) => {
  const { url, solution } = generated("30x30", "2");
  const { clues, arrows } = quadrat("evolomino", "read", url);
  const isFree = (row, column) =>
    clues[row][column] === "." && !arrows.flat().some((at) => String(at) === `${row + 1},${column + 1}`);
  const column = [...solution[15]].findIndex((sign, index) => sign === "1" && isFree(15, index));
  await visit(page, withBoard("set", url));
  await cell(page, 16, column + 1).click({ button: "right" });
  await says(page, "no solution");
  await settled(page);
  if (!(await messages(page)).includes("framed")) await press(page, "Search for longer");
  await cell(page, 16, column + 1, "at fault").waitFor();
  assert.ok((await cellsThatAre(page, "at fault").count()) <= 10);
});

flow("the editor writes models, and a proof for a board with one solution", withBoard("set", TINY), async (page) => {
  await says(page, "exactly one");
  await page.getByText("For other solvers").click();
  assert.match(await downloaded(page, "A model: MZN"), /int: width = 3;/);
  const clauses = async (name) => Number((await downloaded(page, name)).match(/^p cnf \d+ (\d+)$/m)[1]);
  assert.equal(await clauses("A proof of the verdict: CNF"), 1 + (await clauses("A model: CNF")));
  assert.match(await downloaded(page, "A proof of the verdict: DRAT"), /^0$/m);
});

flow("a solution that is picked at random can be carved", withBoard("set", ". > . > . > .; . . . ."), async (page) => {
  await press(page, "Pick one at random");
  await says(page, "keeps every rule");
  await press(page, "Carve");
  await says(page, "exactly one");
});
