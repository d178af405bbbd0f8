/** @import { Backstage, Scene } from "./types.js" */
import { pendulumScene } from "./pendulum.js";

/** @type {Record<string, (backstage: Backstage) => Scene>} By the `stage` of a view. */
export const SCENES = { pendulum: pendulumScene };
