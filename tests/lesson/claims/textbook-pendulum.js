// A pendulum of 1 kg and 1 m that shares nothing with the core: textbook steps with Math.sin, and
// the period by quadrature. A state is [angle, angular speed], in radians.

export const g = 9.80665;
export const T0 = (2 * Math.PI) / Math.sqrt(g);
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const energy = ([x, v]) => (v * v) / 2 + g * (1 - Math.cos(x));
const a = (x) => -g * Math.sin(x);

/** The midpoint rule converges geometrically on a periodic integrand. */
export function period(degrees) {
  const k = Math.sin(radians(degrees) / 2);
  const points = 2000;
  let sum = 0;
  for (let i = 0; i < points; i++) {
    sum += 1 / Math.sqrt(1 - (k * Math.sin((Math.PI * (i + 0.5)) / points)) ** 2);
  }
  return (T0 * sum) / points;
}

export const STEP = {
  euler: ([x, v], h) => [x + v * h, v + a(x) * h],
  "symplectic-euler": ([x, v], h) => [x + (v + a(x) * h) * h, v + a(x) * h],
  verlet([x, v], h) {
    const next = x + v * h + (a(x) * h * h) / 2;
    return [next, v + ((a(x) + a(next)) * h) / 2];
  },
  rk4([x, v], h) {
    const a1 = a(x);
    const a2 = a(x + (v * h) / 2);
    const a3 = a(x + (v * h) / 2 + (a1 * h * h) / 4);
    const a4 = a(x + v * h + (a2 * h * h) / 2);
    return [x + v * h + ((a1 + a2 + a3) * h * h) / 6, v + ((a1 + 2 * a2 + 2 * a3 + a4) * h) / 6];
  },
};

/** A run from rest. Its passages are the times of the forward crossings of the bottom. */
export function swing(method, { amplitude = 120, perPeriod = 100, swings = 20 } = {}) {
  const dt = T0 / perPeriod;
  const steps = Math.round((swings * period(amplitude)) / dt);
  const [angles, energies] = [new Float64Array(steps + 1), new Float64Array(steps + 1)];
  const passages = [];
  let state = [radians(amplitude), 0];
  let drift = 0;
  for (let n = 0; n <= steps; n++) {
    angles[n] = state[0];
    energies[n] = energy(state);
    drift = Math.max(drift, Math.abs(energies[n] / energies[0] - 1));
    if (angles[n - 1] < 0 && angles[n] >= 0) {
      passages.push((n - angles[n] / (angles[n] - angles[n - 1])) * dt);
    }
    state = STEP[method](state, dt);
  }
  return { dt, angles, energies, passages, drift };
}
