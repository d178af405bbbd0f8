// Made from the C descriptors by ./build.sh wasm. Do not edit.

export interface ExperimentParameters {
  "pendulum": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Angular speed at the start. Allowed: -1e6 to 1e6 degrees/s. Default: 0. */
    "angular-speed"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The drag force is minus this times the velocity. Allowed: 0 to 1e6 kg/s. Default: 0. */
    "linear-drag"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: verlet. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 100. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 20. */
    "swings"?: number;
    /** Whether to make the curves; a run without them is a little faster. Allowed: all or none. Default: all. */
    "series"?: "all" | "none";
    /** When the evenly sampled series begins. Allowed: 0 to 1e15 s. Default: 0. */
    "window-start"?: number;
    /** When it ends; left out, after 1,200 samples or with the run. Allowed: 0 to 1e15 s. */
    "window-end"?: number;
    /** Time between its samples, rounded to whole steps; left out, about 50 a period. Allowed: 1e-9 to 1e15 s. */
    "window-spacing"?: number;
  };
  "exact-pendulum": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Angular speed at the start. Allowed: -1e6 to 1e6 degrees/s. Default: 0. */
    "angular-speed"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Time since the start. Allowed: -1e12 to 1e12 s. Default: 10. */
    "time"?: number;
  };
  "oscillator": {
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Spring constant. Allowed: 1e-9 to 1e12 N/m. Default: 1. */
    "stiffness"?: number;
    /** Position at the start. Allowed: -1e9 to 1e9 m. Default: 1. */
    "x"?: number;
    /** Velocity at the start. Allowed: -1e9 to 1e9 m/s. Default: 0. */
    "v"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: verlet. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Length of one step. Allowed: 1e-9 to 10000 s. Default: 0.1. */
    "dt"?: number;
    /** Steps to take. Allowed: a whole number, 1 to 1e9. Default: 300. */
    "steps"?: number;
    /** Whether to make the curves; a run without them is a little faster. Allowed: all or none. Default: all. */
    "series"?: "all" | "none";
    /** When the evenly sampled series begins. Allowed: 0 to 1e15 s. Default: 0. */
    "window-start"?: number;
    /** When it ends; left out, after 1,200 samples or with the run. Allowed: 0 to 1e15 s. */
    "window-end"?: number;
    /** Time between its samples, rounded to whole steps; left out, about 50 a period. Allowed: 1e-9 to 1e15 s. */
    "window-spacing"?: number;
  };
  "first-steps": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 90. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: euler. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Length of one step. Allowed: 1e-9 to 10000 s. Default: 0.1. */
    "dt"?: number;
    /** Steps to list. Allowed: a whole number, 1 to 1000. Default: 4. */
    "steps"?: number;
  };
  "error-orders": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 60. */
    "amplitude"?: number;
    /** Angular speed at the start. Allowed: -1e6 to 1e6 degrees/s. Default: -90. */
    "angular-speed"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: euler symplectic-euler verlet rk4. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀, for each row. Allowed: up to 16 whole numbers, each 1 to 1e9. Default: 40 80 160 320 640. */
    "steps-per-period"?: number | string | ArrayLike<number>;
    /** Length of the run in small-angle periods, to the nearest step. Allowed: 0.001 to 1e6. Default: 0.4. */
    "periods"?: number;
  };
  "period-table": {
    /** Angle of release for each row. Allowed: up to 16 numbers, each 0 to 180 degrees. Default: 10 45 90 135 170. */
    "amplitude"?: number | string | ArrayLike<number>;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: rk4. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 200. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 3. */
    "swings"?: number;
  };
  "twenty-swings": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: euler symplectic-euler verlet rk4. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 100. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 20. */
    "swings"?: number;
  };
  "drift-orders": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: euler symplectic-euler verlet rk4. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀, for each row. Allowed: up to 16 whole numbers, each 1 to 1e9. Default: 50 100 200 400. */
    "steps-per-period"?: number | string | ArrayLike<number>;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 20. */
    "swings"?: number;
  };
  "step-energy-gain": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 100. */
    "steps-per-period"?: number;
    /** Where each row's step starts; left out, at the amplitude, half of it and the bottom. Allowed: up to 16 numbers, each -180 to 180 degrees. */
    "angles"?: number | string | ArrayLike<number>;
  };
  "period-lag": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: symplectic-euler verlet rk4. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 100. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 20. */
    "swings"?: number;
    /** Swings after the first passage at which to read the lag; left out, a quarter, half and all but one of the run's. Allowed: up to 8 whole numbers, each 0 to 1e9. */
    "after"?: number | string | ArrayLike<number>;
  };
  "near-the-top": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 170. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: euler verlet. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 200. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 3. */
    "swings"?: number;
  };
  "one-per-cent-longer": {
    /** How much longer than T₀ the period is to be. Allowed: 1e-6 to 1000 %. Default: 1. */
    "excess"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: rk4. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 200. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 3. */
    "swings"?: number;
  };
  "damped-budget": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The drag force is minus this times the velocity. Allowed: 0 to 1e6 kg/s. Default: 0.1. */
    "linear-drag"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: verlet. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Steps in one small-angle period T₀, for each row. Allowed: up to 16 whole numbers, each 1 to 1e9. Default: 100 200 400. */
    "steps-per-period"?: number | string | ArrayLike<number>;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 5. */
    "swings"?: number;
    /** Length of the run without drag that each row is compared with. Allowed: 0.001 to 1e9. Default: 20. */
    "undamped-swings"?: number;
  };
  "steps-for-a-drift": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: verlet. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** The drift not to be exceeded. Allowed: 1e-15 to 10. Default: 1e-5. */
    "target-drift"?: number;
    /** Length of the run in exact periods, there and back. Allowed: 0.001 to 1e9. Default: 50. */
    "swings"?: number;
    /** Steps per T₀ in the short run. Allowed: a whole number, 1 to 2000. Default: 100. */
    "reference-steps-per-period"?: number;
    /** Length of the short run. Allowed: 0.001 to 100. Default: 20. */
    "reference-swings"?: number;
  };
  "phase-area": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 60. */
    "amplitude"?: number;
    /** Angular speed at the start. Allowed: -1e6 to 1e6 degrees/s. Default: 0. */
    "angular-speed"?: number;
    /** Half the width of the patch in angle; in angular speed it is ω₀ times this. Allowed: 0.001 to 180 degrees. Default: 15. */
    "spread"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The drag force is minus this times the velocity. Allowed: 0 to 1e6 kg/s. Default: 0. */
    "linear-drag"?: number;
    /** Starting states on the rim of the patch. Allowed: a whole number, 8 to 1e6. Default: 2000. */
    "count"?: number;
    /** Methods to run; numbers describe the first. Allowed: any of euler, symplectic-euler, verlet and rk4. Default: euler verlet. */
    "method"?: string | readonly ("euler" | "symplectic-euler" | "verlet" | "rk4")[];
    /** Steps in one small-angle period T₀. Allowed: a whole number, 1 to 1e9. Default: 100. */
    "steps-per-period"?: number;
    /** Length of the run in exact periods of the patch's centre. Allowed: 0.001 to 1e9. Default: 2.5. */
    "swings"?: number;
  };
}

