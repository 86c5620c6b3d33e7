// Waits out a dead network, or a server that cannot store, where a browser would show its own error page.
import { make } from "./dom.js";

const PATIENCE_MS = 15000; // for the first try. Each later one gets as much again, for a very slow network
const SLOW_MS = 2000;
const LONGEST_WAIT_MS = 8000;
const OFFLINE = "Waiting for the connection.";

const status = make("p", "callout");
status.id = "sending";
status.setAttribute("role", "alert");

/** Says something just below a control, or takes it away. @param {Element} control @param {string} [words] */
export function say(control, words) {
  if (!words) {
    status.remove();
  } else if (!status.isConnected || status.dataset.words !== words) {
    status.textContent = status.dataset.words = words;
    (control.closest(".actions, .command-line, p") ?? control).after(status);
    status.scrollIntoView({ block: "nearest" });
  }
}

/** @typedef {{response: Response, page: Document}} Answer */

/**
 * Makes one try. What a proxy or a hotel's sign-in page says in the server's stead is no answer.
 * @param {string} address @param {URLSearchParams} [body] @param {number} [patience]
 * @returns {Promise<Answer | undefined>}
 */
export async function ask(address, body, patience = PATIENCE_MS) {
  const abort = new AbortController();
  const deadline = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, signal: abort.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const ours = page.querySelector('meta[name="generator"][content="Waylay"]') !== null;
    return ours || response.status === 413 ? { response, page } : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(deadline);
  }
}

/** Waits for a time, or until the network is back. @param {number} ms @returns {Promise<void>} */
function pause(ms) {
  return new Promise((resume) => {
    const wake = () => {
      removeEventListener("online", wake);
      resume();
    };
    addEventListener("online", wake);
    setTimeout(wake, ms);
  });
}

let latest = 0;

/**
 * Sends a request until the server has dealt with it. The server applies a form once, however often it comes. A later
 * request takes the place of this one, which then gives nothing.
 * @param {Element} control the one that was pressed
 * @param {string} address
 * @param {URLSearchParams} [body]
 * @returns {Promise<Answer | undefined>}
 */
export async function deliver(control, address, body) {
  const mine = ++latest;
  const slow = setTimeout(() => mine === latest && say(control, "One moment…"), SLOW_MS);
  for (let tries = 1; mine === latest; tries++) {
    const answer = await ask(address, body, tries * PATIENCE_MS);
    clearTimeout(slow);
    if (mine !== latest) break;
    if (answer && answer.response.status < 500 && answer.response.status !== 429) {
      say(control, undefined);
      return answer;
    }
    const cause = answer ? (answer.page.getElementById("unsaved")?.textContent ?? "The server cannot answer just now.") : OFFLINE;
    say(control, `${cause} Please keep this page open: it keeps trying, and will go on by itself.`);
    await pause(Math.min(250 * 2 ** tries, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
  }
  return undefined;
}

// A link that is marked data-waits is followed only once its page can be had.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-waits]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await deliver(link, link.href)) location.assign(link.href);
});
