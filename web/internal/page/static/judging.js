// Plays a text replay at the study's one pace. Without this script the whole replay is there to be read.
import "./questionnaire.js";

/** @param {HTMLElement} screen @param {number} pace milliseconds from one turn to the next */
function play(screen, pace) {
  const moves = [...screen.querySelectorAll("div")];
  const [controls, pause, skip, count] = ["controls", "pause", "skip", "count"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  let shown = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** Shows the first n turns, and then goes on or waits. @param {number} n @param {boolean} running */
  function show(n, running) {
    clearTimeout(timer);
    const ended = n === moves.length;
    timer = running && !ended ? setTimeout(() => show(n + 1, true), pace) : undefined;
    if (n !== shown) {
      moves.forEach((move, i) => (move.hidden = i >= n));
      screen.scrollTop = moves[n - 1].offsetTop;
    }
    shown = n;
    pause.textContent = ended ? "Replay" : running ? "Pause" : "Play";
    count.textContent = `${n} of ${moves.length}`;
  }

  pause.addEventListener("click", () => (shown === moves.length ? show(1, true) : show(shown, timer === undefined)));
  skip.addEventListener("click", () => show(moves.length, false));
  document.addEventListener("visibilitychange", () => document.hidden && show(shown, false));
  screen.classList.add("paced");
  controls.hidden = false;
  show(1, true);
  screen.setAttribute("aria-live", "polite");
}

const replay = document.getElementById("replay");
if (replay?.dataset.pace) play(replay, Number(replay.dataset.pace));

const video = document.querySelector("video");
const warn = () => document.getElementById("unplayable")?.toggleAttribute("hidden", !video?.error);
video?.addEventListener("error", warn);
warn();
