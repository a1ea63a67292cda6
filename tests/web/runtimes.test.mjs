// Python, C and C++ on the site.
import assert from "node:assert/strict";
import fs from "node:fs";
import { ONE_BROWSER, checkTest, edited, serveSite } from "./checking.mjs";

const site = await serveSite();
const onSite = { address: site.address };
const RIGHT = edited("slide.py");
const runtimeRequests = () => site.requests.splice(0).filter((url) => url.startsWith("/runtimes/"));

checkTest(
  "Python gets the command line's reports",
  async (learner) => {
    await learner.passes("12100", "right_file_test.py");
    await learner.passes("84021", "fit.py");
    assert.match((await learner.agrees("12100", "wrong_short_range.py")).text, /push\(\) moves/);
    await learner.agrees("12100", "wrong_endless.py");
    const { text } = await learner.expect(
      "WA",
      "3190",
      fs.readFileSync("examples/snake.py", "utf8"),
    );
    assert.match(text, /A model with this one mistake.*fails only when the head enters/s);
    assert.ok((await learner.agrees("84021", "fit.py", ["range(4)", "range(1)"])).isDiagnosed);
  },
  { ...onSite, ...ONE_BROWSER },
);

checkTest(
  "a small edit is found, after the counterexample is shown",
  async (learner, user, page) => {
    learner.wantsEdits = true;
    for (const [name, right, wrong, line] of [
      ["fit.py", "len(piece) != len(hole)", "len(piece) == len(hole)", 28],
      ["fit.c", "pieces[p] != holes[h]", "pieces[p] == holes[h]", 54],
    ]) {
      await learner.write("84021", edited(name, [right, wrong]));
      await user.click("#check");
      const isDraft = () =>
        document.getElementById("report").shadowRoot.textContent.includes("Expected") &&
        !document.getElementById("check-bar").hidden;
      await page.waitForFunction(isDraft, { timeout: 300_000, polling: 20 });
      const { text, marks } = await learner.report();
      assert.match(text, /With this one change, all \d+ tests pass/);
      assert.deepEqual(marks[0], [line, line]);
    }
  },
  { ...onSite, ...ONE_BROWSER },
);

checkTest(
  "Python starts afresh, however it ends",
  async (learner) => {
    for (const [verdict, code, line] of [
      ["CE", "\n\nprint(1 1)", 3],
      ["OLE", "while True: print('x' * 999)"],
      ["MLE", "rows = []\nwhile True: rows.append([0] * 10**7)"],
      [
        "RE",
        "import sys, functools\nsys.setrecursionlimit(10**8)\nf = functools.cache(lambda n: f(n + 1))\nf(0)",
      ],
    ]) {
      const { marks } = await learner.expect(verdict, "12100", code, "python");
      assert.deepEqual(marks, line ? [[line, line]] : [], code);
    }
    assert.match(
      (await learner.expect(null, "84021", "import numpy\nsolution = 1")).obstacle,
      /needs numpy/,
    );
    const dirties = `import builtins, sys, threading
assert not hasattr(builtins, "seen")
builtins.seen = True
sys.stdin = open("/Users/me/input.txt")
threading.stack_size(2**26)
threading.Thread(target=exec, args=(${JSON.stringify(RIGHT)}, {})).start()`;
    assert.match((await learner.expect("AC", "12100", dirties)).text, /local input file/);
  },
  onSite,
);

checkTest(
  "a runtime is fetched when it is needed, and only once",
  async (learner, user) => {
    runtimeRequests();
    await learner.expect("WA", "12100", "console.log(1)");
    assert.deepEqual(runtimeRequests(), []);
    site.isDown = true;
    assert.match(
      (await learner.expect(null, "12100", "print(")).obstacle,
      /could not be run.*404/s,
    );
    site.isDown = false;
    assert.ok(runtimeRequests().every((url) => /py/.test(url)));
    await learner.expect("CE", "12100", "print(");
    const fetched = runtimeRequests();
    assert.ok(fetched.length > 0 && fetched.every((url) => /py/.test(url)), String(fetched));
    await user.reload();
    await learner.expect("CE", "12100", "print(");
    assert.deepEqual(runtimeRequests(), []);
  },
  onSite,
);

