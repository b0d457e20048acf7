// Joins the scripts into a few modules, because every request costs time even when offline.
// Usage: node bundle.js FOLDER, where FOLDER holds the scripts. Results land in FOLDER/bundles.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const BUNDLES = [
  "main.js",
  "python.js",
  "interpreter.js",
  "transport.js",
  "seal.js",
  "libraries.js",
];

await build({
  absWorkingDir: process.argv[2],
  entryPoints: BUNDLES,
  external: BUNDLES.map((name) => `./${name}`),
  nodePaths: [fileURLToPath(new URL("../node_modules", import.meta.url))],
  outdir: "bundles",
  bundle: true,
  format: "esm",
  minify: true,
  // NOTICES.txt has the licences in full.
  legalComments: "none",
});
