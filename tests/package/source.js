// The package as others would get it. It is made from a copy, since packing rewrites dist/.
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder, ROOT, run } from "../browser/harness/tools.js";

/** The working tree, without what git ignores. */
export async function copyOfTree() {
  const folder = emptyFolder();
  const listed = await run("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: ROOT });
  for (const name of listed.split("\0")) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
  }
  return folder;
}

/** The path of what `npm pack` makes. */
export async function tarball() {
  const cwd = await copyOfTree();
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const output = await run("npm", ["pack", "--silent"], { cwd });
  return join(cwd, output.trim().split("\n").at(-1));
}
