/** @import { Line, Message, Refusal, Transcript, Turn, View } from "./messages.js" */
import { Connection } from "./connection.js";
import { byId, keepFocus, make } from "./dom.js";
import { saveDraft } from "./drafts.js";
import { CommandInput } from "./input.js";
import { Interlude } from "./interlude.js";
import { Panel } from "./panel.js";
import { Thinking } from "./thinking.js";
import { TranscriptView } from "./transcript.js";
import { Tray } from "./tray.js";

const game = byId("game", HTMLElement);
const form = byId("command-form", HTMLFormElement);
const field = byId("command", HTMLInputElement);
const notice = byId("notice", HTMLElement);
const shift = byId("shift", HTMLDialogElement);
const toggle = byId("panel-toggle", HTMLButtonElement);
const earlier = document.getElementById("earlier");

const input = new CommandInput(field, earlier !== null);
const transcript = new TranscriptView(byId("transcript", HTMLElement), byId("more", HTMLElement));
const thinking = new Thinking(transcript.log, byId("thinking", HTMLElement), Number(game.dataset.leastReply));
const panel = new Panel();
const things = document.getElementById("things");
const tray = things && new Tray(things, (text) => send({ text, aid: "tappable_things" }));
// Where everything can be tapped, a phone's keyboard stays down until it is asked for.
const tapping = tray !== null && matchMedia("(pointer: coarse)").matches;
const interlude = new Interlude(byId("playing", HTMLElement), () => {
  input.save(); // the answers have moved the participant on, and the draft with them
  if (interlude.asking) showPanel(false);
  if (interlude.asking || !tapping) focusNext();
});
/** The latest turn whose instruction has been put up to be acknowledged. */
let announced = -1;
const thisPage = `?page=${game.dataset.page}`; // so that reconnecting never takes the game from a newer page
const paths = { socket: game.dataset.socket + thisPage, http: game.dataset.http + thisPage };
const longestWait = Number(game.dataset.longestWait);
const connection = new Connection(paths, longestWait, receive, showLink);
if (longestWait > 0) thinking.start(); // a manager may be setting the stage

/** @param {"online" | "reconnecting" | "closed"} state */
function showLink(state) {
  const link = byId("link", HTMLElement);
  if (link.dataset.state === state) return;
  link.dataset.state = state;
  if (state !== "online") thinking.stop(); // it is the network that they are waiting for
  link.replaceChildren(make("span", "", { online: "Connected", reconnecting: "Reconnecting…", closed: "Disconnected" }[state]));
}

/** The focus is never put on an answer, where keys meant for the next command would choose one. */
function focusNext() {
  (interlude.asking ? interlude.element : field).focus({ preventScroll: interlude.asking });
}

/** @param {{text: string, aid: string}} [tap] */
function send(tap) {
  if (shift.open || interlude.holdsPlay || !(tap?.text ?? field.value).trim()) return;
  if (input.waiting || transcript.seq < 0) {
    notice.textContent = "One moment: still waiting for the game. What you typed is kept.";
    return;
  }
  notice.textContent = "";
  const line = input.take(transcript.seq + 1, tap);
  dispatch(line);
  transcript.reveal();
}

/** @param {Line} line */
function dispatch(line) {
  transcript.wait(line.text);
  if (connection.mode !== "down") thinking.start();
  connection.send(line);
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "transcript") catchUp(message);
  else if (message.type === "error") refused(message);
  else if (message.type === "turn" && message.seq === transcript.seq + 1) {
    thinking.stop();
    show(message, input.waiting?.text);
    input.settle(restFor(message, message.view));
    arrive(message, message.view, message.question_due);
  }
}

/**
 * What a turn hands back to the input. The next step of a walk is not put there if it has a button.
 * @param {Turn | undefined} turn @param {View | undefined} view
 */
function restFor(turn, view) {
  return view?.onward && turn?.rest === `go to ${view.onward}` ? undefined : turn?.rest;
}

/** @param {Transcript} message */
function catchUp(message) {
  thinking.stop();
  const restored = message.seq < transcript.seq; // from a backup
  if (restored || String(message.block) !== game.dataset.block) {
    location.reload();
    return;
  }
  for (const turn of message.turns) show(turn, turn.command);
  const line = input.waiting;
  const stored = line && message.turns.find((turn) => turn.seq === line.seq);
  if (line && line.seq === message.seq + 1 && !message.done && !message.question_due) {
    dispatch(line);
  } else if (stored?.command === line?.text || /\[id\]|\uFFFD/.test(stored?.command ?? "")) { // or as the server cleaned it
    input.settle(restFor(stored, message.view));
  } else {
    input.restore();
  }
  arrive(message.turns[message.turns.length - 1], message.view, message.question_due);
}

