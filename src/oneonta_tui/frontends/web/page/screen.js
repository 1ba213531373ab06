// What the server sends. screen.py says what each field means; one at its default is left out.

/**
 * @typedef {{id: string, label: string, look?: string, note?: string, confirm?: string,
 *   badge?: number}} Button
 * @typedef {{rank: string, suit: string, ink: string, name: string, art?: string, id?: string,
 *   confirm?: string, why_not?: string, is_trump?: boolean, is_marked?: boolean,
 *   caption?: string}} Card
 * @typedef {{text: string, note?: string, face?: string, buttons?: Button[]}} Item
 * @typedef {{name: string, label: string, value?: string, options?: string[],
 *   pictures?: string[], help?: string, longest?: number, is_code?: boolean}} Field
 * @typedef {{name: string, face: string, facts: string[], said?: string, badge?: string,
 *   played?: Card, is_to_move?: boolean, is_out?: boolean, note?: string}} SeatPlate
 *
 * @typedef {{type: "heading", text: string}} Heading
 * @typedef {{type: "text", phrases: [string, string][]}} Text
 * @typedef {{type: "items", items: Item[], is_log?: boolean}} Items
 * @typedef {{type: "grid", head: string[], rows: string[][], foot?: string[]}} Grid
 * @typedef {{type: "form", id: string, fields: Field[], submit?: string}} Fields
 * @typedef {{type: "choices", buttons: Button[], is_menu?: boolean}} Choices
 * @typedef {{type: "cards", label: string, cards: Card[], is_small?: boolean,
 *   backs?: number, is_fan?: boolean}} CardRow
 * @typedef {{type: "share", label: string, text: string, is_link?: boolean}} Share
 * @typedef {{type: "switch", name: string, label: string}} Switch
 * @typedef {{type: "felt", facts: string[], seats: SeatPlate[], middle: Card | null, status: string,
 *   panel: Block[], hands: CardRow[]}} Felt
 * @typedef {Heading | Text | Items | Grid | Fields | Choices | CardRow | Share | Switch | Felt} Block
 *
 * @typedef {{title: string, blocks: Block[], close: Button}} Overlay
 * @typedef {{title: string, blocks: Block[], subtitle?: string, bar?: Button[], trouble?: string,
 *   turn?: string, code?: string, is_final?: boolean, sheet?: Overlay, notice?: [number, string],
 *   spoken?: [number, string][], keep?: Record<string, string>}} WebPage
 *
 * @typedef {{id: string, confirm: string}} Pick What has been tapped once.
 */

export {};
