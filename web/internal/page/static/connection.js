/** @import { Line, Message } from "./messages.js" */

const PATIENCE_MS = 6000; // for any answer, beyond what the server may take over it
const HEARTBEAT_MS = 15000;
const LONGEST_WAIT_MS = 8000;

/**
 * A line to the server that mends itself. It prefers a socket, and falls back on plain HTTP where sockets are
 * blocked. Every (re)connection begins with a transcript, from which the page learns what was stored.
 */
export class Connection {
  /**
   * @param {{socket: string, http: string}} paths
   * @param {number} longestWaitMs that the server may take over a line, in this study
   * @param {(message: Message) => void} onMessage
   * @param {(state: "online" | "reconnecting") => void} onState
   */
  constructor(paths, longestWaitMs, onMessage, onState) {
    this.paths = paths;
    this.patience = PATIENCE_MS + longestWaitMs;
    this.onMessage = onMessage;
    this.onState = onState;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {"down" | "socket" | "http" | "closed"} */
    this.mode = "down";
    this.failures = 0;
    this.requests = 0; // under way over HTTP; one that arrived after a new socket would replace it
    this.timer = 0;
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.connect();
  }

  /** @param {() => void} action @param {number} ms */
  after(action, ms) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }

  /** A phone that has slept, or changed network, may hold a dead socket. */
  wake() {
    if (this.mode === "socket") this.ping();
    else if (this.mode === "down" && !this.socket && !this.requests) this.connect();
  }

  connect() {
    this.hangUp();
    const address = new URL(this.paths.socket, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    try {
      this.socket = new WebSocket(address);
    } catch {
      this.lost();
      return;
    }
    this.socket.onclose = () => this.lost();
    this.socket.onmessage = (event) => {
      this.after(() => this.ping(), HEARTBEAT_MS);
      this.received("socket", JSON.parse(event.data));
    };
    this.after(() => this.lost(), this.patience);
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** @param {"socket" | "http"} mode @param {Message} message */
  received(mode, message) {
    if (this.mode === "closed") return;
    this.mode = mode;
    // A proxy may let a socket open and then swallow what is sent, so a transcript alone proves little.
    if (message.type !== "transcript") this.failures = 0;
    this.onState("online");
    this.onMessage(message);
  }

  /** A socket that never opened, or keeps failing, is probably blocked: HTTP is tried before the next wait. */
  lost() {
    const tryHTTP = this.mode === "down" || this.failures >= 2;
    this.hangUp();
    this.mode = "down";
    this.onState("reconnecting");
    if (tryHTTP) this.request(undefined);
    else this.retry();
  }

  retry() {
    if (this.mode === "closed") return;
    this.mode = "down";
    this.onState("reconnecting");
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_WAIT_MS);
    this.after(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  ping() {
    this.socket?.send('{"type":"ping"}');
    this.after(() => this.lost(), this.patience);
  }

  /** @param {Line | undefined} line */
  async request(line) {
    const abort = new AbortController();
    const deadline = setTimeout(() => abort.abort(), this.patience + PATIENCE_MS);
    /** @type {Message} */
    let message;
    this.requests++;
    try {
      const post = line && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(line) };
      message = await (await fetch(this.paths.http, { ...post, signal: abort.signal })).json();
      if (!["turn", "transcript", "error"].includes(message.type)) throw new Error("a proxy answered in the server's stead");
      if (!line && message.type === "error" && ["unavailable", "too_fast"].includes(message.code)) throw new Error(message.message);
    } catch {
      if (!this.socket) this.retry();
      return;
    } finally {
      clearTimeout(deadline);
      this.requests--;
    }
    if (!this.socket) this.received("http", message);
  }

  /**
   * Sends a line if the server can be reached. If not, the page sends it again after the next transcript.
   * @param {Line} line
   */
  send(line) {
    if (this.mode === "http") this.request(line);
    if (this.mode !== "socket") return;
    this.socket?.send(JSON.stringify(line));
    this.after(() => this.lost(), this.patience);
  }

  close() {
    this.hangUp();
    this.mode = "closed";
  }
}