/** @param {Turn} turn @param {string | undefined} command */
function show(turn, command) {
  if (turn.seq <= transcript.seq) return;
  transcript.add(turn, command);
  if (command && input.history.at(-1) !== command) input.history.push(command);
  for (const place of turn.prompt ? document.querySelectorAll("[data-prompt]") : []) place.textContent = turn.prompt ?? "";
}

/**
 * Brings the page up to the latest turn.
 * @param {Turn} turn @param {View | undefined} view @param {boolean | undefined} questionDue
 */
function arrive(turn, view, questionDue) {
  const begun = turn.seq > transcript.opening;
  game.classList.toggle("begun", begun);
  notice.textContent = turn.rest && field.value === turn.rest ? "One command a turn. Send the rest, or type over it." : "";
  if (view) {
    const left = turn.done ? 0 : view.turns_left;
    byId("turns-left", HTMLElement).textContent = `${left} ${left === 1 ? "turn" : "turns"} left`;
    if (panel.play && view.play !== panel.play) notice.textContent = `That game is over, and game ${view.play} has begun.`;
    const betweenBlocks = turn.done && !view.map && !view.quests && !view.inventory; // and the view is empty
    if (!betweenBlocks) panel.show(view);
    showTaps(view);
  }
  if (turn.done) stop("finish");
  else if (turn.prompt && begun) announce(turn);
  if (questionDue) interlude.open();
  transcript.reveal();
}

/** Each new instruction is acknowledged, once. @param {Turn} turn */
function announce(turn) {
  if (turn.seq === announced) return;
  announced = turn.seq;
  shift.returnValue = "";
  if (!shift.open) shift.showModal();
}

/** @param {View} view */
function showTaps(view) {
  for (const button of document.querySelectorAll("#exits button")) {
    if (!(button instanceof HTMLButtonElement)) continue;
    if (button.id === "onward") {
      button.value = view.onward ? `to ${view.onward}` : "";
      button.textContent = `Walk on ${button.value}`;
    }
    const open = button.id === "onward" ? Boolean(view.onward) : view.exits?.includes(button.value) ?? false;
    if (!open && document.activeElement === button) field.focus();
    button.disabled = !open;
  }
  tray?.show(view);
  field.list?.replaceChildren(...(view.completions ?? []).map((text) => new Option(text)));
}

/** @param {Refusal} error */
function refused(error) {
  thinking.stop();
  transcript.wait(undefined);
  input.restore();
  if (error.code === "replaced") {
    stop("replaced");
    showLink("closed");
  } else if (error.code === "not_playing" || error.code === "finished") {
    location.reload();
  } else if (error.code === "question_due") {
    interlude.open();
  } else {
    notice.textContent = error.message;
  }
}

/** Puts a last word where the controls were. @param {"finish" | "replaced"} id */
function stop(id) {
  connection.close();
  shift.close();
  interlude.close();
  if (id === "finish") saveDraft("line", undefined);
  byId("playing", HTMLElement).hidden = true;
  const words = byId(id, HTMLElement);
  words.hidden = false;
  words.focus();
}

/** iOS lays the keyboard over the page instead of shrinking it, so the game follows the visual viewport. */
function fitViewport() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  game.style.setProperty("--visible", `${visualViewport.height}px`);
  game.style.setProperty("--top", `${visualViewport.offsetTop}px`);
  game.classList.toggle("cramped", visualViewport.height < 480);
}

/** @param {boolean} open */
function showPanel(open) {
  game.classList.toggle("panel-open", open);
  toggle.setAttribute("aria-expanded", String(open));
  toggle.textContent = open ? "Back to game" : "Guide";
  if (open) input.aids.add("panel");
  else if (!tapping) focusNext();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
  field.focus();
});
document.getElementById("exits")?.addEventListener("click", ({ target }) => {
  const exit = target instanceof Element && target.closest("button"); // a translator wraps its words in an element
  if (exit && !exit.disabled) send({ text: `go ${exit.value}`, aid: "tappable_exits" });
});
// Someone who has clicked in the story, and then types, means a command.
transcript.log.addEventListener("keydown", (event) => {
  if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) field.focus();
});
earlier?.addEventListener("click", () => input.recall(1));
document.querySelectorAll(".taps, .command-line button").forEach((control) => control instanceof HTMLElement && keepFocus(control));
toggle.addEventListener("click", () => showPanel(!game.classList.contains("panel-open")));

// Only the button acknowledges the shift: not Escape, and not an Enter meant for the next command.
byId("acknowledge", HTMLButtonElement).addEventListener("click", () => {
  shift.close("acknowledged");
  focusNext();
});
shift.addEventListener("cancel", (event) => event.preventDefault());
shift.addEventListener("close", () => shift.returnValue || connection.mode === "closed" || shift.showModal());

if (tapping) {
  field.autofocus = false;
  field.blur();
}
if (interlude.asking) focusNext();
visualViewport?.addEventListener("resize", fitViewport);
visualViewport?.addEventListener("scroll", fitViewport);
fitViewport();
