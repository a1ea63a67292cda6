// Nothing that the user has typed, pasted or played is lost.
import assert from "node:assert/strict";
import { PAGE, User, cell, pageTest } from "./browser.mjs";

const TWO_BOARDS = "Case 1\n2 2\n4 8\n\nCase 2\n4 4\n8 16\n";
const TWO_PUZZLES = "Case 1\n01\n11\n\n10\n00\nCase 2\n001\n111\n\n1100\n0000\n0001\n";

pageTest("a typed number is kept by a click, an arrow or Enter", async (user) => {
  await user.paste("[[0,0,0],[0,0,0]]");
  await user.click(cell("tiles", 0, 0));
  await user.press("1", "6");
  await user.click(cell("tiles", 0, 1));
  await user.press("8", "ArrowRight", "4", "ArrowDown", "4", "Enter");
  await user.shows("largest", "32");
  assert.equal(await user.get("#tiles"), "16844");
  await user.press("6", "Enter");
  await user.shows("board-help", /6 is not a power of two/);
  await user.click("#forward");
  await user.press("ArrowRight");
  await user.shows("step", /^Move 2/);
});

pageTest("pasted cases outlive options, tabs, edits and a reload", async (user) => {
  await user.paste(TWO_BOARDS);
  await user.choose("#case", 1);
  await user.type("#moves", "1");
  await user.click(cell("tiles", 1, 1), "#double", "#tab-fit");
  await user.paste(TWO_PUZZLES);
  await user.choose("#case", 1);
  await user.click("#flip", "#rotate", "#tool-paint", cell("pieces", 0, 1));
  await user.shows("filled", "0");
  await user.reload();
  assert.equal(await user.get("#text", "value"), TWO_PUZZLES);
  await user.click("#drop-edits");
  await user.shows("filled", "2");
  await user.click("#tab-2048");
  await user.shows("largest", "32");
  assert.equal(await user.get("#text", "value"), TWO_BOARDS);
  await user.choose("#case", 0);
  await user.shows("largest", "8");
});

pageTest("a reload that took an older address loses no case", async (user, page) => {
  await user.paste(TWO_BOARDS);
  await user.until(() => location.hash.includes("puzzle=2048"));
  await page.evaluate(() =>
    addEventListener("pagehide", () => {
      const key = "tessera.session.1";
      const session = JSON.parse(sessionStorage.getItem(key));
      sessionStorage.setItem(key, JSON.stringify({ ...session, address: "#later" }));
    }),
  );
  await user.reload();
  assert.equal(await user.get("#text", "value"), TWO_BOARDS);
});

pageTest("choosing the present mode or tab again changes nothing", async (user) => {
  await user.shows("status", /Proven/);
  await user.click("#forward", "#mode-solve", "#tab-2048");
  await user.shows("step", /^Move 1/);
  await user.click("#mode-play", "#play-L", "#mode-play", "#tab-fit", "#tab-2048");
  await user.shows("moves-used", /^Move 1/);
});

pageTest("the board's size leaves the table's alone, and Unlimited the number", async (user) => {
  await user.type("#moves", "7");
  await user.click("#unlimited");
  await user.reload();
  await user.click("#unlimited");
  await user.shows("status", /within 7 moves/);
  await user.click("#tab-fit");
  await user.paste("01\n11\n\n0000\n0000\n0001");
  await user.type("#rows", "3");
  await user.press("Tab");
  await user.until(() => document.querySelector("#holes").children.length === 3);
  await user.shows("filled", "1");
});

pageTest("Back to the plain address shows what it showed", async (user, page) => {
  await user.shows("status", /Proven/);
  const starter = await user.get("#text", "value");
  await page.evaluate(() => (location.hash = "#v=1&puzzle=fit&board=0&table=1&rotate=1&flip=0"));
  await user.shows("filled", "1");
  await page.evaluate(() => history.back());
  await user.shows("status", /Proven/);
  assert.deepEqual(
    [await user.get("#text", "value"), await page.evaluate(() => location.href)],
    [starter, PAGE],
  );
});

