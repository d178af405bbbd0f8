// Ten times the work in one run, against ten runs of a tenth of it. A ratio of 1 is linear.
const TARGET = 0.85;

export function comparisons(core) {
  const scaled = (name, experiment, values, parameter, size, answer, tolerance) => ({
    name,
    steps: core.cost(experiment, { ...values, [parameter]: 10 * size }),
    subject: () => [core.run(experiment, { ...values, [parameter]: 10 * size }).numbers[answer]],
    baseline: () => [
      Array.from(
        { length: 10 },
        () => core.run(experiment, { ...values, [parameter]: size }).numbers[answer],
      )[9],
    ],
    tolerance,
    target: TARGET,
    rounds: 7,
  });
  return [
    scaled("ten times the steps", "pendulum", {}, "swings", 5000, "drift", 1e-9),
    scaled(
      "ten times the members",
      "phase-area",
      { method: "verlet" },
      "count",
      5000,
      "area-ratio",
      1e-9,
    ),
  ];
}
