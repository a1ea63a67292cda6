// Steps through a picture: one board at a time for 2048, one placement at a time for fit.
"use strict";

const steppers = document.querySelectorAll(".stepper");

/** @param {Element} stepper */
function setUp(stepper) {
  const figures = [...stepper.querySelectorAll("figure")];
  const placements = [...stepper.querySelectorAll("li")];
  const [back, play, forward] = stepper.querySelectorAll("button");
  const [status] = stepper.querySelectorAll("output");
  const timed = stepper.classList.contains("moves");
  const together = Number(stepper.getAttribute("data-panels"));
  const last = timed ? figures.length / together - 1 : placements.length;
  let step = 0;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    figures.forEach(
      (figure, index) => (figure.hidden = timed && Math.floor(index / together) !== step),
    );
    for (const cell of stepper.querySelectorAll(".pair")) {
      cell.classList.toggle("dim", step > 0 && cell.getAttribute("data-pair") !== String(step - 1));
    }
    status.textContent = `${step} / ${last} ${placements[step - 1]?.textContent ?? ""}`;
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
  }

  back.onclick = () => go(-1);
  forward.onclick = () => go(1);
  play.onclick = () => {
    if (timer) return pause();
    if (step === last) show(0);
    play.setAttribute("aria-pressed", "true");
    timer = window.setInterval(() => show(step + 1), 800);
  };
  // Of several steppers, the keys move only the one in focus.
  stepper.setAttribute("tabindex", "0");
  document.addEventListener("keydown", (event) => {
    const isOwn = steppers.length === 1 || stepper.contains(document.activeElement);
    if (!isOwn || event.altKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
    event.preventDefault();
    go(event.key === "ArrowLeft" ? -1 : 1);
  });
  stepper.querySelector("nav")?.toggleAttribute("hidden", last === 0);
  stepper.querySelector("ul")?.toggleAttribute("hidden", true);
  show(0);
}

steppers.forEach(setUp);
