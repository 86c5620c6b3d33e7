import { byId } from "./dom.js";
import { keepFresh, refresh } from "./refresh.js";

const follow = byId("follow", HTMLInputElement);
const stale = byId("stale", HTMLElement);

async function update() {
  if (!follow.checked) return;
  // Replacing the board under someone who is tabbing through it would lose their place.
  if (byId("board", HTMLElement).querySelector(":focus-visible")) {
    stale.textContent = "Paused while the keyboard is in the tables.";
    return;
  }
  await refresh("board", location.href);
  stale.textContent = "";
}

keepFresh(update, () => (stale.textContent = "The server is not answering, so these numbers are old."));