pageTest("a stroke, an edit and a paste are each undone whole", async (user, page) => {
  await user.click("#tab-fit", "#tool-paint");
  await user.paste("000\n111\n\n000\n000");
  await user.hover(cell("pieces", 1, 0));
  await page.mouse.down();
  await user.hover(cell("pieces", 1, 2));
  await page.mouse.up();
  await user.shows("filled", "3");
  await user.press("Control+z");
  await user.shows("filled", "0");
  await user.click("#redo-edit");
  await user.shows("filled", "3");
  await user.click("#tab-2048");
  const starter = await user.get("#text", "value");
  await user.paste("2 2\n4 8");
  await user.click("#clear", "#undo-edit");
  await user.shows("largest", "16");
  await user.click("#undo-edit");
  assert.equal(await user.get("#text", "value"), starter);
});

pageTest("language and theme are remembered", async (user, page) => {
  await user.click("#language", "#theme");
  const theme = () => page.evaluate(() => document.documentElement.dataset.theme);
  const chosen = await theme();
  await user.reload();
  await user.shows("status", /증명/);
  assert.equal(await theme(), chosen);
  await user.paste("2 2\n4 4 4\n8 8 8");
  await user.shows("error-text", /^[^a-z]+$/);
});

pageTest("a pasted puzzle replaces the text, valid or not", async (user) => {
  await user.paste("2 2\n4 8");
  for (const faulty of ["3\n2 2 2\n4 4\n8 8 8", "2 2\n4 6"]) {
    await user.paste(faulty);
    assert.equal(await user.get("#text", "value"), faulty);
    await user.shows("largest", "–");
  }
  await user.click("#tab-fit");
  await user.paste(TWO_PUZZLES);
  await user.paste("001\n111\n111");
  await user.paste("110\n000\n000");
  assert.equal(await user.get("#text", "value"), "110\n000\n000");
  await user.click("#join");
  await user.shows("filled", "2");
});

pageTest("edits outlive typing, and a text at fault outlives Size", async (user) => {
  await user.paste("2 2\n4 8");
  await user.click(cell("tiles", 0, 0), "#double", "#text");
  await user.press("Control+End", "Backspace", "6");
  await user.shows("error-text", /6 is not a power of two/);
  await user.click("#rows");
  await user.press("ArrowUp");
  await user.reload();
  assert.equal(await user.get("#text", "value"), "2 2\n4 6");
  await user.click("#text");
  await user.press("Control+End", "4");
  await user.until(() => document.getElementById("tiles").textContent === "42464");
  await user.click("#drop-edits");
  assert.equal(await user.get("#tiles"), "22464");
});

pageTest("the edits of a deleted case pass to no other", async (user) => {
  await user.paste(TWO_BOARDS);
  await user.click(cell("tiles", 0, 0), "#erase");
  await user.replaceText("2 4\n8 16\n");
  assert.equal(await user.get("#tiles"), "24816");
  await user.replaceText(TWO_BOARDS);
  assert.equal(await user.get("#tiles"), "248");
});

pageTest("Back from a link brings the whole text back, even after a reload", async (user, page) => {
  await user.paste(TWO_BOARDS);
  await user.choose("#case", 1);
  await user.until(() => location.hash.includes("4-4_8-16"));
  await page.evaluate(() => (location.hash = "#v=1&puzzle=2048&board=64&moves=1"));
  await user.shows("largest", "64");
  await user.reload();
  await page.evaluate(() => history.back());
  await user.shows("largest", "32");
  await user.reload();
  assert.equal(await user.get("#text", "value"), TWO_BOARDS);
});

pageTest("a session of an earlier release keeps its edits", async (user, page) => {
  await user.paste(TWO_BOARDS);
  await page.evaluate(() =>
    addEventListener("pagehide", () => {
      const { sheets, address, kind, moves } = JSON.parse(sessionStorage["tessera.session.1"]);
      sheets[2048].edits = { 0: [[[64, 64]]] };
      sessionStorage["tessera.session.1"] = JSON.stringify({ sheets, address, kind, moves });
    }),
  );
  await user.reload();
  await user.shows("largest", "128");
});

pageTest("one tab's theme leaves another's language alone", async (user, page) => {
  const other = new User(await page.browserContext().newPage());
  await other.open(PAGE);
  await page.bringToFront();
  await user.click("#language");
  await other.page.bringToFront();
  await other.click("#theme");
  const theme = await other.page.$eval("html", (root) => root.dataset.theme);
  await other.until(() => localStorage["tessera.preferences"].includes("theme"));
  await other.reload();
  assert.deepEqual(await other.page.$eval("html", (root) => [root.lang, root.dataset.theme]), [
    "ko",
    theme,
  ]);
});
