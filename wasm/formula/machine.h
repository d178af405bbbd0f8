// A register machine with no jumps: one instruction for each node that the outputs need.
#pragma once

#include <stddef.h>

#include "formula/graph.h"

// Zeroed memory that its owner frees, or NULL.
typedef struct {
  void *(*take)(void *owner, size_t bytes);
  void *owner;
} Arena;

typedef struct {
  Operation operation;
  double *result;
  const double *a, *b;
} Instruction;

enum { MOST_OUTPUTS = 4 };

typedef struct {
  const Instruction *code, *end;
  double *inputs; // its first registers, indexed by IN_X and the rest
  const double *outputs[MOST_OUTPUTS];
  int64_t cost; // of one run, in additions
} Program;

// Without memory the graph's flag is set, and the program must not be run.
Program assemble(Graph *graph, const Term *outputs, int count, Arena arena);

ALWAYS_INLINE void execute(const Program *program) {
  for (const Instruction *next = program->code; next != program->end; next++) {
    *next->result = operate(next->operation, *next->a, *next->b);
  }
}
