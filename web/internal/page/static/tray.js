/** @import { Tap, View } from "./messages.js" */
import { make } from "./dom.js";

/** @typedef {{path: string[], command: string}} Entry */

/** The buttons that lead to a command, such as "Pim", "ask about" and "the ghost". @param {Tap} tap @returns {Entry} */
function entry(tap) {
  const path = [...(tap.carried ? ["What you carry"] : []), tap.name, ...(tap.verb ? [tap.verb, tap.object ?? ""] : [tap.command])];
  return { path, command: tap.command };
}

/** The things that can be tapped. A button that ends in an ellipsis opens more, and any other plays a turn. */
export class Tray {
  /** @param {HTMLElement} element @param {(command: string) => void} play */
  constructor(element, play) {
    this.element = element;
    this.play = play;
    /** @type {Entry[]} */
    this.entries = [];
    /** The buttons that have been opened. @type {string[]} */
    this.path = [];
    this.place = "";
  }

  /** A conversation stays open from turn to turn, and anything else closes. @param {View} view */
  show(view) {
    const place = `${view.play} ${view.room}`;
    const talking = place === this.place && view.things?.some((tap) => tap.verb && tap.name === this.path[0]);
    this.place = place;
    this.entries = (view.things ?? []).map(entry);
    this.open(talking ? this.path.slice(0, 1) : []);
  }

  /** @param {string[]} path */
  open(path) {
    this.path = path;
    const within = this.entries.filter((e) => path.every((words, i) => e.path[i] === words));
    const groups = [...new Set(within.map((e) => e.path[path.length]))].map((words) => {
      const members = within.filter((e) => e.path[path.length] === words);
      // Only a thing in the room is played by its name alone: a tap must never give something away unasked.
      return { words, members, plays: members[0].path.length === path.length + 1 || (members.length === 1 && members[0].path.length === 2) };
    });
    if (path.length === 0) groups.sort((a, b) => Number(a.plays) - Number(b.plays)); // people before scenery
    const buttons = groups.map(({ words, members, plays }) =>
      plays ? button(words, () => this.play(members[0].command)) : button(`${words}…`, () => this.open([...path, words])));
    if (path.length > 0) {
      const back = button(`‹ ${path.join(": ")}`, () => this.open(path.slice(0, -1)));
      back.classList.add("back");
      back.prepend(make("span", "unseen", "Back from "));
      buttons.unshift(back);
    }
    const focused = this.element.contains(document.activeElement);
    this.element.replaceChildren(...buttons);
    this.element.scrollTop = 0;
    if (focused) (buttons[0] ?? document.getElementById("command"))?.focus();
  }
}

/** @param {string} words @param {() => void} action */
function button(words, action) {
  const element = make("button", "quiet", words);
  element.addEventListener("click", action);
  return element;
}
