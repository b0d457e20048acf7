// The browser's own bars take the colour of the felt's edge.
import { all, root } from "./dom.js";

const [meta] = all("meta[name=theme-color]");
const follow = () => meta.setAttribute("content", getComputedStyle(document.body).backgroundColor);

new MutationObserver(follow).observe(root, { attributeFilter: ["data-felt", "data-scheme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
follow();
