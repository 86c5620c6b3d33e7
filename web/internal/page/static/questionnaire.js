// A page whose form is questions.
import { questionForm } from "./questions.js";

questionForm();
