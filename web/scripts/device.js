// Where this browser has the game, what it does with a site's data, and how it hands over a file.

/** For links. It keeps any file name, since some hosts refuse the folder alone. */
export const address = location.origin + location.pathname;

/** Safari, and every browser on an iPhone or iPad. Chrome on a Mac names WebKit too. */
const appleWebKit = /(iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

export const installed =
  Reflect.get(navigator, "standalone") === true ||
  matchMedia("(display-mode: standalone), (display-mode: minimal-ui)").matches;

/** Whether the saves are erased after seven days without a visit. */
export const perishable = appleWebKit && !installed;

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{name: string, text: string}} backup */
export async function handOver({ name, text }) {
  const file = new File([text], name, { type: "application/json" });
  // A download link may do nothing in one of Apple's home-screen apps.
  if (!(appleWebKit && installed)) return download(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) download(file);
  }
}
