/**
 * Replaces one part of the page with the same part of a fresh copy, and keeps its tables' sideways scroll.
 * @param {string} id
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function refresh(id, address, signal) {
  const response = await fetch(address, { signal });
  if (response.redirected) location.reload(); // signed out
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
  const shown = document.getElementById(id);
  if (!fresh || !shown) throw new Error(`the server sent no #${id}`);
  const scrolls = [...shown.querySelectorAll(".scroll")].map((region) => region.scrollLeft);
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((region, i) => (region.scrollLeft = scrolls[i] ?? 0));
}
