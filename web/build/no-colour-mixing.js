// Stands in for Chart.js's colour library in the bundles. Chart.js uses it only for hovering and
// for animation, which our charts never ask of it, and it weighs 3.5 kB.
export class Color {
  constructor() {
    throw new Error("Chart.js mixed a colour; remove the alias in bundles.js");
  }
}
