// A throw through air that shares nothing with the core: the midpoint rule at two fine steps,
// extrapolated. Values are named as for `projectile`, with its defaults.

function midpointFlight(values, fineness) {
  const { speed = 30, angle = 45, y = 0, mass = 0.145, radius = 0.0375, gravity = 9.81 } = values;
  const swept = (values["air-density"] ?? 1.225) * Math.PI * radius ** 2;
  const k = (swept * (values["drag-coefficient"] ?? 0.5)) / 2 / mass;
  const c = (values["linear-drag"] ?? 0) / mass;
  const rate = (vx, vy) => c + k * Math.sqrt(vx * vx + vy * vy);
  function after({ t, x, y, vx, vy }, h) {
    const d = rate(vx, vy);
    const [ux, uy] = [vx - (d * vx * h) / 2, vy - ((gravity + d * vy) * h) / 2];
    const e = rate(ux, uy);
    const dvy = (gravity + e * uy) * h;
    return { t: t + h, x: x + ux * h, y: y + uy * h, vx: vx - e * ux * h, vy: vy - dvy };
  }
  const tilt = (angle * Math.PI) / 180;
  let now = { t: 0, x: 0, y, vx: speed * Math.cos(tilt), vy: speed * Math.sin(tilt) };
  let peak = y;
  for (;;) {
    const next = after(now, fineness / (1 + rate(now.vx, now.vy)));
    if (next.y < 0) break;
    if (now.vy > 0 && next.vy <= 0) peak = now.y + now.vy ** 2 / (2 * gravity);
    now = next;
  }
  for (let i = 0; i < 3; i++) now = after(now, -now.y / now.vy); // Newton's method
  return [now.t, now.x, peak];
}

export function fineFlight(values) {
  const [coarse, fine] = [4e-4, 2e-4].map((fineness) => midpointFlight(values, fineness));
  const [time, range, height] = fine.map((value, i) => value + (value - coarse[i]) / 3);
  return { "flight-time": time, range, "peak-height": height };
}
