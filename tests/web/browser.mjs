// Drives the page from disk with real keys, mouse and touch, in the browser that BROWSER names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
export const PHONE = { width: 360, height: 740, hasTouch: true };
export const FIREFOX = process.env.BROWSER === "firefox";
const PATIENCE = { timeout: 60_000, polling: 30 };

const run = (program, args, input) => execFileSync(program, args, { input, encoding: "utf8" });
export const tessera = (args, input) => run(process.env.TESSERA, args, input).trim();
export const made = (...args) => run("python3", ["bench/make_inputs.py", ...args.map(String)]);
export const cell = (grid, row, column) =>
  `#${grid} > :nth-child(${row + 1}) > :nth-child(${column + 1})`;

let browser;
after(() => browser?.close());

export function launch() {
  const names = FIREFOX ? "command -v firefox-esr || command -v firefox" : "command -v chromium";
  return puppeteer.launch({
    browser: FIREFOX ? "firefox" : "chrome",
    executablePath: run("sh", ["-c", names]).trim(),
    args: FIREFOX ? [] : ["--no-sandbox", "--disable-gpu", "--disable-quic", "--lang=en-US"],
    timeout: 120_000,
  });
}

export class User {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto(address);
    await this.ready();
  }

  ready() {
    return this.page.waitForSelector("#main[data-tab]", PATIENCE);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  until(condition, ...values) {
    return this.page.waitForFunction(condition, PATIENCE, ...values);
  }

  /** Waits for an element to be visible with this text, or text like this. */
  async shows(id, wanted) {
    const { source } = wanted instanceof RegExp ? wanted : new RegExp(`^${wanted}$`);
    const matches = (id, source) => {
      const node = document.getElementById(id);
      return node.checkVisibility() && new RegExp(source).test(node.textContent);
    };
    await this.until(matches, id, source).catch(async () =>
      assert.fail(`#${id} has ${JSON.stringify(await this.get(`#${id}`))}, not ${wanted}`),
    );
  }

  get(selector, property = "textContent") {
    return this.page.$eval(selector, (node, name) => node[name], property);
  }

  box(selector) {
    return this.page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
  }

  async centre(selector) {
    await this.page.$eval(selector, (node) =>
      node.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    const { x, y, width, height } = await this.box(selector);
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async click(...selectors) {
    for (const selector of selectors) await this.page.mouse.click(...(await this.centre(selector)));
  }

  async hover(selector) {
    await this.page.mouse.move(...(await this.centre(selector)));
  }

  async tap(selector) {
    await this.page.touchscreen.tap(...(await this.centre(selector)));
  }

  async swipe(selector, right, down) {
    const [x, y] = await this.centre(selector);
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (const part of [0.25, 0.5, 0.75, 1]) await finger.move(x + right * part, y + down * part);
    await finger.end();
  }

  /** Each is a key, or "Control+" and a key. */
  async press(...keys) {
    for (const key of keys) {
      const held = key.startsWith("Control+");
      if (held) await this.page.keyboard.down("Control");
      await this.page.keyboard.press(key.replace("Control+", ""));
      if (held) await this.page.keyboard.up("Control");
    }
  }

  async type(selector, text) {
    await this.click(selector);
    await this.press("Control+a", "Backspace", ...text);
  }

  /** Copies the text from a box of its own, clicks in the page's, and pastes. */
  async paste(text, selector = "#text") {
    await this.page.evaluate((value) => {
      const box = Object.assign(document.createElement("textarea"), { id: "elsewhere", value });
      document.body.append(box);
      box.focus();
      box.select();
    }, text);
    await this.press("Control+c");
    await this.page.$eval("#elsewhere", (box) => box.remove());
    await this.click(selector);
    await this.press("Control+v");
  }

  async replaceText(text, selector = "#text") {
    await this.page.$eval(
      selector,
      (box, value) => {
        box.value = value;
        box.dispatchEvent(new Event("input"));
      },
      text,
    );
  }

  async choose(selector, index) {
    await this.page.focus(selector);
    await this.page.select(
      selector,
      await this.get(`${selector} > :nth-child(${index + 1})`, "value"),
    );
  }
}

/** Runs before the page's scripts. Storage keeps the errors through a reload. */
function keepOwnErrors() {
  if (window !== top) return;
  const keep = (error) =>
    (sessionStorage.scriptErrors = `${sessionStorage.scriptErrors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
}

/** Each test has a fresh profile, and fails on any script error, and on any request but for the page at `address`. */
export function pageTest(
  name,
  body,
  {
    address = PAGE,
    hash = "",
    viewport = { width: 1280, height: 1000 },
    chromiumOnly,
    runsSolutions,
  } = {},
) {
  test(name, { skip: FIREFOX && chromiumOnly }, async (t) => {
    browser ??= await launch();
    const profile = await browser.createBrowserContext();
    t.after(() => profile.close());
    const page = await profile.newPage();
    await page.setViewport(FIREFOX ? { ...viewport, hasTouch: undefined } : viewport);
    const problems = [];
    // The driver also reports what a solution throws in its sandbox, which is no fault of the page's.
    if (runsSolutions) await page.evaluateOnNewDocument(keepOwnErrors);
    else page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(file|blob|data|about):/.test(request.url()) ||
        request.url().startsWith(address) ||
        problems.push(request.url()),
    );
    const user = new User(page);
    await user.open(address + hash);
    await body(user, page);
    assert.deepEqual(problems, []);
    if (!runsSolutions) return;
    assert.equal(await page.evaluate(() => sessionStorage.scriptErrors ?? ""), "");
    assert.equal(await user.get("#notice"), "");
  });
}
