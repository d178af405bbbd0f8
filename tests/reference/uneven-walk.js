// The formulas for uneven steps as the chapter prints them. They share nothing with the core.

/** The last position of a body released at `x`. Kick-drift-kick and leapfrog equal `corrected`. */
export function unevenWalk(formula, acceleration, x, steps) {
  let [x0, now] = [x, x + (acceleration(x) * steps[0] ** 2) / 2];
  for (let i = 1; i < steps.length; i++) {
    const [h0, h] = [steps[i - 1], steps[i]];
    const carried = formula === "stormer" ? now - x0 : ((now - x0) * h) / h0;
    const kick = formula === "stormer" || formula === "dummer" ? h : (h + h0) / 2;
    [x0, now] = [now, now + carried + acceleration(now) * h * kick];
  }
  return now;
}
