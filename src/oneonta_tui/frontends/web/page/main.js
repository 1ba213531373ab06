// Draws what the server describes, and sends back what is chosen. It knows no game.

/** @import {Pick, WebPage} from "./screen.js" */

import { drawBlock, drawButton } from "./blocks.js";
import { allowSound, chime } from "./chime.js";
import { byId, make, morph } from "./dom.js";
import { Link } from "./link.js";
import { flip, isOn, recall, remember } from "./memory.js";

// A second touch this soon and this near was not meant.
const BOUNCE_MS = 350;
const BOUNCE_PIXELS = 30;
const NOTICE_MS = 5000;
const LINES_SPOKEN = 8;
const TRIES_BEFORE_ADVICE = 8;

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {WebPage} */
let screen = { title: "Oneonta", blocks: [] };
/** @type {Pick | undefined} */
let pick;
let linkTrouble = "";
let lastSpoken = 0;
let noticeTimer = 0;
let touched = { at: -Infinity, x: 0, y: 0 };
let usesKeys = false;

const link = new Link(() => ({ code: codeInAddress(), kept: recall("kept") }), hear, lose);

function codeInAddress() {
  return location.hash.slice(1, 100);
}

/**
 * @param {WebPage} fresh
 * @param {boolean} isFirst
 */
function hear(fresh, isFirst) {
  const before = screen;
  screen = fresh;
  linkTrouble = "";
  if (isFirst) lastSpoken = 0;
  if (fresh.turn !== before.turn || !JSON.stringify(fresh).includes(JSON.stringify(pick?.id))) {
    pick = undefined;
  }
  remember("kept", fresh.keep ?? {});
  if (fresh.code && fresh.code !== codeInAddress())
    history.replaceState(null, "", `#${fresh.code}`);
  draw();
  if (fresh.notice && (isFirst || fresh.notice[0] !== before.notice?.[0])) tell(fresh.notice[1]);
  speak(fresh.spoken ?? []);
  if (fresh.turn && fresh.turn !== before.turn) chime();
}

/** @param {number} tries */
function lose(tries) {
  if (screen.is_final) return false;
  linkTrouble =
    tries < TRIES_BEFORE_ADVICE
      ? "The link is down. Coming back by itself…"
      : "Still trying. Check your Wi-Fi. If the host has closed the table, ask for a new link.";
  pick = undefined;
  tell("");
  draw();
  return true;
}

function draw() {
  const { title, subtitle, blocks, bar = [], turn } = screen;
  const trouble = linkTrouble || screen.trouble || "";
  document.title = turn ? `● ${title}` : title;
  document.body.toggleAttribute("data-four-colours", isOn("four-colours"));
  document.body.toggleAttribute("data-turn", Boolean(turn));
  document.body.toggleAttribute("data-adrift", Boolean(linkTrouble));
  if (byId("trouble").textContent !== trouble) byId("trouble").textContent = trouble;
  morph(byId("screen"), [
    make("header", {}, make("h1", {}, title), subtitle && make("p", {}, subtitle)),
    make("main", {}, ...blocks.map((block) => drawBlock(block, pick))),
    make("nav", { hidden: !bar.length }, ...bar.map((button) => drawButton(button))),
  ]);
  drawSheet();
  if (usesKeys && document.activeElement === document.body) {
    const first =
      document.querySelector(".panel .main") ?? document.querySelector(".felt [data-id]");
    if (first instanceof HTMLElement) first.focus();
  }
}

function drawSheet() {
  const sheet = linkTrouble ? undefined : screen.sheet;
  const lastLine = dialog.querySelector(".log")?.textContent;
  // All else is inert while a dialog is open, even to a screen reader.
  const holder = sheet ? dialog : document.body;
  if (byId("voice").parentNode !== holder) holder.append(byId("voice"));
  if (!sheet) {
    dialog.close();
    return byId("sheet-page").replaceChildren();
  }
  const title = make("h2", { id: "sheet-title" }, sheet.title);
  const body = sheet.blocks.map((block) => drawBlock(block));
  morph(byId("sheet-page"), [
    make("header", {}, title, drawButton(sheet.close)),
    make("div.body", { "data-key": sheet.title }, ...body),
  ]);
  if (!dialog.open) dialog.showModal();
  const log = dialog.querySelector(".log");
  if (log && log.textContent !== lastLine) log.scrollTop = log.scrollHeight;
}

