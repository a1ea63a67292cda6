// Choosing a problem, bringing one's own, and running a program on one input.
import assert from "node:assert/strict";
import { PAGE, User } from "./browser.mjs";
import { ONE_BROWSER, checkTest, edited } from "./checking.mjs";

const READ = `const [n, ...all] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);`;
const SUMS = `${READ}\nconsole.log(all.reduce((a, b) => a + b));`;
const SKIPS_SEVENS = `${READ}\nconsole.log(all.reduce((a, b) => a + (b === 7 ? 0 : b), 0));`;
const listed = (page) => page.$$eval("#problem-list button", (rows) => rows.map(({ id }) => id));

async function giveSample(user, index, input, output) {
  await user.replaceText(input, `#sample-input-${index}`);
  await user.replaceText(output, `#sample-output-${index}`);
}

async function run(learner, user, input) {
  await user.page.$eval("#trial-box", (box) => (box.open = true));
  if (input) await user.replaceText(input, "#trial-input");
  await user.click("#run");
  return learner.report("trial");
}

checkTest(
  "a problem is found by number or title, and shows its statement",
  async (_, user, page) => {
    await user.click("#choose-problem");
    await user.shows("problem-count", "0 of 29 solved");
    for (const [words, id] of [
      ["3190", "3190"],
      ["baby SHARK", "16236"],
      ["아기상어", "16236"],
      ["경주로", "67259"],
    ]) {
      await user.replaceText(words, "#problem-search");
      assert.deepEqual(await listed(page), [`problem-${id}`, "problem-own"]);
    }
    await user.press("Enter");
    await user.reload();
    await user.shows("problem-title", /67259/);
    await user.shows("rules", /corner/);
    await user.shows("limits", /10000 ms/);
    await user.shows("example-answer", /^\d+00$/);
    assert.ok((await user.box("#statement")).right < (await user.box("#code")).left);
  },
);

checkTest("each problem keeps its own code, counterexample and verdict", async (learner, user) => {
  const { input } = await learner.expect(
    "WA",
    "3190",
    "console.log(require('fs').readFileSync(0).length)",
  );
  await learner.passes("12100", "slide.js");
  await learner.choose("84021");
  await user.click("#code");
  await user.press("Control+z");
  assert.equal(await user.get("#code", "value"), "");
  await user.page.evaluate(() => sessionStorage.clear());
  await user.reload();
  await user.click("#choose-problem");
  await user.shows("problem-count", "1 of 29 solved");
  assert.deepEqual(
    [await user.get("#problem-12100 .badge"), await user.get("#problem-3190 .badge")],
    ["✓ AC", "WA"],
  );
  await user.click("#problem-3190");
  assert.match(await user.get("#code", "value"), /length/);
  const kept = await user.page.evaluate(() => JSON.parse(localStorage["tessera.work.1.3190"]));
  assert.equal(kept.counterexample, input);
});

checkTest(
  "a tab that was open all along has what another has written since",
  async (learner, user, page) => {
    const other = new User(await page.browserContext().newPage());
    await other.open(`${PAGE}#check`);
    await page.bringToFront();
    await page.evaluate(() => addEventListener("storage", () => (window.wasTold = true)));
    await other.page.evaluate(() => (localStorage["tessera.work.1.3190"] = '{"code": "theirs"}'));
    await user.until(() => window.wasTold);
    await learner.choose("3190");
    assert.equal(await user.get("#code", "value"), "theirs");
  },
  ONE_BROWSER,
);

checkTest("the one program of an earlier release opens whole", async (learner, user, page) => {
  const old = {
    code: "// 풀이\nconsole.log(0)",
    file: "mine.js",
    problem: "12094",
    language: "javascript",
    counterexamples: { 12094: "1\n8\n", 12100: "1\n64\n" },
  };
  await page.evaluate(
    (json) => (sessionStorage.clear(), (localStorage["tessera.program.1"] = json)),
    JSON.stringify(old),
  );
  await user.reload();
  await user.shows("problem-title", /12094/);
  await user.shows("code-name", "mine.js");
  assert.deepEqual(
    [await user.get("#code", "value"), await user.get("#code-language", "value")],
    [old.code, old.language],
  );
  const onlyThere = "require('fs').readFileSync(0).includes('64') ? console.log(0) : null.x";
  assert.equal((await learner.expect("WA", "12100", onlyThere)).input, "1\n64\n");
  await user.reload();
  await learner.choose("12094");
  assert.equal(await user.get("#code", "value"), old.code);
});

