#include "formula/machine.h"

#include <stdlib.h>

// A node's register has the node's own number.
Program assemble(Graph *graph, const Term *outputs, int count, Arena arena) {
  bool *needed = needed_by(graph, outputs, count);
  size_t length = 0;
  for (Term term = 0; needed && term < graph->count; term++) length += needed[term];
  double *registers =
      needed ? arena.take(arena.owner, (size_t)graph->count * sizeof(double)) : NULL;
  Instruction *code = registers ? arena.take(arena.owner, length * sizeof(Instruction)) : NULL;
  graph->no_memory |= !code;

  Program program = {.code = code, .inputs = registers};
  for (Term term = INPUTS; code && term < graph->count; term++) {
    const Node node = graph->nodes[term];
    registers[term] = node.value;
    if (!needed[term] || node.operation == CONSTANT) continue;
    *code++ =
        (Instruction){node.operation, &registers[term], &registers[node.a], &registers[node.b]};
    program.cost += cost_of(node.operation);
  }
  program.end = code;
  for (int i = 0; code && i < count; i++) program.outputs[i] = &registers[outputs[i]];
  free(needed);
  return program;
}
