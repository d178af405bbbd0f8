// Everything under dist/ and _extensions/.
import "./package.js";
import { load } from "../core/index.js";
import { buildSite } from "../lesson/site.js";
import { OFFLINE_FILE } from "../lesson/template.js";
import { writeBuilt, writeFolder } from "./write.js";

const site = await buildSite(await load());
await writeFolder("dist/site", site);
await writeBuilt(`dist/${OFFLINE_FILE}`, String(site.get(OFFLINE_FILE)));
