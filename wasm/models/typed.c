#include "models/typed.h"

typedef Plane Vector;
typedef const Typed *System;

typedef struct {
  Vector x;
  Vector pull; // if the law is positional
  double potential;
} Field;

ALWAYS_INLINE void set_inputs(Program *program, Vector x, Vector v, double t) {
  program->inputs[IN_X] = x[0];
  program->inputs[IN_Y] = x[1];
  program->inputs[IN_VX] = v[0];
  program->inputs[IN_VY] = v[1];
  program->inputs[IN_T] = t;
}

// Inlined, since a call makes the caller save and fetch the whole state of a step.
ALWAYS_INLINE Vector evaluate(Program *program, Vector x, Vector v, double t, bool inlines_sine) {
  set_inputs(program, x, v, t);
  execute(program, inlines_sine);
  return (Vector){*program->outputs[0], *program->outputs[1]};
}

// The potential is left for `completed`, since most states are only stages of a step.
ALWAYS_INLINE Field field_at(System system, Vector x) {
  const Vector none = {0, 0};
  return (Field){x, system->code.positional ? evaluate(system->code.acceleration, x, none, 0, true)
                                            : none};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  return system->code.positional ? field.pull
                                 : evaluate(system->code.acceleration, field.x, v, t, false);
}

ALWAYS_INLINE double kinetic_energy(System system, Vector v) {
  return system->code.mass / 2 * (v[0] * v[0] + v[1] * v[1]);
}

#include "methods/loops.h"

// A state that is not finite, and every one after it, gets a potential of NaN.
ALWAYS_INLINE State completed(System system, State state, double potential_before) {
  const double potential = system->code.has_potential
                               ? evaluate(system->code.potential, state.x, state.v, 0, false)[0]
                               : 0;
  const bool sound = isfinite(potential + potential_before + (state.x[0] + state.x[1]) +
                              (state.v[0] + state.v[1]) + (state.a[0] + state.a[1]));
  state.field.potential = sound ? potential : NAN;
  return state;
}

static State typed_step(System system, State now, double dt) {
  Program *step = system->code.step;
  step->inputs[IN_DT] = dt;
  const Vector x = evaluate(step, now.x, now.v, now.t, false);
  const Vector v = {*step->outputs[2], *step->outputs[3]};
  // The acceleration is wanted only for the work, which only a force needs.
  return system->code.has_potential ? (State){now.t + dt, x, v}
                                    : state_at(system, now.t + dt, x, v);
}

static void fill(const void *constants, Method method, Trace *trace) {
  const System system = constants;
  if (system->code.coordinates == 1) trace->values[Y][0] = trace->values[VY][0] = 0;
  State state = completed(
      system, state_at(system, time_of(trace, 0), load_vector(trace, X), load_vector(trace, VX)),
      0);
  record(system, state, trace, 0);
  for (int row = 1; row <= trace->steps; row++) {
    const State next = system->code.has_stepper ? typed_step(system, state, trace->dt)
                                                : take_step(system, method, state, trace->dt);
    state = completed(system, next, state.field.potential);
    record(system, state, trace, row);
  }
}

static Point start(const void *constants) { return ((const Typed *)constants)->start; }

static Point no_formula(const void *constants, double t) { return (Point){{NAN, NAN}, {NAN, NAN}}; }

const Model *model_of(const Typed *typed) {
  static const Model by_coordinates[] = {
      {.name = "typed", .coordinates = 1, .start = start, .exact = no_formula, .fill_trace = fill},
      {.name = "typed", .coordinates = 2, .start = start, .exact = no_formula, .fill_trace = fill}};
  return &by_coordinates[typed->code.coordinates - 1];
}

int typed_evaluations(const Typed *typed, Method method) {
  const Compiled *code = &typed->code;
  return code->has_stepper ? code->calls - code->reuses_last_call
                           : evaluations_a_step(method, !code->positional);
}

int64_t weight_of(const Typed *typed, Method method) {
  const Compiled *code = &typed->code;
  const int64_t stages = code->has_stepper ? 1 : evaluations_a_step(method, true);
  const int64_t step = code->has_stepper ? code->step->cost : 0;
  return 1 + (step + stages * code->acceleration->cost + code->potential->cost) / 128;
}
