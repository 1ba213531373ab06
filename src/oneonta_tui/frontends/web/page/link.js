// The WebSocket, which is opened again whenever it is lost.

/** @import {WebPage} from "./screen.js" */

const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_PAUSE_MS = 3000;

export class Link {
  /**
   * @param {() => object} hello
   * @param {(screen: WebPage, isFirst: boolean) => void} heard
   * @param {(tries: number) => boolean} lost Returns whether to call again.
   */
  constructor(hello, heard, lost) {
    this.hello = hello;
    this.heard = heard;
    this.lost = lost;
    this.tries = 0;
    this.timer = 0;
    this.isWanted = true;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    // A phone that wakes may hold a socket whose other end is long gone.
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  call() {
    this.hangUp();
    this.isWanted = true;
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    let isFirst = true;
    this.socket = socket;
    this.after(PATIENCE_MS, this.lose);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.hello() }));
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => {
      this.tries = 0;
      this.after(PING_MS, this.check);
      const screen = JSON.parse(data);
      if (!screen) return;
      this.heard(screen, isFirst);
      isFirst = false;
    };
  }

  /** @param {object} message Returns whether it went. */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  check() {
    if (this.send({ type: "ping" })) this.after(PATIENCE_MS, this.lose);
    else if (this.isWanted && !this.socket) this.call();
  }

  lose() {
    this.hangUp();
    this.isWanted = this.lost(++this.tries);
    if (this.isWanted) this.after(Math.min(250 * this.tries, LONGEST_PAUSE_MS), this.call);
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  /**
   * @param {number} ms
   * @param {() => void} step
   */
  after(ms, step) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => step.call(this), ms);
  }
}
