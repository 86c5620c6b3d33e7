import { byId } from "./dom.js";
import { refresh } from "./refresh.js";

const EVERY_MS = 3000;
const follow = byId("follow", HTMLInputElement);
const stale = byId("stale", HTMLElement);

async function tick() {
  // Replacing the board under someone who is tabbing through it would lose their place.
  const reading = byId("board", HTMLElement).querySelector(":focus-visible") !== null;
  if (follow.checked && !document.hidden && !reading) {
    try {
      await refresh("board", location.href);
      stale.textContent = "";
    } catch {
      stale.textContent = "The server is not answering, so these numbers are old.";
    }
  }
  setTimeout(tick, EVERY_MS);
}

setTimeout(tick, EVERY_MS);
