/** @import { Line } from "./messages.js" */

/**
 * The one input of a run: its draft, its history, the line that awaits a reply, and which aids wrote it.
 * The draft and the waiting line outlive a reload.
 */
export class CommandInput {
  /** @param {HTMLInputElement} field @param {boolean} hasHistory */
  constructor(field, hasHistory) {
    this.field = field;
    /** @type {Set<string>} */
    this.aids = new Set();
    /** @type {Line | undefined} */
    this.waiting = undefined;
    /** @type {string[]} */
    this.history = [];
    this.recalled = 0; // lines back
    this.unsent = "";
    try {
      const saved = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");
      field.value ||= saved.draft ?? "";
      this.waiting = saved.waiting;
    } catch {
      // Storage may be forbidden, and play goes on without it.
    }
    field.addEventListener("input", (event) => {
      if (!field.value) this.aids.clear();
      this.aids.delete("handed_back"); // it is their own text now
      const typed = event instanceof InputEvent && event.inputType !== "insertReplacementText";
      if (field.list && !typed) this.aids.add("completions");
      this.save();
    });
    field.addEventListener("keydown", (event) => {
      if (!hasHistory || field.list || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      event.preventDefault();
      this.recall(event.key === "ArrowUp" ? 1 : -1);
    });
  }

  save() {
    try {
      sessionStorage.setItem(location.pathname, JSON.stringify({ draft: this.field.value, waiting: this.waiting }));
    } catch {
      // As above.
    }
  }

  /** @param {number} step */
  recall(step) {
    if (this.recalled === 0) this.unsent = this.field.value;
    this.recalled = Math.max(0, Math.min(this.history.length, this.recalled + step));
    this.field.value = this.recalled ? this.history[this.history.length - this.recalled] : this.unsent;
    if (this.recalled) this.aids.add("history");
    else this.aids.delete("history");
  }

  /**
   * Makes a line wait for its reply. A tapped one leaves the draft alone.
   * @param {number} seq
   * @param {{text: string, aid: string}} [tap]
   * @returns {Line}
   */
  take(seq, tap) {
    const aids = tap ? [tap.aid, ...[...this.aids].filter((aid) => aid === "panel")] : [...this.aids];
    this.waiting = { seq, text: tap?.text ?? this.field.value, aids };
    if (tap && !this.aids.has("handed_back")) {
      this.aids.delete("panel");
    } else {
      this.field.value = "";
      this.aids.clear();
    }
    this.recalled = 0;
    this.save();
    return this.waiting;
  }

  /** The waiting line was played. @param {string | undefined} rest the part of it that was handed back */
  settle(rest) {
    this.waiting = undefined;
    if (rest && !this.field.value) {
      this.field.value = rest;
      this.field.select(); // so that typing something else replaces it
      this.aids.add("handed_back");
    }
    this.save();
  }

  /** The waiting line was not played, and goes back in the field. */
  restore() {
    if (this.waiting) this.field.value = [this.waiting.text, this.field.value].filter(Boolean).join(". ");
    this.settle(undefined);
  }
}
