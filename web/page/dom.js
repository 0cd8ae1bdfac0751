// Elements are built from nodes and never from markup, so text always stays text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`no ${type.name} #${id}`);
  return found;
}

export const byId = (/** @type {string} */ id) => typed(id, HTMLElement);
export const input = (/** @type {string} */ id) => typed(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => typed(id, HTMLSelectElement);
export const textarea = (/** @type {string} */ id) => typed(id, HTMLTextAreaElement);
export const details = (/** @type {string} */ id) => typed(id, HTMLDetailsElement);

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Leaves equal text alone, or a screen reader would announce it again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * A button that is off keeps the keyboard's focus, which a disabled one would lose.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id).ariaDisabled = String(!enabled);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onChange(id, action) {
  byId(id).addEventListener("change", action);
}
