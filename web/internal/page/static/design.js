/** @typedef {{name: string, values: string[]}} Rule A field applies while the named control has one of the values. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("design"));
let unsaved = form.hasAttribute("data-unsaved");
let cleared = false; // the sign-in has just been checked, so the form may go

/** @param {string} name */
function control(name) {
  return /** @type {HTMLInputElement} */ (form.querySelector(`[name="${name}"]`));
}

/** @param {Rule} rule */
function holds(rule) {
  const on = control(rule.name);
  return rule.values.includes(on.type === "checkbox" && !on.checked ? "" : on.value);
}

function showWhatApplies() {
  for (const part of form.querySelectorAll("[data-rules]")) {
    /** @type {Rule[]} */
    const rules = JSON.parse(part.getAttribute("data-rules") ?? "[]");
    part.toggleAttribute("hidden", !rules.every(holds));
  }
}

/**
 * Takes up the token of the present sign-in, which may be newer than the page.
 * @returns {Promise<string>} the ID of the message that says why the form cannot be sent, or ""
 */
async function obstacle() {
  try {
    const response = await fetch(form.getAttribute("data-http") ?? "");
    if (response.redirected || response.status === 401) return "signed-out";
    if (!response.ok) return "unreachable";
    control("csrf").value = await response.text();
    return "";
  } catch {
    return "unreachable";
  }
}

form.addEventListener("change", showWhatApplies);

form.addEventListener("input", (event) => {
  const state = document.getElementById("save-state");
  if (state && !unsaved) state.textContent = "Not saved yet.";
  unsaved = true;
  // The prompt that was written from the old type no longer shows what an empty box stands for.
  if (event.target === control("schedule.prefer")) control("prompts.opening").placeholder = "";
  if (event.target === control("schedule.shift_to")) control("prompts.shift").placeholder = "";
});

form.addEventListener("submit", async (event) => {
  if (cleared) return;
  event.preventDefault();
  const reason = await obstacle();
  for (const id of ["signed-out", "unreachable"]) document.getElementById(id)?.toggleAttribute("hidden", id !== reason);
  if (reason) return;
  unsaved = false;
  cleared = true;
  form.requestSubmit(event.submitter);
  cleared = false;
});

document.getElementById("discard")?.addEventListener("click", () => (unsaved = false));

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

addEventListener("pageshow", showWhatApplies);

export {}; // so that the type checker, too, takes this file for a module
