const EVERY_MS = 3000;
const PATIENCE_MS = 20000;

/**
 * Replaces one part of the page with the same part of a fresh copy, and keeps its tables' sideways scroll.
 * @param {string} id
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function refresh(id, address, signal) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
  const shutOut = response.redirected || response.status === 403 || response.status === 404;
  if (shutOut) location.reload(); // to the page that says why: the sign-in has ended, or the role has gone
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
  const shown = document.getElementById(id);
  if (!fresh || !shown) throw new Error(`the server sent no #${id}`);
  const scrolls = [...shown.querySelectorAll(".scroll")].map((region) => region.scrollLeft);
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((region, i) => (region.scrollLeft = scrolls[i] ?? 0));
}

/**
 * Updates a page every few seconds, while it can be seen.
 * @param {() => Promise<void>} update
 * @param {() => void} failed
 */
export function keepFresh(update, failed) {
  setTimeout(async () => {
    if (!document.hidden) await update().catch(failed);
    keepFresh(update, failed);
  }, EVERY_MS);
}
