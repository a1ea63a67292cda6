// Checks programs in the page, and beside it with the command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pageTest } from "./browser.mjs";

/** For a test of the judge, or of a runtime in WebAssembly, which does the same in every browser. */
export const ONE_BROWSER = { chromiumOnly: "a second browser would show nothing more" };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tessera-web-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** A sample program, with each pair of texts replaced. */
export function edited(name, ...edits) {
  const where = /^(right|wrong)_/.test(name) ? "faults" : "programs";
  let code = fs.readFileSync(`tests/judge/${where}/${name}`, "utf8");
  for (const [before, after] of edits) {
    assert.ok(code.includes(before), before);
    code = code.replace(before, () => after);
  }
  return code;
}

/** A plain static server of the site, which lists what it is asked for. */
export async function serveSite() {
  const site = { requests: [], isDown: false, hangs: false };
  const server = http.createServer(({ url }, response) => {
    site.requests.push(url);
    if (site.hangs && url !== "/") return;
    const file = path.join("build/site", url === "/" ? "index.html" : url);
    if (site.isDown || !fs.existsSync(file)) return void response.writeHead(404).end();
    response.setHeader("Cache-Control", "no-store");
    if (url === "/") response.setHeader("Content-Type", "text/html");
    fs.createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close().closeAllConnections());
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/` });
}

class Learner {
  /** The search for one takes seconds, and what it reaches depends on the machine. */
  wantsEdits = false;

  constructor(user) {
    this.user = user;
    this.page = user.page;
  }

  async choose(problem) {
    if ((await this.user.get("#problem-title")).includes(`${problem} ·`)) return;
    await this.user.click("#choose-problem");
    await this.page.waitForSelector("#problem-12100");
    await this.user.click(`#problem-${problem}`);
  }

  async write(problem, code, language = "") {
    await this.choose(problem);
    await this.page.$eval("#wants-edits", (box, on) => (box.checked = on), this.wantsEdits);
    await this.user.replaceText(code, "#code");
    await this.page.select("#code-language", language);
  }

  /** Once the judge has finished. `panel` is "trial" for a run on one input. */
  async report(panel = "report") {
    await this.page.waitForFunction(() => document.getElementById("check-bar").hidden, {
      timeout: 300_000,
      polling: 100,
    });
    return this.page.evaluate((id) => {
      const root = document.getElementById(id).shadowRoot;
      const parts = root.querySelectorAll("h2, h3, h4, p, pre");
      const text = Array.from(parts, (part) => part.textContent).join("\n");
      const [input, expected, got] = [".input", ".expected", ".got"].map(
        (selector) => root.querySelector(selector)?.textContent,
      );
      return {
        ...{ text, expected, got, input: `${input}\n` },
        marks: document.getElementById("code").marks,
        verdict: /^.*: ([A-Z]{2,3}) /.exec(text)?.[1] ?? null,
        isDiagnosed: text.includes("A model with this one mistake"),
        obstacle: document.getElementById("obstacle").textContent.trim(),
      };
    }, panel);
  }

  async check(problem, code, language) {
    await this.write(problem, code, language);
    await this.user.click("#check");
    return this.report();
  }

  async expect(verdict, problem, code, language) {
    const report = await this.check(problem, code, language);
    assert.equal(report.verdict, verdict, `${code}\n${report.text}${report.obstacle}`);
    return report;
  }

  /** A right program is accepted, and accused of nothing. */
  async passes(problem, name) {
    const { isDiagnosed, marks, text } = await this.expect("AC", problem, edited(name));
    assert.deepEqual([isDiagnosed, marks], [false, []], text);
  }

  /** A wrong program gets the same verdict, diagnosis and lines as the command line gives. */
  async agrees(problem, name, ...edits) {
    const code = edited(name, ...edits);
    fs.writeFileSync(path.join(folder, name), code);
    // The page runs its last counterexample first, so the command line is given that too.
    const cases = fs.mkdtempSync(path.join(folder, "cases-"));
    const kept = await this.page.evaluate((id) => sessionStorage[`tessera.work.1.${id}`], problem);
    const first = JSON.parse(kept ?? "{}").counterexample;
    if (first) fs.writeFileSync(path.join(cases, "first.in"), first);
    const flags = ["--json", "--no-edits", "--lang", "en", ...(first ? ["--cases", cases] : [])];
    const { stdout } = spawnSync(process.env.TESSERA, [
      "check",
      problem,
      path.join(folder, name),
      ...flags,
    ]);
    const { verdict, diagnosis, findings } = JSON.parse(stdout);
    assert.notEqual(verdict, "AC");
    const report = await this.expect(verdict, problem, code);
    assert.equal(report.isDiagnosed, diagnosis !== null, report.text);
    assert.deepEqual(
      report.marks,
      findings.flatMap(({ line, lines }) => (line ? [[line, line]] : lines ? [lines] : [])),
      report.text,
    );
    return report;
  }
}

export function checkTest(name, body, options = {}) {
  pageTest(name, (user, page) => body(new Learner(user), user, page), {
    hash: "#check",
    runsSolutions: true,
    ...options,
  });
}
