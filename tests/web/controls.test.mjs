// Keys, mouse and touch do what they were meant to, and nothing else.
import assert from "node:assert/strict";
import { PHONE, cell, made, pageTest } from "./browser.mjs";

const SMALL = "#v=1&puzzle=2048&board=2-2-4_0-0-0&moves=2";
const SCROLLS = { viewport: PHONE, chromiumOnly: "Firefox's driver does not scroll by touch" };

pageTest("a double click on Stop keeps the best so far", async (user, page) => {
  await user.type("#moves", "30");
  await user.replaceText(made(2048, "dense", 40, 1, 1));
  const before = await user.box("#answer");
  await user.click("#solve");
  await user.shows("status", /positions a second/);
  await page.mouse.click(...(await user.centre("#solve")), { count: 2 });
  await user.shows("status", /not proven/);
  assert.equal((await user.box("#answer")).height, before.height);
  await user.click("#move-list button:last-child");
  await page.waitForSelector(`.tile[title="${await user.get("#largest")}"]`);
  await user.type("#moves", "0");
  await user.shows("largest", "1024");
  assert.equal((await user.box("#answer")).height, before.height);
});

pageTest(
  "in a game the arrows play, unless a number has the focus",
  async (user, page) => {
    await user.click("#mode-play");
    await user.type("#moves", "3");
    await user.press("ArrowDown");
    await user.shows("moves-used", /^Move 0 of 2/);
    await user.click("#restart");
    await user.shows("reach", /8 is still in reach/);
    await user.press("ArrowDown");
    await user.shows("reach", /8 is out of reach/);
    await page.focus("#example");
    await user.press("z", "ArrowDown", "z", "h");
    await user.shows("reach", /Try (left|right)/);
    const [x, y] = await user.centre("#tiles");
    await page.mouse.move(x + 60, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y + 5);
    await page.mouse.up();
    await user.click("#play-L");
    await user.shows("reach", /8 is the best possible/);
    assert.equal(await user.get("#moves", "value"), "2");
  },
  { hash: SMALL },
);

pageTest("undo in the Moves field leaves the board alone", async (user) => {
  await user.paste("2 2\n4 8");
  await user.click("#moves");
  await user.press("End", "0", "Control+z");
  await user.shows("status", /within 5 moves/);
  assert.equal(await user.get("#text", "value"), "2 2\n4 8");
});

pageTest(
  "Enter twice on Stop stops, and the best outlives other moves and a reload",
  async (user, page) => {
    await user.type("#moves", "30");
    await user.replaceText(made(2048, "dense", 40, 1, 1));
    await user.click("#solve");
    await user.shows("status", /positions a second/);
    await page.$eval("#solve", (button) => (button.click(), button.click()));
    await user.shows("status", /not proven/);
    const status = await user.get("#status");
    await user.type("#moves", "0");
    await user.shows("status", /Proven/);
    await user.type("#moves", "30");
    assert.equal(await user.get("#status"), status);
    await user.reload();
    assert.equal(await user.get("#status"), status);
  },
);

pageTest(
  "Solve solves, though pressing it ends an edit and so starts a search",
  async (user, page) => {
    await user.shows("status", /Proven/);
    await user.type("#cell", "8");
    // With the worker held back, the search is still running when the press ends.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await user.tap("#solve");
    await user.until(() => document.getElementById("text").value.includes("8"));
    await user.shows("solve", "Stop");
  },
  { hash: SMALL, viewport: PHONE },
);

pageTest(
  "on a small phone a board and its buttons fit together, and the help is true",
  async (user) => {
    const span = async (button) => (await user.box(button)).bottom - (await user.box("#tiles")).top;
    await user.replaceText(made(2048, "dense", 4, 1, 1));
    await user.shows("status", /Proven/);
    assert.ok((await span("#forward")) <= 640);
    await user.tap("#mode-play");
    await user.shows("board-help", /^Swipe/);
    assert.ok((await span("#hint")) <= 640);
    await user.replaceText(made(2048, "dense", 30, 1, 1));
    await user.shows("board-help", /^Tap the arrows/);
    await user.click("#tab-fit", "#tool-paint");
    await user.shows("explanation", /^Tap a cell/);
  },
  { ...SCROLLS, viewport: { ...PHONE, height: 640, isMobile: true } },
);

