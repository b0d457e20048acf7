// What scrolls shows when more lies below, and a section opens at its heading.
import { all } from "./dom.js";

/** A little padding may lie below unremarked. */
const SLACK = 8;

function markMore() {
  for (const each of all(".scroll, .notes")) {
    const below = each.scrollHeight - each.clientHeight - each.scrollTop;
    each.toggleAttribute("data-more", below > SLACK);
  }
}

/** Opening one of a named group folds another, which pulls it up. @param {Event} event */
function showSection({ target }) {
  if (target instanceof Element && target.matches("details[name][open]")) target.scrollIntoView();
}

export function watchScrolling() {
  const soon = () => requestAnimationFrame(markMore);
  const changes = { childList: true, characterData: true, attributeFilter: ["open", "hidden"] };
  new MutationObserver(soon).observe(document.body, { ...changes, subtree: true });
  addEventListener("resize", markMore);
  addEventListener("scroll", markMore, true);
  addEventListener("toggle", showSection, true);
  markMore();
}
