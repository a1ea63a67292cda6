// The tab that checks a program, in the one file from disk.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { PHONE, cell } from "./browser.mjs";
import { ONE_BROWSER, checkTest, edited, folder, serveSite } from "./checking.mjs";

const MERGES_TWICE = ["2, 2 * tiles[i])", "2, 2 * tiles[i--])"];
const WRONG = edited("slide_functions.js", MERGES_TWICE);
const RIGHT = edited("slide.js");
const solving = (start) =>
  `function solve(text) {
const [n, ...cells] = text.trim().split(/\\s+/).map(Number);
${RIGHT.slice(RIGHT.indexOf("const turn"))}}
${start}`;
const READS = "solve(require('fs').readFileSync(0, 'utf8'))";

// Lines come from the engine's stack traces, which differ between browsers.
checkTest("JavaScript is traced to the command line's lines", async (learner) => {
  const { text } = await learner.agrees("12100", "slide_functions.js", MERGES_TWICE);
  assert.match(text, /push\(\) moves this board wrongly \(lines 4-10, called from line 18/);
  await learner.agrees("12100", "slide.js", ["let boards", "console.log(cells); let boards"]);
});

checkTest(
  "JavaScript functions get the command line's reports",
  async (learner) => {
    await learner.passes("84021", "right_trial_call.js");
    await learner.agrees("84021", "fit.js", ["forms.sort()[0]", "forms[0]"]);
  },
  ONE_BROWSER,
);

checkTest("the ways that programs read and write", async (learner) => {
  for (const start of [
    `const lines = [];
     require("readline").createInterface({ input: process.stdin, output: process.stdout })
       .on("line", (line) => lines.push(line))
       .on("close", () => { solve(lines.join(" ")); process.exit(); })`,
    `(async () => {
       const lines = [];
       for await (const line of require("node:readline").createInterface(process.stdin)) lines.push(line);
       solve(lines.join(" "));
     })()`,
    "let all = ''; process.stdin.on('data', (part) => (all += part)).on('end', () => solve(all))",
    "solve(require('fs').readFileSync(require('path').join(__dirname, 'in.txt')).toString())",
    "import fs, { readFileSync as read } from 'fs'\nawait null; solve(read('./dev/stdin', 'utf8'))",
  ])
    await learner.expect("AC", "12100", solving(start));
});

checkTest(
  "the page's Node does as the real one does",
  async (learner) => {
    for (const idiom of fs
      .readFileSync("tests/languages/idioms/idioms.js.txt", "utf8")
      .split("----\n")) {
      // The first line makes every output wrong, so that the report shows it.
      const code = `console.log("wrong");${idiom}`;
      const { verdict, input, got } = await learner.check("12100", code, "javascript");
      const file = `${folder}/idiom.${/^(import |.*= await import)/.test(idiom) ? "mjs" : "cjs"}`;
      fs.writeFileSync(file, code);
      fs.writeFileSync(`${folder}/input`, input);
      const real = spawnSync("node", [file], {
        stdio: [fs.openSync(`${folder}/input`)],
        encoding: "utf8",
      });
      assert.deepEqual([verdict, got], [real.status ? "RE" : "WA", real.stdout.trimEnd()], idiom);
    }
  },
  ONE_BROWSER,
);

checkTest("each test has fresh state", async (learner) => {
  const dirties = `Math.runs = (Math.runs ?? 0) + 1; location = typeof seen; seen = 1;
    if (Math.runs > 1 || location !== "undefined" || Math.hypot.broken) console.log("dirty");
    Math.hypot = { broken: true };`;
  await learner.expect("AC", "12100", solving(dirties + READS));
});

checkTest("a bad end gets its verdict and its line", async (learner) => {
  for (const [verdict, code, line] of [
    ["RE", "function f() {\n  return JSON.parse('{');\n}\nf();", 2],
    ["RE", "async function f() {\n  await 1;\n  null.x;\n}\nf();", 3],
    ["RE", "\nfunction f(n) { return f(n + 1) + 1; }\nf(0);", 2],
    ["RE", "process.exit(3)"],
    ["OLE", "for (;;) console.log('x'.repeat(999));"],
    ["CE", "\n\nlet x = (;\n", 3],
  ]) {
    const { marks } = await learner.expect(verdict, "12100", code, "javascript");
    assert.deepEqual(marks, line ? [[line, line]] : [], code);
  }
});

checkTest("a loop is a timeout, and Stop ends it sooner", async (learner, user) => {
  const loop = "const x = 1; while (x);";
  await learner.write("12100", loop);
  await user.click("#check");
  await user.shows("check", "Stop");
  await user.click("#language");
  await user.shows("check", "멈추기");
  await user.click("#check", "#language");
  await user.shows("check-status", "Stopped, with no verdict.");
  assert.match(
    (await learner.expect("TLE", "12100", loop)).text,
    /stuck in the loop at line 1.*limits are approximate/s,
  );
  await learner.passes("12100", "slide.js");
});

checkTest(
  "a busy machine makes no right program slow",
  async (learner) => {
    // On the first board it needs 3 s of an idle core, of the 7.5 s that the page allows.
    const work = `if (text === "1\\n2\\n") for (let i = 0, x = 1; i < 1e9 || !x; i++) x = Math.imul(x, 69069) + 1 | 0;`;
    const code = solving(READS).replace("{\n", `{${work}\n`);
    const loops = Array.from({ length: 5 * os.availableParallelism() }, () =>
      spawn("sh", ["-c", "while :; do :; done"]),
    );
    try {
      const { verdict, obstacle } = await learner.check("12100", code);
      assert.ok(verdict === "AC" || /too busy/.test(obstacle), verdict + obstacle);
    } finally {
      for (const loop of loops) loop.kill();
    }
  },
  ONE_BROWSER,
);

checkTest("what the page lacks is not the program's fault", async (learner, user) => {
  for (const [code, words] of [
    ["require('worker_threads')", /needs worker_threads.*tessera check 12100 solution\.js/s],
    ["require('fs').watch('.')", /needs fs\.watch/],
    [edited("Slide.java"), /Java cannot run.*tessera\.exe.*tessera check 12100 Main\.java/s],
    ["class A { int solution(int[] a) { var n = 1; return n; } }", /Java cannot run/],
    ["using System;\nvar n = Console.ReadLine();", /C# cannot run.*solution\.cs/s],
    ["fun main() {\n  var n = 1\n}", /Kotlin cannot run.*solution\.kt/s],
    ["# with no function (of its own)\nprint(1)", /checks only JavaScript/],
    [edited("slide.py"), /checks only JavaScript.*solution\.py/s],
    ["2048", /could not be told/],
  ]) {
    assert.match((await learner.expect(null, "12100", code)).obstacle, words);
    await user.shows("check-status", "No verdict.");
  }
  await learner.write("12100", "2048", "javascript");
  assert.equal(await user.get("#findings", "hidden"), true);
});

const site = await serveSite();
checkTest(
  "a program reaches no page, storage or server, and its output stays text",
  async (learner, user, page) => {
    const { text } = await learner.expect(
      "WA",
      "12100",
      `const attempts = [
        () => { const request = new XMLHttpRequest(); request.open("GET", "${site.address}xhr", false); request.send(); },
        () => import("${site.address}import"),
        () => document.title,
        () => localStorage.length,
        () => indexedDB.open("a"),
        () => caches.keys(),
        () => new Promise((resolve, reject) => {
          const source = "try { indexedDB.open('a'); postMessage(0) } catch {} fetch('${site.address}nested').then(() => postMessage(0), () => postMessage(1))";
          const inner = new Worker(URL.createObjectURL(new Blob([source])));
          inner.onmessage = ({ data }) => (data ? reject() : resolve());
          inner.onerror = reject;
        }),
      ];
      const waiting = setInterval(() => {}, 5);
      Promise.allSettled(attempts.map(async (attempt) => attempt())).then((all) => {
        clearInterval(waiting);
        console.log("<img src=x onerror=alert(1)>", all.filter(({ status }) => status === "rejected").length + "of7");
      });`,
    );
    assert.match(text, /Got\n<img src=x onerror=alert\(1\)> 7of7/);
    assert.equal(await page.$("#report >>> img"), null);
    assert.deepEqual(site.requests, ["/"]);
    assert.equal(await page.evaluate(() => location.hash), "#check");
  },
  { address: site.address },
);

checkTest("mending a program, by keyboard alone", async (learner, user, page) => {
  await user.click("#wants-edits");
  await user.paste(WRONG, "#code");
  await user.press("Control+Enter");
  const first = await learner.report();
  assert.deepEqual(first.marks, [[4, 10]]);
  assert.equal((await page.$$("#code .marked")).length, 7);
  assert.equal(await user.get("#code .tok-keyword"), "const");
  assert.equal(await user.get("#code", "value"), WRONG);

  // The report, its marks and the code all outlive a reload.
  await user.reload();
  assert.deepEqual(await learner.report(), first);

  await user.click("#code");
  await user.press("Escape", "Tab", "Tab", "Tab", "Tab", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "go-to-finding");
  await user.press("Enter", "End", "Enter", "/", "/", "Tab");
  assert.match((await user.get("#code", "value")).split("\n")[4], /^ {6,}\/\/$/);
  await user.shows("check-status", /has changed since/);
  assert.deepEqual((await learner.report()).marks, []);

  const input = first.input.trimEnd();
  const watches = `if (text !== ${JSON.stringify(`${input}\n`)}) throw Error("another input");`;
  const again = await learner.check(
    "12100",
    `const text = require("fs").readFileSync(0, "utf8"); ${watches} console.log(1);`,
  );
  assert.equal(again.verdict, "WA");
  assert.ok(again.text.includes(`Input\n${input}\n`));

  await page.focus("#open-counterexample");
  await user.press("Enter");
  await user.shows("largest", first.expected);
  assert.equal(
    await user.get(cell("tiles", 0, 0)),
    input.split("\n")[1].split(" ")[0].replace(/^0$/, ""),
  );
  await user.until(() => location.hash.includes("moves=5"));
  await page.evaluate(() => history.back());
  await user.shows("problem-title", /12100/);
  assert.equal((await learner.report()).text, again.text);
});

checkTest(
  "a file from Windows, in Korean, on a phone",
  async (learner, user, page) => {
    const korean = Buffer.from([0x2f, 0x2f, 0xc7, 0xae, 0xc0, 0xcc, 0x0d, 0x0a]); // "//풀이" in CP949.
    const code = edited("fit.js", ["forms.sort()[0]", "forms[0]"]);
    fs.writeFileSync(
      `${folder}/내 것.js`,
      Buffer.concat([korean, Buffer.from(code.replaceAll("\n", "\r\n"))]),
    );
    await user.click("#language");
    await learner.choose("84021");
    await (await page.$("#file")).uploadFile(`${folder}/내 것.js`);
    await user.until(() => document.getElementById("code").value);
    assert.equal(await user.get("#code", "value"), `//풀이\n${code}`);
    await user.click("#wants-edits", "#check");
    assert.match((await learner.report()).text, /^내 것\.js: WA \(틀렸습니다/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.equal((await page.$$("#report >>> .boxes .grid")).length > 2, true);
    const lefts = await page.$$eval("#report >>> .rows td + td", (cells) =>
      cells.map((one) => one.offsetLeft),
    );
    assert.deepEqual([lefts.length > 3, new Set(lefts).size], [true, 1]);
    await user.click("#open-counterexample");
    await user.shows("filled", /^\d+$/);
  },
  { viewport: PHONE },
);

checkTest("a dropped file replaces the code, and undo brings it back", async (_, user, page) => {
  const drop = (content) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "a.js"));
      dispatchEvent(
        Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }),
      );
    }, content);
  await user.type("#code", "mine");
  await drop("binary\0");
  await user.shows("notice", /was not opened/);
  await user.click("#dismiss");
  await drop("dropped");
  await user.until(() => document.getElementById("code").value === "dropped");
  await user.press("Control+z");
  assert.equal(await user.get("#code", "value"), "mine");
});
