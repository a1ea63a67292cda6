// The page answers as the program does, and never answers another question than the one it shows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE, cell, made, pageTest, tessera } from "./browser.mjs";

const FIT = "0010\n0110\n1101\n0100\n\n1011\n1001\n0000\n1110\n";

pageTest("reads and answers as the program does", async (user) => {
  const lines = readFileSync("tests/read/inputs/expected.tsv", "utf8").trim().split("\n").slice(1);
  for (const [file, puzzle, expected] of lines.map((line) => line.split("\t"))) {
    if (/utf16|cp949/.test(file)) continue; // A browser is given text, not bytes.
    await user.click(`#tab-${puzzle}`);
    await user.replaceText("");
    await user.replaceText(readFileSync(`tests/read/inputs/${file}`, "utf8"));
    if (expected.startsWith("error"))
      await user.shows("error-text", new RegExp(expected.split(/, |: /).pop()));
    else await user.shows(puzzle === "fit" ? "filled" : "largest", expected.split(" ")[0]);
  }
  const puzzle = made("fit", 40, 100, 1);
  await user.replaceText(puzzle);
  await user.shows("filled", tessera(["fit"], puzzle));
  await user.click("#tab-2048");
  await user.type("#moves", "10");
  for (const family of ["dense", "few", "skewed", "sparse"]) {
    const board = made(2048, family, 20, 1, 1);
    await user.replaceText(board);
    await user.shows("status", /Proven largest within 10 moves/);
    assert.equal(await user.get("#largest"), tessera(["2048", "--moves", "10"], board));
  }
});

pageTest("a pasted puzzle replaces the one before", async (user) => {
  await user.click("#tab-fit");
  for (const [text, filled] of [
    [FIT, 5],
    ["01\n11\n\n10\n00", 1],
  ]) {
    await user.paste(text);
    await user.shows("filled", filled);
    assert.equal(await user.get("#text", "value"), text);
  }
});

pageTest("nothing answers an input that is at fault", async (user) => {
  async function assertNoAnswer() {
    await user.shows("largest", "–");
    await user.shows("status", /^No answer/);
    assert.deepEqual(
      [await user.get("#copy", "disabled"), await user.get("#share", "disabled")],
      [true, true],
    );
  }
  for (const moves of ["2000", "2.5", ""]) {
    await user.type("#moves", "5");
    await user.shows("status", /Proven/);
    await user.type("#moves", moves);
    await assertNoAnswer();
  }
  await user.type("#moves", "5");
  await user.paste("2 2 2\n2 <img> 2");
  await assertNoAnswer();
  await user.shows("error-text", /^Line 2, column 3: <img> is not a number/);
  await user.click("#go-to-error");
  assert.deepEqual(
    [await user.get("#text", "selectionStart"), await user.get("#text", "selectionEnd")],
    [6, 15],
  );
  assert.equal(await user.page.$("#error img"), null);
  await user.click("#tab-fit");
  await user.paste("010\n0x0\n\n111");
  await user.shows("filled", "–");
});

pageTest(
  "a link that is cut anywhere is refused, and version 1 still opens",
  async (user, page) => {
    await user.paste("[[4,4],[8,16]]");
    await user.type("#moves", "10");
    await user.until(() => /moves=10&check=/.test(location.hash));
    const link = await page.evaluate(() => location.hash);
    const follow = (hash) =>
      page.evaluate(
        (to) =>
          new Promise((done) => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = to;
          }),
        hash,
      );
    for (let length = 2; length < link.length; length++) {
      await follow(link.slice(0, length));
      await user.shows("notice", /cut short/);
    }
    const { top, bottom } = await user.box("#notices");
    assert.ok(top >= 0 && bottom <= 1000);
    await follow("#v=3");
    await user.shows("notice", /newer/);
    await follow("#v=1&puzzle=2048&board=2-2-4_0-0-0&moves=1");
    await user.shows("largest", "4");
    await follow("#v=2&puzzle=2048&board=2-2-4_0-0-0&moves=5&check=f52dbae7");
    await user.shows("largest", "8");
    await follow(link);
    await user.shows("largest", "32");
  },
);

