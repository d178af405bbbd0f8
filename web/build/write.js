import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { webPath } from "./bundles.js";

/**
 * @param {string} path from the project's root
 * @param {string | Uint8Array} contents
 */
export async function writeBuilt(path, contents) {
  await mkdir(dirname(webPath(`../${path}`)), { recursive: true });
  await writeFile(webPath(`../${path}`), contents);
}

/**
 * Replaces a folder with these files.
 * @param {string} folder from the project's root
 * @param {Iterable<[string, string | Uint8Array]>} files
 */
export async function writeFolder(folder, files) {
  await rm(webPath(`../${folder}`), { recursive: true, force: true });
  for (const [name, contents] of files) await writeBuilt(join(folder, name), contents);
}
