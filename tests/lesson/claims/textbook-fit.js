// Least squares in its plainest form: Gauss and Newton's steps, with slopes by differences.

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Gauss and Jordan's elimination, on rows that end in their right-hand side. */
function solve(rows) {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((each) => each !== pivot)) {
      const factor = row[i] / pivot[i];
      for (const j of row.keys()) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

/** `curve` makes the model's values from the unknowns. */
export function leastSquares(curve, data, guess) {
  const missesAt = (unknowns) => curve(unknowns).map((value, i) => data[i] - value);
  let [unknowns, misses] = [guess, missesAt(guess)];
  for (let round = 0; round < 60; round++) {
    const slopes = unknowns.map((value, i) =>
      missesAt(unknowns.with(i, value + 1e-7)).map((miss, row) => (misses[row] - miss) / 1e-7),
    );
    const step = solve(slopes.map((a) => [...slopes, misses].map((b) => dot(a, b))));
    const before = dot(misses, misses);
    for (let share = 1; share > 1e-3; share /= 2) {
      const trial = unknowns.map((value, i) => value + share * step[i]);
      const tried = missesAt(trial);
      if (!(dot(tried, tried) < before)) continue;
      [unknowns, misses] = [trial, tried];
      break;
    }
    if (dot(misses, misses) > before * (1 - 1e-6)) break;
  }
  return { unknowns, residual: Math.sqrt(dot(misses, misses) / data.length) };
}
