// A Quarto project with the extension added as docs/embedding.md says, on a machine without Node.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { example } from "../browser/harness/examples.js";
import { emptyFolder, environmentWithout, run } from "../browser/harness/tools.js";
import { tarball } from "../package/source.js";

const env = environmentWithout(/^(node|nodejs|npm|npx|deno|bun)$/);

async function addExtension() {
  const [cwd, packed] = [emptyFolder(), await tarball()];
  cpSync(packed, join(cwd, basename(packed)));
  await run("sh", ["-ec", example("embedding.md", "Quarto", "sh")], { cwd, env });
  rmSync(join(cwd, basename(packed)));
  return cwd;
}

let added;

/** `source` is a folder whose files the project starts with. */
export async function project(source) {
  const folder = emptyFolder();
  added ??= addExtension();
  if (source) cpSync(source, folder, { recursive: true });
  cpSync(await added, folder, { recursive: true });
  return {
    folder,
    write: (name, text) => writeFileSync(join(folder, name), text),
    read: (name) => readFileSync(join(folder, name)),
    render: (...words) => run("quarto", ["render", ...words], { cwd: folder, env }),
  };
}