pageTest("the other puzzle's text brings an offer and no answer", async (user) => {
  await user.paste(FIT);
  await user.shows("largest", "–");
  await user.click("#take-offer");
  await user.shows("filled", "5");
  await user.paste("2 2\n4 8");
  await user.click("#take-offer");
  await user.shows("largest", "16");
  await user.paste("1 1\n0 0\n\n1 0\n0 0");
  await user.click("#decline-offer");
  await user.shows("largest", "2");
});

pageTest("the program's remarks are made here too", async (user) => {
  await user.paste("d = [[0,1],[1,0]]\nboard = [[2,2],[4,8]]\n=> 32");
  await user.shows("stated", "the stated answer is 32, but the true answer at 5 moves is 16");
  await user.shows("remarks", /^Line 1: .*helper/);
  await user.click("#tab-fit");
  await user.paste(`${FIT}=> 4`);
  await user.shows("stated", "the stated answer is 4, but the true answer is 5");
  await user.click("#language");
  await user.shows("stated", /정답은 5/);
});

pageTest(
  "fit says truly why a shape is left",
  async (user) => {
    await user.shows("filled", "1");
    await user.hover(cell("pieces", 0, 1));
    await user.shows("explanation", /only its mirror image fits/);
    await user.hover(cell("pieces", 3, 2));
    await user.shows("explanation", /that hole is taken/);
    await user.click("#flip");
    await user.shows("filled", "5");
    await user.click("#flip");
    await user.paste("..#\n#..\n\n##.\n.##\n...\n.##\n##.");
    await user.hover(cell("pieces", 3, 1));
    await user.shows("explanation", /no hole has its shape.* is taken/);
  },
  { hash: "#v=1&puzzle=fit&board=001_100_111_011&table=011_110_000_101&rotate=1&flip=0" },
);

pageTest("Copy gives the judge's format", async (user) => {
  await user.paste("[[4,4],[8,16]]");
  await user.click("#copy");
  await user.shows("notice", /Copied/);
  await user.click("#text");
  await user.press("Control+a", "Control+v");
  await user.until(() => document.querySelector("#text").value === "2\n4 4\n8 16\n");
});

pageTest("written reports scroll, and the keys step only the one in focus", async (user, page) => {
  const file = (name) => [`build/web/${name}.html`, new URL(`${name}.html`, PAGE).href];
  const [picture, pictureAddress] = file(`picture-${process.pid}`);
  tessera(["fit", "--html", picture], made("fit", 6, 80, 1));
  await page.goto(pictureAddress);
  assert.ok((await user.box("svg")).width >= 80 * 25);
  assert.ok((await user.get("html", "scrollWidth")) <= 1280);

  const [report, reportAddress] = file(`report-${process.pid}`);
  const wrong = ["wrong_discards_move.py", "wrong_discards_move.py"].map(
    (name) => `tests/judge/faults/${name}`,
  );
  assert.throws(() => tessera(["check", "12100", ...wrong, "--no-trace", "--html", report]), {
    status: 1,
  });
  await page.goto(reportAddress);
  await page.$$eval(".stepper", (steppers) => steppers.at(-1).focus());
  await user.press("ArrowRight");
  const steps = await page.$$eval(".stepper output", (outputs) =>
    outputs.map((one) => one.textContent[0]),
  );
  assert.deepEqual(steps, ["0", "1"]);
});

pageTest(
  "a written picture brings its step into view, and keeps its scroll",
  async (user, page) => {
    const [file, address] = [
      `build/web/steps-${process.pid}.html`,
      new URL(`steps-${process.pid}.html`, PAGE).href,
    ];
    tessera(["fit", "--html", file], made("fit", 6, 50, 1));
    await page.goto(address);
    for (let step = 0; step < 25; step++) {
      await user.press("ArrowRight");
      const seen = await page.$$eval("figure", (figures) =>
        figures.map((figure) => {
          const cell = figure.querySelector(".pair:not(.dim)");
          const { x, y, width, height } = cell.getBoundingClientRect();
          return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
      );
      assert.deepEqual(seen, [true, true], `step ${step}`);
    }

    tessera(["2048", "--moves", "3", "--html", file], made(2048, "dense", 50, 1, 1));
    await page.reload();
    const view = "figure:not([hidden]) > div";
    await page.$eval(view, (node) => node.scrollTo(200, 300));
    await user.press("ArrowRight");
    assert.deepEqual(
      await page.$eval(view, (node) => [node.scrollLeft, node.scrollTop]),
      [200, 300],
    );
    assert.match(await user.get("output"), /^1/);
  },
);