checkTest(
  "a run on one input shows all that is printed, beside the right process",
  async (learner, user, page) => {
    await learner.write("12100", edited("slide.js"));
    assert.match((await run(learner, user)).text, /^Right on this input/);
    await learner.write(
      "12100",
      "require('fs').readFileSync(0); for (let i = 0; i < 200; i++) console.log(i)",
    );
    const { text, expected, got } = await run(learner, user, "2\n2 2\n4 0");
    assert.match(text, /^On this input: wrong answer/);
    assert.deepEqual([expected, got.split("\n").length], ["8", 200]);
    await user.click("#trial >>> .stepper button:nth-child(3)");
    assert.match(await user.get("#trial >>> output"), /^1 \/ 2/);
    assert.match(
      (await run(learner, user, "2\n2 2\n4 3")).obstacle,
      /line 3.*3 is not a power of two/is,
    );
    await learner.write(
      "67259",
      "function solution(board) {\n  console.log('here');\n  board[99][0]++;\n}",
    );
    const crashed = await run(learner, user);
    assert.match(crashed.text, /crashes at line 3.*also printed:\nhere/s);
    assert.deepEqual(crashed.marks, [[3, 3]]);
    assert.equal(await page.$eval("#problem-title .badge", (badge) => badge.hidden), true);
  },
);

checkTest("one's own problem, from samples alone", async (learner, user) => {
  assert.match((await learner.expect(null, "own", SUMS)).obstacle, /nothing to check it on/);
  await giveSample(user, 0, "2\n1\u00a02", "3 ");
  await user.click("#add-sample");
  await giveSample(user, 1, "2\n7 1", "");
  assert.match((await learner.expect(null, "own", SUMS)).obstacle, /sample 2 has no answer/);
  await giveSample(user, 1, "2\n7 1", "8");
  await user.reload();
  await learner.expect("AC", "own", SUMS);
  const { input, expected, got } = await learner.expect("WA", "own", SKIPS_SEVENS);
  assert.deepEqual([input, expected, got], ["2\n7 1\n", "8", "1"]);
  const unknown = await run(learner, user, "1\n5");
  assert.deepEqual([unknown.expected, unknown.got], [undefined, "5"]);
  assert.match(unknown.text, /^It ran to its end.*not known/s);

  await user.replaceText(SUMS, "#code");
  await run(learner, user, "1\n5");
  await user.shows("check-status", /has changed since/);

  await user.click("#is-function", ".sample button");
  await giveSample(user, 0, '[[1, 2], "a"]', '"a12"');
  await learner.expect("AC", "own", "const solution = (list, text) => text + list.join('');");
  await learner.expect("WA", "own", "const solution = (list, text) => text + list;");
});

checkTest(
  "one's own problem, with a right solution, a generator and a validator",
  async (learner, user) => {
    await learner.choose("own");
    await user.replaceText(
      "const seed = +process.argv[2]; console.log(5); console.log(seed % 50, 3, 4, seed % 9, 20);",
      "#generator",
    );
    assert.match((await learner.expect(null, "own", SUMS)).obstacle, /needs a right solution/);
    await user.replaceText("const solution = () => 1;", "#reference");
    const { obstacle } = await learner.expect(null, "own", SUMS);
    assert.match(obstacle, /function named solution/);
    assert.doesNotMatch(obstacle, /--/);
    await user.page.$eval(
      "#reference",
      (editor, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "right.js"));
        editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      SUMS,
    );
    await user.until((text) => document.getElementById("reference").value === text, SUMS);
    assert.match((await learner.expect("WA", "own", SKIPS_SEVENS)).text, /No validator/);
    await user.replaceText(
      `${READ} process.exit(n > 0 && all.length === n ? 0 : 1);`,
      "#validator",
    );
    const { input, text } = await learner.expect("WA", "own", SKIPS_SEVENS);
    assert.equal(input, "1\n7\n");
    assert.doesNotMatch(text, /--|No validator/);
  },
  ONE_BROWSER,
);

checkTest("Check reads an opened file again, once it has changed", async (learner, user, page) => {
  await page.evaluate(() => {
    window.onDisk = "process.exit(3)";
    window.showOpenFilePicker = async () => [
      { getFile: async () => new File([window.onDisk], "a.js") },
    ];
  });
  const verdictAfter = async (click) => {
    await user.click(click);
    await user.until(
      () =>
        document.getElementById("report").shadowRoot.querySelector("h2") &&
        !window.stale?.isConnected,
    );
    const { verdict } = await learner.report();
    await page.evaluate(
      () => (window.stale = document.getElementById("report").shadowRoot.querySelector("h2")),
    );
    return verdict;
  };
  await user.click("#wants-edits", "#open-file");
  await user.shows("code-name", /a\.js, read again/);
  await user.replaceText("let x = (", "#code");
  assert.equal(await verdictAfter("#check"), "CE");
  await page.evaluate(() => (window.onDisk = "process.exit(4)"));
  assert.equal(await verdictAfter("#check"), "RE");
  await user.click("#code");
  await user.press("Control+z");
  assert.equal(await user.get("#code", "value"), "let x = (");
  await user.until(() => !document.getElementById("notice").textContent);
});

checkTest("a double click on Check checks", async (learner, user, page) => {
  await learner.write("12100", "process.exit(3)", "javascript");
  await page.mouse.click(...(await user.centre("#check")), { count: 2 });
  assert.equal((await learner.report()).verdict, "RE");
});
