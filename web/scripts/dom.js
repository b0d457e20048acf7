/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = document) =>
  Array.from(within.querySelectorAll(selector), (each) => /** @type {HTMLElement} */ (each));

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

export const root = document.documentElement;

export const instant = new URLSearchParams(location.search).get("pace") === "instant";
