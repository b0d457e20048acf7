// Prints scripts/libraries.js with all that it imports, as one module.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  entryPoints: [fileURLToPath(new URL("../scripts/libraries.js", import.meta.url))],
  bundle: true,
  format: "esm",
  minify: true,
  // NOTICES.txt has the licences in full.
  legalComments: "none",
});
