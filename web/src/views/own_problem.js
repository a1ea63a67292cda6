// A problem that the learner brings: samples, and perhaps the programs that make more tests.
import { languageOf } from "../check/code.js";
import { HELPERS, OWN, workOf } from "../check/work.js";
import { element, input, make, onClicks, setText, setValue } from "../dom.js";
import { say } from "../words.js";
import { CodeEditor } from "./code_editor.js";

/** @param {import("../store.js").Store} store @returns {import("../store.js").Draw} */
export function ownProblemView(store) {
  const list = element("samples");
  const samples = () => workOf(store.state, OWN).own.samples;

  /** @param {number} index */
  function rowOf(index) {
    const fields = /** @type {const} */ (["input", "output"]).map((part) => {
      const box = make("textarea", {
        id: `sample-${part}-${index}`,
        rows: 4,
        wrap: "off",
        spellcheck: false,
      });
      box.oninput = () =>
        store.send("ownProblemChanged", {
          samples: samples().with(index, { ...samples()[index], [part]: box.value }),
        });
      return make("label", {}, make("span", { className: "hint" }), box);
    });
    const remove = () =>
      store.send("ownProblemChanged", { samples: samples().toSpliced(index, 1) });
    return make(
      "div",
      { className: "sample" },
      ...fields,
      make("button", { className: "quiet", onclick: remove }, "✕"),
    );
  }

  onClicks({
    "add-sample": () => {
      store.send("ownProblemChanged", { samples: [...samples(), { input: "", output: "" }] });
      element(`sample-input-${samples().length - 1}`).focus();
    },
  });
  input("is-function").onchange = () =>
    store.send("ownProblemChanged", { isFunction: input("is-function").checked });
  const seconds = input("own-seconds");
  seconds.onchange = () =>
    void (
      seconds.reportValidity() &&
      store.send("ownProblemChanged", { seconds: seconds.valueAsNumber })
    );
  for (const name of HELPERS)
    element(name, CodeEditor).onedit = (code) => store.send("ownProblemChanged", { [name]: code });

  return (state) => {
    element("own-problem").hidden = !state.checking || state.problem !== OWN;
    if (element("own-problem").hidden) return;
    const { own } = workOf(state);
    input("is-function").checked = own.isFunction;
    if (document.activeElement !== seconds) setValue(seconds, String(own.seconds));
    setText("samples-help", say(own.isFunction ? "samples_of_a_function" : "samples_help"));
    while (list.children.length > own.samples.length) list.lastChild?.remove();
    while (list.children.length < own.samples.length) list.append(rowOf(list.children.length));
    own.samples.forEach((sample, index) => {
      const row = list.children[index];
      const [titles, boxes] = [row.querySelectorAll("span"), row.querySelectorAll("textarea")];
      setText(titles[0], say("sample_input", index + 1));
      setText(titles[1], say("sample_output", index + 1));
      setValue(boxes[0], sample.input);
      setValue(boxes[1], sample.output);
      row.querySelector("button")?.setAttribute("aria-label", say("remove_sample", index + 1));
    });
    for (const name of HELPERS) {
      const [editor, code] = [element(name, CodeEditor), own[name]];
      const label = editor.parentElement?.querySelector("summary");
      label?.classList.toggle("given", code.trim() !== "");
      editor.show({
        key: name,
        code,
        label: label?.textContent ?? "",
        language: languageOf({ code, language: null, file: "" }),
        marks: [],
      });
    }
  };
}
