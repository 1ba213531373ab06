// What the browser remembers. It may be forbidden to, and then it remembers until a reload.

/** @type {Map<string, Record<string, string>>} */
const held = new Map();

/** Tables behind one proxy differ only in their paths. @param {string} name */
const keyFor = (name) => `oneonta ${location.pathname} ${name}`;

/**
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function recall(name) {
  try {
    if (!held.has(name)) {
      const stored = Object.entries(JSON.parse(localStorage.getItem(keyFor(name)) ?? "{}"));
      held.set(name, Object.fromEntries(stored.filter(([, value]) => typeof value === "string")));
    }
  } catch {
    held.set(name, {});
  }
  return held.get(name) ?? {};
}

/**
 * @param {string} name
 * @param {Record<string, string>} values
 */
export function remember(name, values) {
  if (JSON.stringify(values) === JSON.stringify(held.get(name))) return;
  held.set(name, values);
  try {
    localStorage.setItem(keyFor(name), JSON.stringify(values));
  } catch {
    // It is still held.
  }
}

/** @param {string} name */
export function isOn(name) {
  return (recall("switches")[name] ?? (name === "sound" ? "on" : "")) === "on";
}

/** @param {string} name */
export function flip(name) {
  remember("switches", { ...recall("switches"), [name]: isOn(name) ? "off" : "on" });
}
