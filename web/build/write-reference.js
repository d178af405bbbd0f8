// Rewrites the checked-in files that are made from the descriptors.
import { writeFile } from "node:fs/promises";
import { load } from "../core/index.js";
import { referenceFiles } from "./reference.js";

for (const [path, text] of Object.entries(referenceFiles(await load()))) {
  await writeFile(new URL(`../../${path}`, import.meta.url), text);
}
