// Exits with 0 if node_modules holds the versions in the lock file. Dates cannot tell, because git
// changes them at every checkout.
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};

const installed = packagesIn("node_modules/.package-lock.json");
const current = Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) =>
  path in installed ? installed[path].version === wanted.version : path === "" || wanted.optional,
);
process.exitCode = current && existsSync("node_modules") ? 0 : 1;