pageTest(
  "a swipe plays",
  async (user) => {
    await user.tap("#mode-play");
    await user.shows("moves-used", /^Move 0/);
    await user.swipe("#tiles", -80, 0);
    await user.shows("moves-used", /^Move 1/);
  },
  { hash: SMALL, viewport: PHONE },
);

pageTest(
  "a tap paints",
  async (user) => {
    await user.click("#tab-fit", "#tool-paint");
    await user.replaceText("01\n11\n\n00\n00");
    await user.tap(cell("pieces", 0, 0));
    await user.shows("filled", "1");
  },
  { hash: SMALL, viewport: PHONE },
);

pageTest(
  "a swipe that became a scroll plays nothing later",
  async (user) => {
    await user.replaceText(made(2048, "dense", 30, 1, 1));
    await user.tap("#mode-play");
    await user.swipe(cell("tiles", 5, 8), -120, 0);
    await user.until(() => document.querySelector("#tiles-scroller").scrollLeft > 0);
    await user.tap("#board-help");
    await user.shows("moves-used", /^Move 0/);
  },
  SCROLLS,
);

pageTest(
  "scrolling and pinching fit neither paint nor drop the selection",
  async (user, page) => {
    await user.click("#tab-fit", "#tool-point");
    await user.tap("#pieces .unplaced");
    await user.shows("explanation", /^A spare piece/);
    await user.click("#tool-paint");
    const text = await user.get("#text", "value");
    await user.swipe(cell("pieces", 4, 4), 0, 90);
    const [x, y] = await user.centre(cell("pieces", 4, 4));
    const fingers = [
      await page.touchscreen.touchStart(x - 10, y),
      await page.touchscreen.touchStart(x + 10, y),
    ];
    await fingers[1].move(x + 70, y);
    for (const finger of fingers) await finger.end();
    await user.shows("explanation", /^A spare piece/);
    assert.equal(await user.get("#text", "value"), text);
  },
  SCROLLS,
);

pageTest(
  "at 50×50 labels can be read, and pointing touches only the shapes pointed at",
  async (user, page) => {
    await user.click("#tab-fit", "#tool-point");
    await user.choose("#example", 4);
    const fontSize = () =>
      page.$eval(cell("holes", 0, 0), (node) => parseFloat(getComputedStyle(node).fontSize));
    assert.ok((await fontSize()) >= 12);
    await user.click("#zoom-in");
    assert.ok((await fontSize()) >= 18);
    await user.hover("#pieces [style]:not([style=''])");
    await page.evaluate(() => {
      window.touched = new Set();
      new MutationObserver((changes) =>
        changes.forEach(({ target }) => window.touched.add(target)),
      ).observe(document.querySelector(".pair"), {
        subtree: true,
        attributes: true,
        childList: true,
      });
    });
    await user.hover("#holes .unplaced");
    await user.shows("explanation", /^An empty hole/);
    assert.ok(await page.evaluate(() => window.touched.size > 0 && window.touched.size < 100));
  },
);

pageTest(
  "a phone never scrolls sideways, in either language",
  async (user, page) => {
    for (const tab of ["2048", "fit"]) {
      await user.click(`#tab-${tab}`);
      const options = await user.get("#example", "length");
      assert.ok(options > 1);
      for (let index = 1; index < options; index++) {
        await user.choose("#example", index);
        for (let language = 0; language < 2; language++) {
          await user.click("#language");
          assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth));
        }
      }
    }
  },
  { viewport: PHONE },
);
