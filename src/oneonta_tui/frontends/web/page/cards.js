// Cards, and the seats around a trick.

/** @import {Card, CardRow, Pick, SeatPlate} from "./screen.js" */

import { make } from "./dom.js";

// By the number of seats: where each is, clockwise from the bottom.
const RINGS = [
  "s",
  "s n",
  "s w e",
  "s w n e",
  "s w nw ne e",
  "s w nw n ne e",
  "s sw w nw ne e se",
  "s sw w nw n ne e se",
];
const MOST_IN_A_ROW = 7;

/**
 * @param {Card} card
 * @param {Pick} [pick]
 */
export function drawCard(card, pick) {
  const isAsked = Boolean(card.id || card.why_not);
  const isPicked = Boolean(card.id) && card.id === pick?.id;
  return make(
    `${isAsked ? "button" : "span"}.card`,
    {
      role: !isAsked && "img",
      "aria-label": card.is_trump ? `${card.name}, trump` : card.name,
      "aria-pressed": Boolean(card.id) && String(isPicked),
      "aria-disabled": Boolean(card.why_not) && "true",
      "data-key": card.name,
      "data-ink": card.ink,
      "data-id": card.id,
      "data-confirm": card.confirm,
      "data-why-not": card.why_not,
      "data-trump": card.is_trump,
      "data-marked": card.is_marked,
    },
    make("span.rank", { "data-letters": String(Math.min(card.rank.length, 3)) }, card.rank),
    // The selector keeps a phone from drawing an emoji.
    make("span.suit", {}, `${card.suit}\ufe0e`),
    card.art
      ? make("img.court", { src: card.art, alt: "", draggable: "false" })
      : make("span.pip", {}, `${card.suit}\ufe0e`),
  );
}

/**
 * @param {Card} card
 * @param {Pick} [pick]
 */
export function drawCaptioned(card, pick) {
  const drawn = drawCard(card, pick);
  if (!card.caption) return drawn;
  return make("figure", {}, drawn, make("figcaption", {}, card.caption));
}

/**
 * @param {CardRow} block
 * @param {Pick} [pick]
 */
export function drawCards({ label, cards, is_small, is_fan, backs = 0 }, pick) {
  if (is_fan) return make("div.fan", { "aria-hidden": "true" }, ...cards.map((c) => drawCard(c)));
  const count = cards.length + backs;
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const faceDown = () => make("span.card.back", { role: "img", "aria-label": "face down" });
  return make(
    `section.cards.${is_small ? "small" : ""}`,
    { "aria-label": label, "data-key": label },
    make("h3", {}, label),
    make(
      "div.row",
      { "data-across": Math.ceil(count / rows), "data-rows": rows },
      ...cards.map((card) => drawCaptioned(card, pick)),
      ...Array.from({ length: backs }, faceDown),
    ),
  );
}

/**
 * @param {SeatPlate[]} seats
 * @param {Card | null} middle
 */
export function drawRing(seats, middle) {
  const places = (RINGS[seats.length - 1] ?? "").split(" ");
  const played = seats.map(({ name, played }, at) => {
    const place = { "data-at": places[at], "data-key": `${at} ${played?.name}` };
    return played && make("div.played", place, make("span.unseen", {}, name), drawCard(played));
  });
  return make(
    "div.ring",
    { "data-seats": seats.length, "data-crowded": seats.length > 4 },
    ...seats.map((seat, at) => drawSeat(seat, places[at])),
    make("div.middle", {}, middle && drawCaptioned(middle), ...played),
  );
}

/**
 * @param {SeatPlate} seat
 * @param {string} [place]
 */
function drawSeat(seat, place) {
  return make(
    "section.seat",
    {
      "aria-label": seat.name,
      "aria-current": seat.is_to_move && "true",
      "data-at": place,
      "data-out": seat.is_out,
    },
    make(
      "div.head",
      {},
      make("img.face", { src: seat.face, alt: "" }),
      seat.badge && make("span.badge", {}, seat.badge),
    ),
    make(
      "div.about",
      {},
      make("b.name", { dir: "auto" }, seat.name),
      seat.said && make("span.said", {}, seat.said),
      seat.note && make("i.note", {}, seat.note),
      make("span.counts", {}, ...seat.facts.map((fact) => make("span", {}, fact))),
    ),
  );
}
