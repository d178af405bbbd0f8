// Sines of many angles at once, for ensembles: the same bits as trig(), below MODERATE_ANGLE.
#pragma once

enum { MANY = 32 };

// GCC and Clang give it +, − and products, lane by lane.
typedef double Many __attribute__((vector_size(MANY * sizeof(double)), aligned(16)));

typedef struct {
  Many sin, versine;
} ManyTrig;

void trig_many(const Many *angles, ManyTrig *result);
