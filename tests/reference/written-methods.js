// Textbook integrators as steppers, written out from their coefficients.

const weighted = (weights, name) => weights.map((w, i) => `(${w})*${name}${i}`).join(" + ") || "0";
const total = (weights) => weights.reduce((sum, w) => sum + w, 0);

/** From the rows of a Butcher tableau, after the empty first one; the last row is the weights. */
export function rungeKutta(...rows) {
  const stages = [[], ...rows.slice(0, -1)].map(
    (row, i) =>
      `u${i} = v + dt*(${weighted(row, "f")})\n` +
      `f${i} = a(x + dt*(${weighted(row, "u")}), u${i}, t + dt*${total(row)})`,
  );
  const weights = rows.at(-1);
  return `${stages.join("\n")}\nx += dt*(${weighted(weights, "u")})\nv += dt*(${weighted(weights, "f")})`;
}

/** Drifts and kicks in turn, starting with a drift. The clock moves with the drifts. */
export const splitting = (...shares) =>
  shares.map((c, i) => (i % 2 ? `v += a(x)*dt*${c}` : `x += v*dt*${c}; t += dt*${c}`)).join("\n");

/** A symmetric row of drift-kick-drift steps, from the outer shares; the middle one makes up 1. */
export function composition(...outer) {
  const shares = [...outer, 1 - 2 * total(outer), ...outer.toReversed()];
  return splitting(...shares.flatMap((w, i) => [(w + (shares[i - 1] ?? 0)) / 2, w]), outer[0] / 2);
}

export const implicitMidpoint = (iterations) =>
  `p = x; u = v\n${"u = v + a(p, u, t + dt/2)*dt/2; p = x + u*dt/2\n".repeat(iterations)}x = 2p - x; v = 2u - v`;

export const CLASSICAL_RK4 = rungeKutta(
  [1 / 2],
  [0, 1 / 2],
  [0, 0, 1],
  [1 / 6, 1 / 3, 1 / 3, 1 / 6],
);
