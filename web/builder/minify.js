// Usage: node minify.js css|js, from standard input to standard output.
import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const loader = /** @type {"css" | "js"} */ (process.argv[2]);
const { code } = await transform(readFileSync(0), { loader, minify: true, charset: "utf8" });
process.stdout.write(code);
