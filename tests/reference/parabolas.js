// A ball in a vacuum that shares nothing with the core: it takes no steps, and meets each parabola
// with every face in ordinary coordinates.

/** The faces of a roof; the end ones go on for ever. @param {number[][]} roof */
export const facesOf = (roof) =>
  roof.slice(1).map(([x1, y1], i) => {
    const [x0, y0] = roof[i];
    const slope = (y1 - y0) / (x1 - x0);
    return {
      slope,
      from: i === 0 ? -Infinity : x0,
      to: i === roof.length - 2 ? Infinity : x1,
      heightAt: (x) => (x - x0 < x1 - x ? y0 + slope * (x - x0) : y1 + slope * (x - x1)),
    };
  });

export const heightOf = (roof, x) =>
  facesOf(roof)
    .find(({ to }) => x < to)
    .heightAt(x);

/** Rows of [time, x, y] for the first impacts, until the hops are too small to tell apart. */
export function impactsOf({ roof, x, y, vx, vy, restitution: e, gravity: g }, most) {
  const impacts = [];
  let time = 0;
  while (impacts.length < most) {
    const hits = facesOf(roof).map((face) => {
      const w = vy - face.slope * vx;
      const gap = y - face.heightAt(x);
      const root = Math.sqrt(w * w + 2 * g * gap);
      const t = w > 0 ? (w + root) / g : (2 * gap) / (root - w); // whichever keeps its digits
      return { t, face, at: x + vx * t };
    });
    const [hit] = hits
      .filter(({ t, face, at }) => t > 0 && at >= face.from && at <= face.to)
      .sort((a, b) => a.t - b.t);
    if (!(hit?.t > 1e-3)) break;
    const tilt = Math.atan(hit.face.slope);
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    const along = vx * cos + (vy - g * hit.t) * sin;
    const out = -e * ((vy - g * hit.t) * cos - vx * sin);
    [time, x, y] = [time + hit.t, hit.at, hit.face.heightAt(hit.at)];
    [vx, vy] = [along * cos - out * sin, along * sin + out * cos];
    impacts.push([time, x, y]);
    if (out < 1e-2) break;
  }
  return impacts;
}
