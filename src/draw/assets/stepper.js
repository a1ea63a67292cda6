// Steps through a picture: one board at a time for 2048, one placement at a time for fit.

/** @param {Element} view @param {Element | null} cell */
function centre(view, cell) {
  if (!cell) return;
  const [outer, inner] = [view.getBoundingClientRect(), cell.getBoundingClientRect()];
  view.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 3);
}

/** @param {Element} stepper @param {EventTarget} keys */
function setUp(stepper, keys) {
  const figures = [...stepper.querySelectorAll("figure")];
  const placements = [...stepper.querySelectorAll("li")];
  const [back, play, forward] = stepper.querySelectorAll("button");
  const [status] = stepper.querySelectorAll("output");
  const timed = stepper.classList.contains("moves");
  const together = Number(stepper.getAttribute("data-panels"));
  const last = timed ? figures.length / together - 1 : placements.length;
  let step = 0;
  let timer = 0;

  const shown = () => [...stepper.querySelectorAll("figure:not([hidden]) > div")];

  /** @param {number} wanted */
  function show(wanted) {
    const scrolls = shown().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
    step = Math.max(0, Math.min(last, wanted));
    figures.forEach(
      (figure, index) => (figure.hidden = timed && Math.floor(index / together) !== step),
    );
    for (const cell of stepper.querySelectorAll(".pair")) {
      cell.classList.toggle("dim", step > 0 && cell.getAttribute("data-pair") !== String(step - 1));
    }
    status.textContent = `${step} / ${last} ${placements[step - 1]?.textContent ?? ""}`;
    shown().forEach((view, index) => {
      view.scrollTo(scrolls[index][0], scrolls[index][1]);
      if (step > 0) centre(view, view.querySelector(".pair:not(.dim)"));
    });
    if (step === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.setAttribute("aria-pressed", "false");
  }

  /** @param {number} steps */
  function go(steps) {
    pause();
    show(step + steps);
    stepper.scrollIntoView({ block: "nearest" });
  }

  back.onclick = () => go(-1);
  forward.onclick = () => go(1);
  play.onclick = () => {
    if (timer) return pause();
    if (step === last) show(0);
    play.setAttribute("aria-pressed", "true");
    timer = window.setInterval(() => show(step + 1), 800);
  };
  stepper.setAttribute("tabindex", "0");
  keys.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || event.altKey) return;
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    go(event.key === "ArrowLeft" ? -1 : 1);
  });
  stepper.querySelector("nav")?.toggleAttribute("hidden", last === 0);
  stepper.querySelector("ul")?.toggleAttribute("hidden", true);
  show(0);
}

/** A stepper that has a page to itself takes the keys without the focus. @param {ParentNode} root */
export function setUpSteppers(root) {
  const steppers = root.querySelectorAll(".stepper");
  const isAlone = root === document && steppers.length === 1;
  for (const stepper of steppers) setUp(stepper, isAlone ? document : stepper);
}
