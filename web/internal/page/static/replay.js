import { byId } from "./dom.js";
import { keepFresh, refresh } from "./refresh.js";

const slider = document.getElementById("turn");
const stale = byId("stale", HTMLElement);
let latest = new AbortController();

function revealTurn() {
  const story = document.querySelector("#replay .story");
  if (story) story.scrollTop = story.scrollHeight;
}

/** @param {string} turn */
async function show(turn) {
  latest.abort();
  const mine = (latest = new AbortController());
  const address = `?turn=${turn}`;
  try {
    await refresh("replay", address, mine.signal);
    history.replaceState(null, "", address);
    stale.textContent = "";
    revealTurn();
  } catch {
    if (mine.signal.aborted) return;
    // The slider goes back to the turn that is still shown, so that the two agree.
    if (slider instanceof HTMLInputElement) slider.value = byId("replay", HTMLElement).dataset.turn ?? "";
    stale.textContent = `Turn ${turn} could not be loaded. Check your connection, and try again.`;
  }
}

/** What the line above the replay knows of the run. */
function run() {
  const { turns, live } = byId("run", HTMLElement).dataset;
  return { turns: turns ?? "", live: live !== undefined };
}

/** Loads the run as it stands. A reload would bring back the kept answer to a form, if the address names one. */
function redraw() {
  location.replace(location.pathname);
}

/** Takes in new turns, and shows the last of them to someone who was at the end. */
async function follow() {
  if (!run().live) return;
  await refresh("run", location.pathname + "?turn=0");
  stale.textContent = "";
  if (!(slider instanceof HTMLInputElement)) {
    if (Number(run().turns) > 0) redraw(); // play has begun, so there is now a replay to draw
  } else if (Number(run().turns) < Number(slider.max)) {
    redraw(); // they have withdrawn, and what they typed must not stay on the screen
  } else if (slider.max !== run().turns) {
    const atEnd = slider.value === slider.max;
    slider.max = run().turns;
    if (!atEnd) return;
    slider.value = slider.max;
    await show(slider.value);
  }
}

if (slider instanceof HTMLInputElement) {
  slider.addEventListener("input", () => show(slider.value));
  for (const button of document.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.getAttribute("data-step"));
      show(slider.value);
    });
  }
  revealTurn();
}

keepFresh(follow, () => (stale.textContent = "The server is not answering, so there may be later turns than these."));
