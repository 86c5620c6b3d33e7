// The tutorial goes from lesson to lesson without leaving the page, so that a phone's keyboard stays open.
import { byId, keepFocus } from "./dom.js";
import { StageForm } from "./form.js";

const lesson = byId("lesson", HTMLFormElement);
const field = document.getElementById("command");

// A page with a lesson, which the game's own page is not, although it has the same field.
const form = new StageForm(lesson, (next) => field !== null && next.getElementById("asking") !== null);
if (field instanceof HTMLInputElement) {
  const reveal = () => field.parentElement?.scrollIntoView({ block: "nearest" });
  keepFocus(byId("try", HTMLButtonElement));
  addEventListener("resize", () => document.activeElement === field && reveal());
  // An empty line would skip the lesson.
  lesson.addEventListener("submit", (event) => field.value.trim() || event.preventDefault(), { capture: true });
  form.onRenewed = (sent) => {
    if (field.value === sent.get("command")) field.value = "";
    field.focus();
    reveal();
  };
}
