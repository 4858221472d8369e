// Small helpers for the document.

/**
 * Finds an element of index.html. Its type has what the page uses of inputs and of dialogs.
 * @param {string} id
 */
export const element = (id) => /** @type {HTMLInputElement & HTMLDialogElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Sets an element's text only if it differs, because a screen reader repeats a message whenever it is set.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
