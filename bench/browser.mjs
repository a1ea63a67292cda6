// Times a first check after the page loads, with its runtime cached, beside the command line.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { checkTest, edited, folder, serveSite } from "../tests/web/checking.mjs";

const PROGRAMS = [
  ["12100", "slide.py"],
  ["12100", "wrong_short_range.py"],
  ["84021", "wrong_two_bugs.py"],
  ["12100", "slide.js"],
  ["12100", "slide_functions.js", ["2, 2 * tiles[i])", "2, 2 * tiles[i--])"]],
  ["12094", "hard.c"],
  ["12100", "wrong_one_step.c"],
  ["84021", "fit.cpp"],
  ["12100", "slide_queue.cpp", ["row[at] != tile) ++at;\n      }", "false) ++at;\n      }"]],
];

async function timed(work) {
  const start = performance.now();
  return [await work(), `${((performance.now() - start) / 1000).toFixed(1)} s`];
}

checkTest(
  "times",
  async (learner, user, page) => {
    for (const language of ["python", "c"]) await learner.check("12100", "(", language);
    console.log("| Problem | Program | Verdict | Command line | Page |\n|" + " --- |".repeat(5));
    for (const [problem, name, ...edits] of PROGRAMS) {
      const code = edited(name, ...edits);
      fs.writeFileSync(`${folder}/${name}`, code);
      const [, own] = await timed(() =>
        spawnSync(process.env.TESSERA, ["check", problem, `${folder}/${name}`, "--no-edits"]),
      );
      await page.evaluate(() =>
        [localStorage, sessionStorage].forEach((storage) => storage.clear()),
      );
      await user.reload();
      const [{ verdict }, inPage] = await timed(() => learner.check(problem, code));
      console.log(`| ${[problem, name, verdict, own, inPage].join(" | ")} |`);
    }
  },
  { address: (await serveSite()).address },
);
