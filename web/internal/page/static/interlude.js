import { byId } from "./dom.js";
import { moveTo, placeOf, runPath } from "./drafts.js";
import { questionForm } from "./questions.js";
import { deliver } from "./sending.js";

/** @param {Document} page */
const blockOf = (page) => page.getElementById("game")?.dataset.block;

/** @param {Document} page */
const isThisGame = (page) => blockOf(page) === blockOf(document);

/**
 * Questions during play, which stand in the place of the controls until they are answered. They are the server's own
 * form, taken from a fresh copy of the play page.
 */
export class Interlude {
  /** @param {HTMLElement} controls @param {() => void} onChange called when questions come or go */
  constructor(controls, onChange) {
    this.element = byId("interlude", HTMLElement);
    this.controls = controls;
    this.onChange = onChange;
    this.fetching = false;
    this.closed = false;
    this.form = questionForm(isThisGame, () => this.renewed());
    controls.hidden = this.asking;
  }

  get asking() {
    return this.form.element.elements.length > 0;
  }

  /** No line may be sent meanwhile. */
  get holdsPlay() {
    return this.asking || this.fetching;
  }

  /** The server has said that questions are due. */
  async open() {
    if (this.holdsPlay) return;
    this.fetching = true;
    const answer = await deliver(this.controls, runPath);
    this.fetching = false;
    if (!answer || this.closed) return; // the next line is refused, and asks again
    if (!isThisGame(answer.page)) {
      location.reload();
      return;
    }
    moveTo(placeOf(answer.page));
    this.form.renew(answer.page, new URLSearchParams());
  }

  renewed() {
    if (this.closed) return;
    this.element.hidden = !this.asking;
    this.controls.hidden = this.asking;
    const hasProblem = this.element.querySelector("[aria-invalid]") !== null;
    if (hasProblem) return; // which has the focus
    this.element.scrollTop = 0;
    this.onChange();
  }

  /** The game is over, or is being played elsewhere. */
  close() {
    this.closed = this.element.hidden = true;
  }
}