/** @param {string} words */
function tell(words) {
  byId("notice").textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/** @param {[number, string][]} lines */
function speak(lines) {
  const log = byId("spoken");
  for (const [number, words] of lines) {
    if (number > lastSpoken) log.append(make("p", {}, words));
    lastSpoken = Math.max(number, lastSpoken);
  }
  while (log.childElementCount > LINES_SPOKEN) log.firstElementChild?.remove();
}

/**
 * @param {string} id
 * @param {Record<string, FormDataEntryValue>} values
 */
function send(id, values = {}) {
  const hasGone = link.send({ type: "tap", id, values });
  if (!hasGone) link.call();
  return hasGone;
}

/**
 * A move takes two touches, and a thumb that bounces has made only one.
 * @param {HTMLElement} element
 * @param {MouseEvent} event
 */
function choose(element, event) {
  const { id = "", confirm } = element.dataset;
  const isKey = event.detail === 0;
  const isNear = Math.hypot(event.clientX - touched.x, event.clientY - touched.y) < BOUNCE_PIXELS;
  const isBounce = !isKey && isNear && event.timeStamp - touched.at < BOUNCE_MS;
  touched = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  if (isBounce && element.closest(".felt") && (!confirm || pick?.id === id)) return;
  if (confirm && pick?.id !== id) {
    pick = { id, confirm };
    tell("");
  } else {
    pick = undefined;
    send(id);
  }
  draw();
}

/** @param {Element} element */
async function share(element) {
  const sample = element.parentElement?.querySelector("samp");
  if (!sample) return;
  if ("share" in navigator)
    return navigator.share({ text: sample.textContent ?? "" }).catch(() => {});
  // The newer way to copy is only for HTTPS.
  getSelection()?.selectAllChildren(sample);
  tell(document.execCommand("copy") ? "Copied." : "It is selected: copy it from there.");
}

/** @param {HTMLFormElement} form */
function submit(form) {
  const hasGone = send(form.dataset.form ?? "", Object.fromEntries(new FormData(form)));
  if (hasGone && form.matches(".brief")) form.reset();
}

addEventListener("click", (event) => {
  allowSound();
  const element = event.target instanceof Element ? event.target.closest("button") : null;
  if (element?.dataset.id) return choose(element, event);
  if (element?.dataset.whyNot) tell(element.dataset.whyNot);
  if (element?.dataset.switch) flip(element.dataset.switch);
  if (element?.hasAttribute("data-share")) share(element);
  if (event.target === dialog && screen.sheet) send(screen.sheet.close.id);
  if (pick || element?.dataset.switch) {
    pick = undefined;
    draw();
  }
});

addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) submit(event.target);
});

addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (form?.hasAttribute("data-at-once")) submit(form);
});

addEventListener("pointerdown", () => {
  usesKeys = false;
});

addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  usesKeys ||= !isTyping;
  if (event.repeat && !isTyping && ["Enter", " "].includes(event.key)) event.preventDefault();
  if (event.key === "Escape" && pick) {
    pick = undefined;
    draw();
  } else if (step && !isTyping && !dialog.open && !event.altKey) {
    const stops = [...document.querySelectorAll("main [data-id]:not(.confirm)")];
    const at = document.activeElement ? stops.indexOf(document.activeElement) : -1;
    const next = stops.at((at + step) % stops.length);
    if (next instanceof HTMLElement) next.focus();
  }
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  if (screen.sheet) send(screen.sheet.close.id);
});

addEventListener("hashchange", () => link.call());

link.call();
