#include "methods/methods.h"

#define FACTS(step, name, label, ...) {__VA_ARGS__},
const MethodFacts method_facts[METHOD_COUNT] = {EACH_METHOD(FACTS)};

const Choice method_choices[METHOD_COUNT + 1] = {EACH_METHOD(METHOD_CHOICE){0}};
