// Builds elements, and changes the page in place. Text only ever becomes a text node.

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/**
 * @param {string} name A tag, and then classes: `p.quiet`.
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {...Child} children
 */
export function make(name, attributes = {}, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ").trim();
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(key, value === true ? "" : String(value));
    }
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof HTMLElement ? `${node.nodeName} ${node.dataset.key ?? ""}` : "";
}

/**
 * Keeps each element that is still wanted, and so the focus, the scrolling and what was typed.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function morph(parent, wanted) {
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const at = spare.findIndex((old) => keyOf(old) === keyOf(node));
    const [old] = at < 0 ? [] : spare.splice(at, 1);
    return old ? update(old, node) : node;
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    const choice = fresh instanceof HTMLSelectElement && fresh.value;
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    morph(old, [...fresh.childNodes]);
    // The server may have refused what was chosen.
    if (old instanceof HTMLSelectElement && choice && old.value !== choice) old.value = choice;
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}
