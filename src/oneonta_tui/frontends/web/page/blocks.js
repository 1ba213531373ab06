// Turns a screen's description into elements. What each does when tapped is in its data attributes.

/** @import * as S from "./screen.js" */

import { drawCards, drawRing } from "./cards.js";
import { make } from "./dom.js";
import { isOn } from "./memory.js";

const LONGEST_BESIDE_LABEL = 13;

/**
 * @param {S.Button} button
 * @param {S.Pick} [pick]
 */
export function drawButton({ id, label, look = "", note, confirm, badge }, pick) {
  const pressed = confirm ? String(id === pick?.id) : look === "chosen" && "true";
  return make(
    `button.button.${look}`,
    { "data-id": id, "data-key": id, "data-confirm": confirm, "aria-pressed": pressed },
    label,
    note && make("small", {}, note),
    badge && make("span.badge", { "aria-label": `${badge} new` }, String(badge)),
  );
}

/**
 * @param {S.Block} block
 * @param {S.Pick} [pick]
 * @returns {HTMLElement}
 */
export function drawBlock(block, pick) {
  switch (block.type) {
    case "heading":
      return make("h3", {}, block.text);
    case "text":
      return make("p", {}, ...block.phrases.map(([text, tone]) => make(`span.${tone}`, {}, text)));
    case "items":
      return make(`ul.items.${block.is_log ? "log" : ""}`, {}, ...block.items.map(drawItem));
    case "grid":
      return drawGrid(block);
    case "form":
      return drawForm(block);
    case "choices":
      return make(
        `div.choices.${block.is_menu ? "menu" : ""}`,
        {},
        ...block.buttons.map((button) => drawButton(button, pick)),
      );
    case "cards":
      return drawCards(block, pick);
    case "share":
      return drawShare(block);
    case "switch":
      return make(
        "button.switch",
        { role: "switch", "aria-checked": String(isOn(block.name)), "data-switch": block.name },
        block.label,
      );
    case "felt":
      return drawFelt(block, pick);
  }
}

/** @param {S.Item} item */
function drawItem({ text, note, face, buttons = [] }) {
  return make(
    "li",
    {},
    face && make("img.face", { src: face, alt: "" }),
    make("div", {}, make("b", { dir: "auto" }, text), note && make("span", { dir: "auto" }, note)),
    ...buttons.map((button) => drawButton(button)),
  );
}

/** @param {S.Grid} grid */
function drawGrid({ head, rows, foot }) {
  /** @param {string} cell @param {number} at */
  const drawCell = (cell, at) => {
    const [first, ...more] = cell.split("\n");
    const small = more.map((line) => make("small", {}, line));
    return make(at ? "td" : "th", { scope: !at && "row" }, first, ...small);
  };
  /** @param {string[]} row */
  const drawRow = (row) => make("tr", {}, ...row.map(drawCell));
  const heads = head.map((cell) => make("th", { scope: "col" }, cell));
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...rows.map(drawRow)),
    foot?.length ? make("tfoot", {}, drawRow(foot)) : null,
  );
  return make("div.grid", { tabindex: 0 }, table);
}

/** @param {S.Fields} form */
function drawForm({ id, fields, submit }) {
  return make(
    `form.${submit && fields.length === 1 ? "brief" : ""}`,
    { "data-form": id, "data-key": id, "data-at-once": !submit, autocomplete: "off" },
    ...fields.map(drawField),
    submit && make("button.button.main", { type: "submit" }, submit),
  );
}

/** @param {S.Field} field */
function drawField({ name, label, value = "", options = [], pictures = [], ...field }) {
  if (pictures.length) {
    const choices = options.map((option, at) =>
      make(
        "label",
        {},
        make("input.unseen", { type: "radio", name, value: option, checked: option === value }),
        make("img.face", { src: pictures[at], alt: option }),
      ),
    );
    return make("fieldset.pictures", {}, make("legend", {}, label), ...choices);
  }
  const listed = options.map((each) =>
    make("option", { value: each, selected: each === value }, each),
  );
  const control = options.length
    ? make("select", { name }, ...listed)
    : make("input", {
        name,
        value,
        dir: "auto",
        maxlength: field.longest ?? 100,
        autocapitalize: field.is_code && "characters",
        spellcheck: field.is_code && "false",
      });
  const help = field.help && make("small", {}, field.help);
  const isWide = options.some((each) => each.length > LONGEST_BESIDE_LABEL);
  const about = { "data-key": name, "data-wide": isWide };
  return make("label.field", about, make("span", {}, label), control, help);
}

/** @param {S.Share} share */
function drawShare({ label, text, is_link }) {
  const whole = is_link ? new URL(text, location.href).href : text;
  // A long link breaks before its code, and not inside it.
  const parts = whole.split(/(?=#)/).flatMap((part) => [part, make("wbr")]);
  return make(
    "section.share",
    { "aria-label": label },
    make("div", {}, make("small", {}, label), make("samp", {}, ...parts)),
    make("button.button", { "data-share": true }, "share" in navigator ? "Share" : "Copy"),
  );
}

/**
 * @param {S.Felt} felt
 * @param {S.Pick} [pick]
 */
function drawFelt({ facts, seats, middle, status, panel, hands }, pick) {
  const ask = pick
    ? make("button.button.main.confirm", { "data-id": pick.id, "data-key": pick.id }, pick.confirm)
    : make("p.status", {}, status);
  return make(
    "div.felt",
    { "data-key": "felt" },
    make("p.facts", {}, ...facts.map((fact) => make("span", {}, fact))),
    drawRing(seats, middle),
    make("div.prompt", { "data-key": "prompt" }, ask),
    make("div.panel", { "data-key": "panel" }, ...panel.map((block) => drawBlock(block, pick))),
    make("div.hands", { "data-key": "hands" }, ...hands.map((hand) => drawCards(hand, pick))),
  );
}
