// fast-check arbitraries for roofs and launches, with the awkward cases made common.
import fc from "fast-check";
import { draws, seed } from "./arbitraries.js";
import { heightOf } from "./parabolas.js";

/** Checks a property on seeded draws: `rest` is its arbitraries, and then the check. */
export const forAll = (count, ...rest) =>
  fc.assert(fc.property(...rest), { seed, numRuns: draws(count), endOnFailure: true });

export const evenly = (low, high) =>
  fc.noBias(fc.nat(2 ** 30)).map((n) => low + (n / 2 ** 30) * (high - low));
export const byDecades = (low, high) => evenly(Math.log(low), Math.log(high)).map(Math.exp);
export const often = (usual, ...special) => fc.oneof(usual, usual, fc.constantFrom(...special));

const face = fc.tuple(
  fc.oneof({ weight: 6, arbitrary: often(evenly(0.2, 3), 1, 2) }, byDecades(1e-6, 0.1)),
  often(evenly(-3, 3), 0, 1, -1),
);

const roof = fc.array(face, { minLength: 1, maxLength: 7 }).map((faces) => {
  const points = [[-4, 0]];
  for (const [dx, dy] of faces) points.push([points.at(-1)[0] + dx, points.at(-1)[1] + dy]);
  return points;
});

export const step = byDecades(1e-3, 1e3);
export const gravity = fc.constantFrom(9.81, 9.81, 1.62);
export const restitution = often(evenly(0, 1), 0, 1, 0.99, 0.999, 1e-3);

/** A 0.4 g ember, a baseball in air, and a baseball in syrup. */
export const air = fc.constantFrom(
  { mass: 4e-4, radius: 0.01, "drag-coefficient": 1, "air-density": 1.225 },
  { "air-density": 1.225 },
  { "linear-drag": 3 },
);

/** Parameters of `bounce`. Starts on the surface, on a vertex and straight above one are common. */
export const launch = fc
  .record({
    roof,
    place: fc.tuple(fc.nat(7), often(evenly(0, 1), 0), often(evenly(0, 4), 0)),
    vx: often(evenly(-8, 8), 0, 0, 0, 1, 500),
    vy: often(evenly(-8, 8), 0, 0, 0, -1, -500),
    friction: often(evenly(0, 1.2), 0, 1),
    extra: often(evenly(0, 0.5), 0),
    restitution,
    gravity,
  })
  .map(({ place: [index, part, gap], extra, ...rest }) => {
    const [from, to = from] = rest.roof.slice(index % rest.roof.length);
    const x = from[0] + part * (to[0] - from[0]);
    const y = heightOf(rest.roof, x) + gap;
    return { ...rest, x, y, "static-friction": rest.friction + extra };
  });
