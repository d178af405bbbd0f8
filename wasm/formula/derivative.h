// Automatic differentiation: the chain rule, applied node by node. It takes no differences, so the
// result is as accurate as the formula itself.
#pragma once

#include "formula/graph.h"

Term derivative(Graph *graph, Term term, Term input);