checkTest(
  "a download that hangs shows how far it is, and can be tried again",
  async (learner, user, page) => {
    site.hangs = true;
    await learner.write("12100", "print(");
    await user.click("#check");
    await user.shows("check-progress", /^Downloading Python: 0 of \d/);
    await page.evaluate(() => {
      const now = Date.now;
      Date.now = () => now() + 100_000;
    });
    await user.shows("check-progress", /for 1\d\d seconds/);
    // The page's clock runs a hundred times as fast, until the download has given up.
    await page.evaluate(() => {
      const wait = (window.usualWait = setTimeout);
      window.setTimeout = (act, milliseconds) => wait(act, milliseconds / 100);
    });
    await user.click("#try-again");
    assert.match((await learner.report()).obstacle, /download has stopped/);
    await page.evaluate(() => void (window.setTimeout = window.usualWait));
    site.hangs = false;
    await user.click("#try-again");
    assert.equal((await learner.report()).verdict, "CE");
  },
  { ...onSite, ...ONE_BROWSER },
);

checkTest(
  "one's own problem may mix languages",
  async (learner, user) => {
    await learner.choose("own");
    await user.replaceText(
      "#include <stdio.h>\nint main(int, char** seed) { puts(seed[1]); }",
      "#generator",
    );
    await user.replaceText("print(int(input()) % 9)", "#reference");
    const { input, expected } = await learner.expect("WA", "own", "print(int(input()) % 9 % 8)");
    assert.deepEqual([input, expected], ["8\n", "8"]);
  },
  { ...onSite, ...ONE_BROWSER },
);

checkTest(
  "C and C++ get the command line's reports",
  async (learner) => {
    await learner.passes("12100", "right_file_test.c");
    await learner.passes("84021", "fit.cpp");
    assert.match(
      (await learner.agrees("12100", "wrong_one_step.c")).text,
      /search\(\) never goes on/,
    );
    const mergesTwice = ["row[at] != tile) ++at;\n      }", "false) ++at;\n      }"];
    assert.match(
      (await learner.agrees("12100", "slide_queue.cpp", mergesTwice)).text,
      /called from line 46/,
    );
    await learner.agrees("12094", "hard.c", ["if (merges) at += step;", ""]);
  },
  { ...onSite, ...ONE_BROWSER },
);

checkTest(
  "C and C++ that only GCC takes, or that ends badly",
  async (learner) => {
    const forGcc = edited(
      "slide.c",
      [
        "<stdio.h>",
        "<cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <utility>\nusing namespace std;\nint pair[2];",
      ],
      [
        "int main(void) {",
        'main() { int k = 3 + pair[0], unused[k][k] = {0,}; freopen("in.txt", "r", stdin);',
      ],
      ["return 0;", 'try { system("pause"); } catch (...) {} return unused[1][1];'],
    );
    assert.match(
      (await learner.expect("AC", "12100", forGcc)).text,
      /local input file.*built with changes/s,
    );
    for (const [verdict, code, line, words] of [
      [
        "RE",
        "int z;\nint main() {\n  return *(volatile int*)&z / *(volatile int*)&z; }",
        3,
        /zero/,
      ],
      [
        "RE",
        "int f(int n) { volatile int a[9] = {n}; return f(n + 1) + a[n % 9]; }\nint main() { return f(0); }",
        1,
        /recursion/,
      ],
      [
        "RE",
        "#include <vector>\nint main(int n, char**) {\n  return std::vector<int>(1).at(n); }",
        3,
        /out_of_range/,
      ],
      [
        "WA",
        '#include <stdio.h>\nint a[2], n, b[9];\nint main() { scanf("%d", &n);\n  printf("%d", a[n + 1]); }',
        4,
        /out of bounds/,
      ],
      ["CE", "#include <stdlib.h>\nint main() { int* p = malloc(4);\n  return 0 }", 3, /expected/],
      ["CE", "#include <cstdio>\nvoid main() {}", 2, /int main/],
      ["CE", "#include <cmath>\nint y1;\nint main() {}", 2, /y1/],
      [
        "RE",
        "#include <iostream>\n#include <vector>\nint f(std::vector<int> a) {\n  memset(&a, 0, 0); return a.back(); }\nint main() { std::cout << f({}); }",
        4,
        /Called from line 5, in main\..*does not include <cstring>/s,
      ],
    ]) {
      const { marks, text } = await learner.expect(verdict, "12100", code);
      assert.deepEqual(marks, [[line, line]], text);
      assert.match(text, words);
    }
  },
  { ...onSite, ...ONE_BROWSER },
);
