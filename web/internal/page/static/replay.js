import { refresh } from "./refresh.js";

const slider = document.getElementById("turn");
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
    revealTurn();
  } catch {
    if (!mine.signal.aborted) location.assign(address);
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
