// The tutorial is a plain form. This sends it without leaving the page, so that a phone's keyboard stays open.
import { byId, keepFocus } from "./dom.js";
import { paragraphs } from "./transcript.js";

const form = byId("lesson", HTMLFormElement);
let busy = false;

function typeset() {
  for (const story of document.querySelectorAll(".story > p:only-child")) story.replaceWith(...paragraphs(story.textContent ?? ""));
}

/** @param {HTMLInputElement} field */
async function submit(field) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const response = await fetch(form.action, { method: "POST", body });
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!next.getElementById("command")) {
    location.reload();
    return;
  }
  for (const id of ["teaching", "asking"]) byId(id, HTMLElement).replaceChildren(...(next.getElementById(id)?.childNodes ?? []));
  typeset();
  if (field.value === body.get("command")) field.value = "";
  field.focus();
  field.parentElement?.scrollIntoView({ block: "nearest" });
}

typeset();
const field = document.getElementById("command");
if (field instanceof HTMLInputElement) {
  keepFocus(byId("try", HTMLButtonElement));
  addEventListener("resize", () => document.activeElement === field && field.parentElement?.scrollIntoView({ block: "nearest" }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (busy || !field.value.trim()) return; // an empty line would skip the lesson, as after a double tap
    busy = true;
    submit(field).catch(() => form.submit()).finally(() => (busy = false));
  });
}
