// Makes a double tap count once. By the second tap the first has often had its effect, so the second would play
// another turn, or press whatever has come under the finger, even on the next page.
import { recall, remember } from "./drafts.js";

const KEY = "waylay-tap";
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

/** @typedef {{time: number, x: number, y: number}} Tap */

/** @param {Tap} first @param {Tap} second */
function isDouble(first, second) {
  return Math.abs(second.time - first.time) < DOUBLE_TAP_MS && Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
}

addEventListener("click", (event) => {
  if (event.detail === 0 || !(event.target instanceof Element)) return; // a key made it
  const tap = { time: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY };
  const last = /** @type {Tap | null} */ (recall(KEY));
  if (last && isDouble(last, tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest("a, button:not([data-repeats])")) {
    remember(KEY, tap);
  }
}, { capture: true });

// Someone who typed between two taps meant both.
addEventListener("input", () => remember(KEY, undefined));
// Enter that is held down would likewise go on to press the next page's button.
addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
