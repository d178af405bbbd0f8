// Installing the C library, and using it from another CMake project.
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder, needs, ROOT, run } from "../browser/harness/tools.js";
import { assertQuarterTurnPeriod } from "./period.js";
import { copyOfTree } from "./source.js";

test("find_package finds the installed library", needs("cmake", "cc", "git"), async () => {
  const cmake = (...words) => run("cmake", words);
  const [source, prefix, consumer] = [await copyOfTree(), emptyFolder(), emptyFolder()];
  const build = join(source, "build");
  await cmake("-S", source, "-B", build, "-DCMAKE_BUILD_TYPE=Debug");
  await cmake("--build", build, "--parallel", "2");
  await cmake("--install", build, "--prefix", prefix);
  rmSync(source, { recursive: true });
  assert.deepEqual(readdirSync(join(prefix, "include")), ["plumbline.h"]);

  await cmake(
    "-S",
    join(ROOT, "tests/package/consumer"),
    "-B",
    consumer,
    `-DCMAKE_PREFIX_PATH=${prefix}`,
  );
  await cmake("--build", consumer);
  assertQuarterTurnPeriod(Number(await run(join(consumer, "period"), [])));
});
