// No action destroys work.

import assert from "node:assert/strict";
import { flow } from "./flows.js";
import {
  SAMPLE,
  TINY,
  button,
  cell,
  cellsThatAre,
  drag,
  entries,
  field,
  follow,
  input,
  press,
  says,
  setEngineFault,
  settled,
  visit,
  withBoard,
  withSquare,
} from "./page.js";

flow("Back does not bring an older board over a newer one", "#set", async (page) => {
  await drag(page, [1, 1], [1, 4]);
  await follow(page, "Play it here");
  await follow(page, "Set a puzzle");
  await button(page, "Empty board").waitFor();
  await drag(page, [3, 1], [3, 4]);
  await page.goBack();
  await page.goBack();
  await cell(page, 3, 1, "arrow going right").waitFor();
  await page.reload();
  await cell(page, 3, 1, "arrow going right").waitFor();
});

flow("an emptied board returns after a reload, and can be emptied again", withBoard("set", TINY), async (page) => {
  await press(page, "Empty board");
  await page.reload();
  await press(page, "Undo");
  await cell(page, 1, 1, "given square").waitFor();
  await press(page, "Redo");
  await says(page, "no arrow yet");
});

flow("marks return after starting again and a change of view", withBoard("play", TINY), async (page) => {
  await cell(page, 1, 3).click();
  await press(page, "Start again");
  await follow(page, "Magic");
  await follow(page, "Evolomino");
  await cell(page, 1, 3).waitFor();
  // Nothing on the board has the focus.
  await page.keyboard.press("Control+z");
  await cell(page, 1, 3, "square").waitFor();
});

flow("a new puzzle leaves the old one in the history and in the list", withBoard("play", SAMPLE), async (page) => {
  await cell(page, 2, 2).click();
  await field(page, "Size").selectOption("6");
  await press(page, "New puzzle");
  await cell(page, 6, 6).waitFor();
  assert.match(decodeURIComponent(page.url()), /evolmino\/6\/6/);
  await page.goBack();
  await cell(page, 2, 2, "square").waitFor();
  await follow(page, "My work");
  await press(page, "Remove: Play Evolomino: 8×3");
  await page.reload();
  await press(page, "Restore: Play Evolomino: 8×3");
  await follow(page, "Play Evolomino: 8×3");
  await cell(page, 2, 2, "square").waitFor();
});

flow("two tabs keep each other's marks", withBoard("play", SAMPLE), async (page) => {
  await cell(page, 2, 2).click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, 2, 5).click();
  await cell(page, 2, 5, "square").waitFor();
  await cell(page, 2, 7).click();
  await page.reload();
  await cell(other, 2, 7, "square").waitFor();
  await cell(page, 2, 7, "square").waitFor();
  assert.equal(await cellsThatAre(page, "square").count(), 3);
});

flow(
  "edits are saved while the engine is silent, and its work can be stopped",
  withBoard("set", TINY),
  async (page) => {
    await says(page, "exactly one");
    await setEngineFault(page, "silent");
    await cell(page, 2, 3).click();
    assert.match(page.url(), /#set$/);
    await page.getByRole("progressbar").waitFor();
    await press(page, "Stop");
    await button(page, "Try again").waitFor();
    await page.reload();
    await cell(page, 2, 3, "given square").waitFor();
    await page.waitForURL(/board=/);
  },
);

flow("a long count shows how far it has come", "#magic-make?task=count&order=5", async (page) => {
  await page.getByText(/\d+% · [\d,]+ found so far · \d+ s/).waitFor();
  assert.ok((await page.getByRole("progressbar").evaluate((bar) => bar.value)) > 0);
  await press(page, "Stop");
});

flow("a crash of the engine loses nothing, and it starts again", withBoard("set", TINY), async (page) => {
  await says(page, "exactly one");
  await setEngineFault(page, "broken");
  await cell(page, 2, 3).click();
  await says(page, "Your work is saved");
  await setEngineFault(page, null);
  await press(page, "Try again");
  await says(page, "exactly one");
  await cell(page, 2, 3, "given square").waitFor();
});

flow("completing a magic square keeps its clues apart", withSquare(["81 ", " 5 ", "   "]), async (page) => {
  await press(page, "Complete");
  await says(page, "exactly one");
  await page.reload();
  await says(page, "exactly one");
  assert.equal(await entries(page), "816357492");
  assert.equal(await page.locator("td.given").count(), 3);
  await press(page, "Undo");
  assert.equal(await entries(page), "81..5....");
});

flow(
  "a change of order clears the sum, and can be undone",
  withSquare(["81 ", " 5 ", "   "], { sum: "15" }),
  async (page) => {
    await field(page, "Size").selectOption("4");
    assert.equal(await field(page, "Sum").inputValue(), "");
    await press(page, "Undo");
    assert.deepEqual([await entries(page), await field(page, "Sum").inputValue()], ["81..5....", "15"]);
  },
);

flow("a cut-off link says so, and leaves the last board", withBoard("set", TINY), async (page) => {
  await says(page, "exactly one");
  await visit(page, withBoard("set", SAMPLE.slice(0, -14)));
  await says(page, "cut off");
  await cell(page, 1, 1, "given square").waitFor();
  await visit(page, "#magic?square=[[1,2");
  await says(page, "cut off");
  await input(page, 3, 3).waitFor();
});

flow("a full storage is told, and the page goes on", withBoard("play", TINY), async (page) => {
  await settled(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await cell(page, 1, 3).click();
  await cell(page, 2, 3).click();
  await says(page, "not being saved");
  await says(page, "Solved");
});
