import assert from "node:assert/strict";
import { flow } from "./flows.js";
import { downloaded, entries, field, follow, hashOf, input, lastStep, messages, press, says } from "./page.js";

const typed = (page) => page.getByLabel("Type or paste");

flow(
  "a puzzle is played with the keypad and hints",
  hashOf("latin-play", { puzzle: '[["α","",""],["","β",""],["","",""]]' }),
  async (page) => {
    await input(page, 1, 2).click();
    await press(page, "α");
    await says(page, "repeated in a row");
    await press(page, "γ");
    await input(page, 1, 3).fill("x");
    await says(page, "use one of α, β, γ");
    await press(page, "Clear the cell");
    while ((await entries(page)).includes(".")) {
      for (const name of ["Hint", "Tell me more", "Tell me more", "Mark it for me"]) await press(page, name);
    }
    await says(page, "Solved");
    assert.equal(await entries(page), "αγβγβαβαγ");
  },
);

flow("an orthogonal pair is made and explained", "#latin-play", async (page) => {
  await field(page, "An orthogonal pair").check();
  await press(page, "New puzzle");
  await page.getByRole("group", { name: "Square 2" }).waitFor();
  await press(page, "Explain it all");
  await lastStep(page);
  assert.match(await entries(page), /^[A-D]{16}[1-4]{16}$/);
});

flow("a set says why it is not larger", "#latin-sets", async (page) => {
  await field(page, "Order").fill("6");
  await says(page, "Tarry");
  await field(page, "Order").fill("97");
  await says(page, "can build 96. This page shows no more than 3");
  await field(page, "Order").fill("10");
  await says(page, "Not found");
  await field(page, "How many").fill("9");
  await says(page, "Impossible");
  await field(page, "How many").fill("many");
  await says(page, "“How many” cannot be");
});

flow("a set is downloaded as it is shown", "#latin-sets", async (page) => {
  await field(page, "Order").fill("3");
  await field(page, "Symbols").selectOption({ label: "alphabets" });
  await field(page, "Layout").selectOption("yes");
  await page.getByRole("cell", { name: "αa" }).waitFor();
  const rows = (await downloaded(page, "Download: CSV")).trim().split(/\r?\n/);
  assert.deepEqual(rows.join(",").split(","), await page.getByRole("cell").allTextContents());
});

flow("own squares: clashes and completing, with symbols as text", "#latin-own", async (page) => {
  await typed(page).fill("1 . 1\n. . .\n. . .");
  await says(page, "repeated in a row");
  assert.equal(await page.locator(".clash").count(), 2);
  await typed(page).fill("A1 .. ..\n.. A1 ..\n.. .. ..");
  await says(page, "the pair (A,1)");
  await typed(page).fill("a . .\n. q .\n. . .");
  await says(page, "“Symbols”");
  assert.doesNotMatch(await messages(page), /--|`/);
  await typed(page).fill("<i>a . .\n. b .\n. . c");
  await press(page, "Complete");
  await says(page, "exactly one solution");
  assert.deepEqual([await page.locator("i").count(), await page.getByRole("cell", { name: "<i>a" }).count()], [0, 3]);
  await follow(page, "Play it, with hints and steps");
  assert.equal(await input(page, 1, 1).inputValue(), "<i>a");
});

flow("a pair is extended in the chosen symbols, and that is kept and downloaded", "#latin-own", async (page) => {
  await press(page, "Try a pair");
  await page.getByLabel("Symbols of the new").selectOption("suits");
  await press(page, "Extend");
  await page.reload();
  await says(page, "It is the only one");
  assert.equal(await page.getByRole("cell", { name: "♠" }).count(), 4);
  assert.match(await downloaded(page, "Download: CSV"), /♠,♥,♦,♣/);
  await press(page, "Add it to my squares");
  await press(page, "Extend");
  await says(page, "Impossible");
});

flow("the greedy method and the cards go step by step", "#latin-steps", async (page) => {
  await page.getByText("Row 1, column 2: its row has it in column 1.").waitFor();
  await lastStep(page);
  await says(page, "3 mutually orthogonal");
  await field(page, "Size").selectOption("5");
  await lastStep(page);
  await says(page, "gets stuck");
  await field(page, "Lesson").selectOption("cards");
  await lastStep(page);
  await page.getByRole("cell", { name: "A♠" }).waitFor();
});

flow("a design shows its map first, and names may have commas", "#latin-design", async (page) => {
  await field(page, "Treatments").fill("0,5 kg; 1,0 kg; 1,5 kg; 2,0 kg; 2,5 kg");
  await says(page, "5 treatments");
  await field(page, "Design").selectOption("graeco");
  await field(page, "Second treatments").fill("=1+1, é, c, d, e");
  await page.getByRole("cell", { name: "2,5 kg + é" }).waitFor();
  const [, treatment] = (await page.getByRole("cell", { name: "101" }).textContent()).match(/^101(.*) \+ /);
  const book = await downloaded(page, "The field book: CSV");
  assert.ok(book.includes(`101,1,1,1,"${treatment}"`), book);
  assert.match(book, /'=1\+1/);
});

flow("a Youden square and a trial of ten are planned, with a book for R", "#latin-design", async (page) => {
  await field(page, "Treatments").fill("+N, B, C, D, E, F, G");
  await field(page, "Design").selectOption("youden");
  await page.getByRole("cell", { name: "703" }).waitFor();
  assert.match(await downloaded(page, "The field book: CSV"), /'\+N/);
  await says(page, "was put before +N");
  await field(page, "Plots in a row").fill("5");
  await says(page, "Impossible");
  await field(page, "Treatments").fill("+N, B");
  await field(page, "Design").selectOption("williams");
  await field(page, "Number of subjects").fill("10");
  await field(page, "Block sizes").fill("4, 6");
  await field(page, "A column for the carry-over").check();
  await field(page, "The book is for").selectOption("exact");
  await page.getByRole("rowheader", { name: "Subject 10" }).waitFor();
  const book = await downloaded(page, "The field book: CSV");
  assert.equal(book.trim().split("\n").length, 21);
  assert.match(book, /,B,\+N,/);
});

flow("special squares are built and counted, and so are classes", "#latin-special", async (page) => {
  await field(page, "Self-orthogonal").check();
  await says(page, "Here is one");
  await field(page, "Order").fill("6");
  await says(page, "Tarry");
  await field(page, "Task").selectOption("main");
  await says(page, "The count is 12.");
  await field(page, "Order").fill("5");
  await field(page, "Task").selectOption("count");
  await says(page, "The count is 1,440.");
});

flow("a square is classified", hashOf("latin-own", { input: "1234/2143/3412/4321" }), async (page) => {
  await press(page, "Classify");
  await says(page, "Autotopisms: 96. Autoparatopisms: 576. Intercalates: 12. Properties: reduced, symmetric.");
});

flow("own squares: one task leaves the other on offer, and a field book is checked", "#latin-own", async (page) => {
  await typed(page).fill("1 2 3\n2 3 1\n3 1 2");
  await press(page, "Classify");
  await says(page, "Autotopisms: 18");
  await press(page, "Extend");
  await says(page, "orthogonal to all the others");
  const book = "subject,period,treatment\n1,1,A\n1,2,B\n2,1,B\n2,2,";
  await typed(page).fill(`${book}A`);
  await says(page, "a valid design");
  await typed(page).fill(`${book}B`);
  await says(page, "gets B twice");
});