export interface ExperimentNumbers {
  "pendulum": "steps" | "final-time" | "drift" | "energy-ratio" | "final-x" | "final-v" | "exact-x" | "exact-v" | "dt" | "period" | "simulated-period" | "lag" | "first-energy" | "top-energy" | "energy-lost" | "drag-loss" | "evaluations";
  "exact-pendulum": "period" | "small-angle-period" | "period-ratio" | "final-angle" | "final-angular-speed" | "energy-over-top" | "bottom-speed" | "separatrix-speed";
  "oscillator": "steps" | "final-time" | "drift" | "energy-ratio" | "final-x" | "final-v" | "exact-x" | "exact-v" | "period";
  "first-steps": "steps" | "final-time" | "drift" | "energy-ratio" | "final-x" | "final-v" | "exact-x" | "exact-v";
  "error-orders": "order";
  "period-table": "small-angle-period" | "one-term-gap" | "two-term-gap" | "largest-gap";
  "twenty-swings": "drift" | "energy-ratio" | "band" | "rising-share" | "drift-ratio" | "band-ratio";
  "drift-orders": "order" | "mean-order" | "mean-ratio" | "last-drift" | "last-drift-in-eps";
  "step-energy-gain": "largest-difference";
  "period-lag": "lag" | "true-lag" | "first-lag" | "lag-distance" | "true-lag-distance";
  "near-the-top": "initial-energy" | "largest-energy" | "largest-angle" | "crossed" | "crossed-in-quarters" | "past-top";
  "one-per-cent-longer": "amplitude" | "one-term-excess" | "two-term-excess" | "simulated-ratio";
  "damped-budget": "energy-lost" | "drag-loss" | "gap" | "net-work" | "kinetic-gain";
  "steps-for-a-drift": "steps-per-period" | "drift" | "steps" | "reference-drift" | "evaluations";
  "phase-area": "area-ratio" | "area-error" | "drift" | "exact-area-ratio" | "steps";
}

export interface ModelParameters {
  "pendulum": {
    /** Angle from the bottom at the start. Allowed: -180 to 180 degrees. Default: 120. */
    "amplitude"?: number;
    /** Angular speed at the start. Allowed: -1e6 to 1e6 degrees/s. Default: 0. */
    "angular-speed"?: number;
    /** Length of the rod. Allowed: 0.0001 to 100000 m. Default: 1. */
    "length"?: number;
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Acceleration of free fall. Allowed: 0.0001 to 10000 m/s². Default: 9.80665. */
    "gravity"?: number;
    /** The drag force is minus this times the velocity. Allowed: 0 to 1e6 kg/s. Default: 0. */
    "linear-drag"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: verlet. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Length of one step. Allowed: 1e-9 to 10000 s. Default: 0.01. */
    "dt"?: number;
  };
  "oscillator": {
    /** Mass of the body. Allowed: 1e-9 to 1e9 kg. Default: 1. */
    "mass"?: number;
    /** Spring constant. Allowed: 1e-9 to 1e12 N/m. Default: 1. */
    "stiffness"?: number;
    /** Position at the start. Allowed: -1e9 to 1e9 m. Default: 1. */
    "x"?: number;
    /** Velocity at the start. Allowed: -1e9 to 1e9 m/s. Default: 0. */
    "v"?: number;
    /** The rule that advances the state by one step. Allowed: euler, symplectic-euler, verlet or rk4. Default: verlet. */
    "method"?: "euler" | "symplectic-euler" | "verlet" | "rk4";
    /** Length of one step. Allowed: 1e-9 to 10000 s. Default: 0.01. */
    "dt"?: number;
  };
}
