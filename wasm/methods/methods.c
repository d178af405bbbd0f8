#include "methods/methods.h"

#define FACTS(step, name, label, ...) {__VA_ARGS__},
const MethodFacts method_facts[METHOD_COUNT] = {EACH_METHOD(FACTS)};

#define NAMES(step, name, label, ...) {name, label},
const Choice method_choices[METHOD_COUNT + 1] = {EACH_METHOD(NAMES){0}};
