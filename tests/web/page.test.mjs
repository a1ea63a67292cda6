import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE, launch } from "./browser.mjs";

const run = (program, args, input) => execFileSync(program, args, { input, encoding: "utf8" });
const tessera = (args, input) => run(process.env.TESSERA, args, input).trim();
const made = (...args) => run("python3", ["bench/make_inputs.py", ...args.map(String)]);

/** Each test gets the page from disk, and fails on any script error or network request. */
function pageTest(name, body, { hash = "", ...settings } = {}) {
  test(name, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage({
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()),
    );
    await page.goto(PAGE + hash);
    await page.locator("#source").waitFor();
    const shows = (id, text) =>
      page
        .locator(`#${id}`, { hasText: text instanceof RegExp ? text : new RegExp(`^${text}$`) })
        .waitFor();
    await body(page, shows);
    assert.deepEqual(problems, []);
  });
}

const cell = (page, grid, row, column) =>
  page.locator(`#${grid} > div`).nth(row).locator("> div").nth(column);

pageTest("reads and answers as the program does", async (page, shows) => {
  const lines = readFileSync("tests/read/inputs/expected.tsv", "utf8").trim().split("\n").slice(1);
  for (const [file, puzzle, expected] of lines.map((line) => line.split("\t"))) {
    if (/utf16|cp949/.test(file)) continue; // A browser is given text, not bytes.
    await page.click(`#tab-${puzzle}`);
    await page.click("#clear");
    await page.fill("#text", readFileSync(`tests/read/inputs/${file}`, "utf8"));
    if (expected.startsWith("error"))
      await shows("error-text", new RegExp(expected.split(/, |: /).pop()));
    else await shows(puzzle === "fit" ? "filled" : "largest", expected.split(" ")[0]);
  }
  const puzzle = made("fit", 40, 100, 1);
  await page.fill("#text", puzzle);
  await shows("filled", tessera(["fit"], puzzle));
  await page.click("#tab-2048");
  await page.fill("#moves", "10");
  for (const family of ["dense", "few", "skewed", "sparse"]) {
    const board = made(2048, family, 20, 1, 1);
    await page.fill("#text", board);
    await shows("status", /Proven/);
    assert.equal(await page.textContent("#largest"), tessera(["2048", "--moves", "10"], board));
  }
});

pageTest("points at the bad line, and keeps it as text", async (page, shows) => {
  await page.fill("#text", "2 2 2\n2 <img> 2");
  await shows("error-text", /^Line 2, column 3: <img> is not a number/);
  await page.click("#go-to-error");
  assert.equal(
    await page.$eval("#text", (area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    "2 <img> 2",
  );
  assert.equal(await page.locator("#error img").count(), 0);
});

pageTest("Stop keeps the best so far, and the page solves again", async (page, shows) => {
  await page.fill("#moves", "30");
  await page.fill("#text", made(2048, "dense", 40, 1, 1));
  await page.click("#solve");
  await shows("status", /positions a second/);
  await page.click("#solve");
  await shows("status", /not proven/);
  const best = await page.textContent("#largest");
  await page.click("#move-list button:last-child");
  await page.locator(`.tile[title="${best}"]`).first().waitFor();
  await page.fill("#moves", "0");
  await shows("largest", "1024");
});

pageTest("a board is edited and stepped through by keyboard", async (page, shows) => {
  await page.fill("#text", "2 0 0");
  await page.focus("#tiles");
  for (const key of ["ArrowRight", "+", "ArrowRight", "4", "Enter"]) await page.keyboard.press(key);
  await shows("largest", "8");
  await page.focus("#forward");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.locator('.tile.merged[title="8"]').waitFor();
  await page.fill("#cell", "6");
  await page.keyboard.press("Enter");
  await shows("board-help", /6 is not a power of two/);
});

pageTest(
  "a game has hints, undo, swipes and a sign of reach",
  async (page, shows) => {
    await page.click("#mode-play");
    await shows("reach", /8 is still in reach/);
    await page.keyboard.press("ArrowDown");
    await shows("reach", /8 is out of reach/);
    await page.keyboard.press("z");
    await page.keyboard.press("h");
    await shows("reach", /Try (left|right)/);
    const { x, y } = await page.locator("#tiles").boundingBox();
    await page.mouse.move(x + 90, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 10, y + 25);
    await page.mouse.up();
    await page.click("#play-L");
    await shows("reach", /8 is the best possible/);
  },
  { hash: "#v=1&puzzle=2048&board=2-2-4_0-0-0&moves=2" },
);

pageTest(
  "fit explains, follows its switches, and is painted",
  async (page, shows) => {
    await shows("filled", "1");
    await cell(page, "pieces", 0, 1).hover();
    await shows("explanation", /only its mirror image fits/);
    await cell(page, "pieces", 3, 2).hover();
    await shows("explanation", /that hole is taken/);
    await page.check("#flip");
    await shows("filled", "5");
    await cell(page, "holes", 3, 2).click();
    await shows("filled", "6");
    await page.keyboard.press("Space");
    await shows("filled", "5");
  },
  { hash: "#v=1&puzzle=fit&board=001_100_111_011&table=011_110_000_101&rotate=1&flip=0" },
);

pageTest("a link shares the puzzle, and a bad one says so", async (page, shows) => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.fill("#text", "[[4,4],[8,16]]");
  await page.check("#unlimited");
  await page.click("#copy");
  assert.equal(await clipboard(), "2\n4 4\n8 16\n");
  await page.click("#share");
  const link = `${PAGE}#v=1&puzzle=2048&board=4-4_8-16&moves=unlimited`;
  assert.equal(await clipboard(), link);
  await page.waitForURL(link);
  await page.reload();
  await page.click("#solve");
  await shows("largest", "32");
  for (const [hash, notice] of [
    ["#v=2", /newer/],
    ["#v=1&puzzle=2048&board=4-4_8", /cut short/],
  ]) {
    await page.goto(PAGE + hash);
    await shows("notice", notice);
  }
});

pageTest(
  "follows a Korean phone in the dark, and never scrolls sideways",
  async (page, shows) => {
    await shows("status", /증명/);
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    for (const tab of ["2048", "fit"]) {
      await page.tap(`#tab-${tab}`);
      for (let index = 1; index < (await page.locator("#example option").count()); index++) {
        await page.selectOption("#example", { index });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      }
    }
    await page.tap("#language");
    await shows("tool-paint", "Paint");
  },
  { locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true },
);

pageTest("the program's own HTML steps through an answer", async (page) => {
  tessera(["2048", "--shortest", "--html", "build/web/answer.html"], "2 2 4");
  await page.goto(new URL("answer.html", PAGE).href);
  await page.getByText("Next").click();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator("figure:visible").textContent(), /^2\..*8/s);
});
