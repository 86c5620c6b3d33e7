// A page that has no script of its own: consent, the debrief, leaving and the end.
import { StageForm } from "./form.js";

const form = document.querySelector("form");
if (form) new StageForm(form);
