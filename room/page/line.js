// The socket to the room, which comes back by itself, and the key that it comes back with.

import { language } from "./words.js";

/** @typedef {{ code: string, token: string, badge: string }} Key */

const LONGEST_WAIT_FOR_A_REPLY = 6000;
const LATE = 1500;
const BETWEEN_CHECKS = 15000;

/** A tab goes by its own key first, so that two tabs can be two pupils. */
export class KeyRing {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {Key | undefined} */
  read() {
    try {
      const stored = sessionStorage.getItem(this.name) ?? localStorage.getItem(this.name);
      return JSON.parse(stored ?? "");
    } catch {
      return undefined;
    }
  }

  /** @param {Key} [key] with none, the key is forgotten */
  write(key) {
    try {
      const mine = sessionStorage.getItem(this.name);
      for (const storage of [sessionStorage, localStorage]) {
        if (key) storage.setItem(this.name, JSON.stringify(key));
        else if (!mine || storage.getItem(this.name) === mine) storage.removeItem(this.name);
      }
    } catch {
      // Without storage a page still rejoins, as long as it is not reloaded.
    }
  }
}

/**
 * @template {import("./types").Told} Message
 * @typedef {object} Listener
 * @property {(told: Message) => void} hear
 * @property {(why: string | undefined) => void} turnedAway with no reason, there is no such room
 * @property {(isCutOff: boolean) => void} cutOff
 */

/** @template {import("./types").Told} Message */
export class Line {
  /** @type {WebSocket | undefined} */
  socket;
  /** What has been sent and not yet answered. @type {("greeting" | "command" | "check")[]} */
  awaited = [];
  isIn = false;
  isEnded = false;
  failures = 0;
  timer = 0;
  /** For saying that a reply is late, well before giving up on it. */
  lateness = 0;

  /**
   * @param {{ code: string, greeting: string, badge?: string }} way
   * @param {KeyRing} keys
   * @param {Listener<Message>} listener
   */
  constructor(way, keys, listener) {
    this.way = way;
    this.keys = keys;
    this.listener = listener;
    this.connect();
  }

  connect() {
    this.hangUp();
    if (this.isEnded) return;
    const { code, greeting, badge } = this.way;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const query = `${badge ?? ""}&language=${language()}`;
    const socket = new WebSocket(`${scheme}://${location.host}/ws/${code}?${query}`);
    socket.onopen = () => socket.send(greeting);
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.awaited = ["greeting"];
    this.watch();
  }

  /** Lets the room know at once that this device is away. `connect` comes back. */
  hangUp() {
    clearTimeout(this.timer);
    clearTimeout(this.lateness);
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.isIn = false;
  }

  end() {
    this.isEnded = true;
    this.hangUp();
    this.listener.cutOff(false);
  }

  /** A lost Wi-Fi does not close a socket, so a silence has to be noticed. */
  watch() {
    clearTimeout(this.timer);
    this.timer =
      this.awaited.length > 0
        ? setTimeout(() => this.retry(), LONGEST_WAIT_FOR_A_REPLY)
        : setTimeout(() => this.send("look", "check"), BETWEEN_CHECKS);
  }

  async retry() {
    const wasIn = this.isIn;
    this.hangUp();
    this.failures += 1;
    // The waits differ, so that a class does not come back all at the same moment.
    const wait = Math.min(250 * this.failures, 2500) * (0.5 + Math.random());
    this.timer = setTimeout(() => this.connect(), wait);
    if (!wasIn && (await this.isCodeWrong())) {
      if (this.isEnded) return;
      this.end();
      this.listener.turnedAway(undefined);
    } else if (!this.isEnded && !this.isIn) {
      this.listener.cutOff(true);
    }
  }

  /** A browser does not say why a socket was refused, but it does for a page. */
  async isCodeWrong() {
    const asking = { method: "HEAD", signal: AbortSignal.timeout(3000) };
    const answer = await fetch(`/${this.way.code}`, asking).catch(() => undefined);
    return answer?.status === 404;
  }

  /** @param {Message} told */
  receive(told) {
    const answered = told.pushed ? undefined : this.awaited.shift();
    if (!told.pushed) this.watch();
    if (answered === "command") {
      clearTimeout(this.lateness);
      this.listener.cutOff(false);
    }
    if (answered === "greeting") {
      const { token, badge } = told;
      if (!token || !badge) {
        this.end();
        return this.listener.turnedAway(told.error);
      }
      this.way = { code: this.way.code, greeting: `rejoin ${token}`, badge };
      this.keys.write({ code: this.way.code, token, badge });
      this.isIn = true;
      this.failures = 0;
      this.listener.cutOff(false);
    }
    if (told.farewell) this.end();
    if (told.farewell && told.farewell !== "replaced") this.keys.write();
    if (answered !== "check") this.listener.hear(told);
  }

  get isAwaitingReply() {
    return this.awaited.includes("command");
  }

  /**
   * No command is sent twice. If a reply is lost, the rejoining shows whether the move was made.
   * @param {string} command
   * @param {"command" | "check"} [purpose]
   */
  send(command, purpose = "command") {
    if (!this.isIn) return;
    this.socket?.send(command);
    if (purpose === "command" && !this.isAwaitingReply) {
      this.lateness = setTimeout(() => this.listener.cutOff(true), LATE);
    }
    if (this.awaited.push(purpose) === 1) this.watch();
  }
}
