/** @import { Room, View } from "./messages.js" */
import { make } from "./dom.js";

const CELL = 30;
/** @type {Record<string, [number, number]>} as the game lays out its rooms */
const STEPS = {
  north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0], up: [1, -1], down: [-1, 1], in: [1, 1], out: [-1, -1],
};

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** The map, the quests and the inventory. A study may leave any of them off the page. */
export class Panel {
  constructor() {
    /** @type {Map<string, Room>} */
    this.rooms = new Map();
    /** @type {number | undefined} */
    this.play = undefined;
  }

  /** @param {View} view */
  show(view) {
    if (view.play !== this.play) this.rooms.clear();
    this.play = view.play;
    for (const room of view.map ?? []) this.rooms.set(room.id, room);
    this.drawMap(view.room);
    const quests = (view.quests ?? []).map((q) => make("li", "", make("b", "", q.done ? `${q.title} (done). ` : `${q.title}. `), q.goal));
    document.getElementById("quests")?.replaceChildren(...(quests.length ? quests : [make("li", "", "None yet.")]));
    const carried = view.inventory?.join(", ") ?? "nothing";
    document.getElementById("inventory")?.replaceChildren(`You carry ${carried}.`, view.score ? ` You have ${view.score}.` : "");
  }

  /** @param {string} hereID */
  drawMap(hereID) {
    const svg = document.getElementById("map");
    const here = this.rooms.get(hereID);
    if (!svg || !here) return;
    const rooms = [...this.rooms.values()];
    const ways = rooms.flatMap((room) => room.exits.map((exit) => {
      const [dx, dy] = STEPS[exit.direction];
      const to = this.rooms.get(exit.to) ?? { x: room.x + dx * 0.6, y: room.y + dy * 0.6 }; // a stub, until it is taken
      return shape("line", { x1: room.x * CELL, y1: room.y * CELL, x2: to.x * CELL, y2: to.y * CELL });
    }));
    const boxes = rooms.map((room) => {
      const box = shape("rect", { x: room.x * CELL - 9, y: room.y * CELL - 9, width: 18, height: 18, rx: 4, class: room === here ? "here" : "" });
      box.appendChild(shape("title", {})).append(room.name);
      return box;
    });
    /** @param {number[]} cells */
    const span = (cells) => {
      const [low, high] = [Math.min(...cells), Math.max(...cells)];
      const size = Math.max(high - low + 1.6, 4) * CELL;
      return [((low + high) * CELL - size) / 2, size];
    };
    const [[x, width], [y, height]] = [span(rooms.map((r) => r.x)), span(rooms.map((r) => r.y))];
    svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    svg.replaceChildren(...ways, ...boxes);
    const untried = here.exits.filter((exit) => !this.rooms.has(exit.to)).map((exit) => exit.direction);
    document.getElementById("whereabouts")?.replaceChildren(
      "You are at ", make("b", "", here.name), untried.length ? `. Not yet explored: ${untried.join(", ")}.` : ".");
  }
}
