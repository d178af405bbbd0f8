// What a method knows of the system that it steps.
//
// Each model compiles the methods for itself, so that its force is inlined into every step. Before
// it includes methods/loops.h, it defines:
//
//   Vector    double for one coordinate, Plane for two
//   System    its constants, passed by value
//   Field     what depends on the position alone; it has a member `potential` (J)
//   Field  field_at(System, Vector x)
//   Vector acceleration(System, Field, double t, Vector v)
//   double kinetic_energy(System, Vector v)
#pragma once

typedef struct {
  double t;       // s
  Vector x, v, a; // position, velocity, and the acceleration that they give
  Field field;
} State;

// One evaluation of the force.
ALWAYS_INLINE State state_at(System system, double t, Vector x, Vector v) {
  const Field field = field_at(system, x);
  return (State){.t = t, .x = x, .v = v, .a = acceleration(system, field, t, v), .field = field};
}

// The same place at another velocity. Only a force that depends on the velocity is evaluated again.
ALWAYS_INLINE State with_velocity(System system, State state, Vector v) {
  state.v = v;
  state.a = acceleration(system, state.field, state.t, v);
  return state;
}
