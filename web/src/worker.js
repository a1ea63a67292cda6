import { loadEngine } from "./engine.js";

const engine = loadEngine((solution) => postMessage({ solution, done: false }));

onmessage = async ({ data }) => {
  try {
    postMessage({ solution: (await engine).solve(data), done: true });
  } catch (error) {
    reportError(error);
  }
};
