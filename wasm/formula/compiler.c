#include "formula/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "formula/derivative.h"
#include "formula/parser.h"

enum { MOST_CALLS = 1000 }; // "a(x)" has four characters

typedef struct {
  Settings *settings;
  Graph graph;
  Names constants, names;
  int coordinates;
  double mass;
  Terms acceleration;
  Term potential;
  Terms calls[MOST_CALLS], call_places[MOST_CALLS]; // the result and the position of each
  int call_count;
} Compiler;

static Terms same(Term term) { return (Terms){term, term}; }

static bool equal(Terms a, Terms b) { return a.x == b.x && a.y == b.y; }

static bool is_variable(Token name) {
  const char *const variables[] = {"x", "y", "v", "vx", "vy", "t", "dt"};
  for (size_t i = 0; i < COUNT(variables); i++) {
    if (token_is(name, variables[i])) return true;
  }
  return false;
}

static void read_mass(Compiler *c, Scanner *scanner, Token name, double mass) {
  if (!(mass > 0)) complain(scanner, name, "m is the mass, so it must be above 0");
  if (c->mass != 1 && c->mass != mass) {
    complain(scanner, name, "m is the mass, and mass is already %s; give one or the other",
             number_text(c->mass).chars);
  }
  c->mass = mass;
}

static void read_constants(Compiler *c, const char *text) {
  Scanner scanner = scan(c->settings, "constants", text, false);
  while (scanner.token.kind != END) {
    const Token name = scanner.token;
    expect(&scanner, WORD, "a name and a plain number, as in k=0.5,");
    if (is_variable(name) || is_built_in(name) || binding_of(&c->constants, name)) {
      complain(&scanner, name, "the name \"%s\" is taken", token_text(name).chars);
    }
    expect(&scanner, '=', "\"=\" and a value");
    const double sign = scanner.token.kind == '-' ? -1 : 1;
    if (scanner.token.kind == '-' || scanner.token.kind == '+') next_token(&scanner);
    const Token value = scanner.token;
    expect(&scanner, NUMERAL, "a number");
    if (isinf(value.value)) complain(&scanner, value, "%s is too large", token_text(value).chars);
    if (token_is(name, "m")) read_mass(c, &scanner, name, sign * value.value);
    bind_token(&c->constants, name, same(constant(&c->graph, sign * value.value)));
    if (scanner.token.kind == ',' || scanner.token.kind == ';') next_token(&scanner);
  }
}

static Parser parser_for(Compiler *c, const char *name, const char *text, bool has_statements) {
  c->names = c->constants;
  return (Parser){.scanner = scan(c->settings, name, text, has_statements),
                  .graph = &c->graph,
                  .names = &c->names};
}

static Parser law_parser(Compiler *c, const char *name, const char *text) {
  Parser parser = parser_for(c, name, text, false);
  bind(&c->names, "x", same(IN_X));
  bind(&c->names, "y", same(IN_Y));
  bind(&c->names, "vx", same(IN_VX));
  bind(&c->names, "vy", same(IN_VY));
  bind(&c->names, "t", same(IN_T));
  bind(&c->names, "v", same(IN_DT)); // a stand-in, until it is known that there is one coordinate
  return parser;
}

// Complains at the first use of any of these names, which have a space on each side.
static void forbid(Compiler *c, const char *name, const char *text, const char *words,
                   const char *why) {
  for (Scanner s = scan(c->settings, name, text, false); s.token.kind != END; next_token(&s)) {
    const Snippet word = token_text(s.token);
    const char *found = s.token.kind == WORD ? strstr(words, word.chars) : NULL;
    while (found && (found[-1] != ' ' || found[s.token.length] != ' '))
      found = strstr(found + 1, word.chars);
    if (found) complain(&s, s.token, "\"%s\" cannot be used here: %s", word.chars, why);
  }
}

static void read_force(Compiler *c, const char *text) {
  Parser parser = law_parser(c, "force", text);
  Terms force = {parse_sum(&parser).x, ZERO};
  c->coordinates = parser.scanner.token.kind == ',' ? 2 : 1;
  if (c->coordinates == 2) {
    next_token(&parser.scanner);
    force.y = parse_sum(&parser).x;
  }
  expect(&parser.scanner, END, "an operator or the end");
  if (c->coordinates == 2)
    forbid(c, "force", text, " v ", "with two coordinates the velocity is vx and vy");
  if (c->coordinates == 1)
    forbid(c, "force", text, " y vy ",
           "with two coordinates a force needs two components, as in \"-x, -y\"");
  force.x = substituted(&c->graph, force.x, (const Term[]){IN_X, IN_Y, IN_VX, IN_VY, IN_T, IN_VX});
  c->acceleration = force;
}

static void read_potential(Compiler *c, const char *text, bool in_plane) {
  Parser parser = law_parser(c, "potential", text);
  Graph *graph = &c->graph;
  graph->keeps_roots = true;
  c->potential = parse_sum(&parser).x;
  expect(&parser.scanner, END, "an operator or the end");
  forbid(c, "potential", text, " v vx vy t ",
         "a potential depends on position alone, so write this law as a force");
  c->coordinates = in_plane || uses(graph, c->potential, IN_Y) ? 2 : 1;
  const Terms slope = {derivative(graph, c->potential, IN_X),
                       derivative(graph, c->potential, IN_Y)};

  graph->keeps_roots = false;
  const Term unchanged[INPUTS] = {IN_X, IN_Y};
  c->potential = substituted(graph, c->potential, unchanged);
  c->acceleration.x = apply_to(graph, NEGATE, substituted(graph, slope.x, unchanged));
  c->acceleration.y = apply_to(graph, NEGATE, substituted(graph, slope.y, unchanged));
}

static Terms present(const Compiler *c, const char *name) {
  return binding_of(&c->names, (Token){WORD, name, strlen(name)})->value;
}

// The law is copied into the stepper at each call, so a whole step is one straight program.
static Terms call_acceleration(Parser *parser, const Terms *arguments, int count) {
  Compiler *c = parser->context;
  const Terms x = arguments[0];
  const Terms v = count > 1 ? arguments[1] : present(c, "v");
  const Terms t = count > 2 ? arguments[2] : present(c, "t");
  const Term inputs[INPUTS] = {x.x, x.y, v.x, v.y, t.x, IN_DT};
  Terms a = same(substituted(&c->graph, c->acceleration.x, inputs));
  if (c->coordinates == 2) a.y = substituted(&c->graph, c->acceleration.y, inputs);

  int known = 0;
  while (known < c->call_count && !equal(c->calls[known], a)) known++;
  if (known == c->call_count && known < MOST_CALLS) {
    c->calls[known] = a;
    c->call_places[c->call_count++] = x;
  }
  return a;
}

static void read_statement(Compiler *c, Parser *parser) {
  Scanner *scanner = &parser->scanner;
  const Token name = scanner->token;
  expect(scanner, WORD, "an assignment, as in x = x + v*dt,");
  if (is_built_in(name))
    complain(scanner, name, "the name \"%s\" is taken", token_text(name).chars);
  const Token sign = scanner->token;
  const Binding *old = binding_of(&c->names, name);
  if (sign.kind == UPDATE && !old)
    complain(scanner, name, "\"%s\" has no value yet to update", token_text(name).chars);
  expect(scanner, sign.kind == UPDATE ? UPDATE : '=', "\"=\"");
  const Terms value = parse_sum(parser);
  bind_token(&c->names, name,
             sign.kind == UPDATE && old ? combine(parser, sign.symbol, old->value, value) : value);
  if (scanner->token.kind != END) expect(scanner, ';', "an operator, \";\" or a new line");
}

static void read_stepper(Compiler *c, const char *text, Term outputs[MOST_OUTPUTS]) {
  Parser parser = parser_for(c, "stepper", text, true);
  parser.acceleration = call_acceleration;
  parser.context = c;
  bind(&c->names, "x", (Terms){IN_X, c->coordinates == 2 ? IN_Y : IN_X});
  bind(&c->names, "v", (Terms){IN_VX, c->coordinates == 2 ? IN_VY : IN_VX});
  bind(&c->names, "t", same(IN_T));
  bind(&c->names, "dt", same(IN_DT));
  while (parser.scanner.token.kind != END) {
    if (parser.scanner.token.kind == ';') {
      next_token(&parser.scanner);
    } else {
      read_statement(c, &parser);
    }
  }
  const Terms x = present(c, "x");
  const Terms v = present(c, "v");
  outputs[0] = x.x;
  outputs[1] = c->coordinates == 2 ? x.y : ZERO;
  outputs[2] = v.x;
  outputs[3] = c->coordinates == 2 ? v.y : ZERO;
}

static bool calls_at(const Compiler *c, Term x) {
  for (int i = 0; i < c->call_count; i++) {
    if (c->call_places[i].x == x) return true;
  }
  return false;
}

static void build(Compiler *c, Source source, Arena arena, Compiled *out) {
  Graph *graph = &c->graph;
  c->mass = source.mass;
  if (source.constants) read_constants(c, source.constants);
  const Term mass = constant(graph, c->mass);
  bind(&c->constants, "m", same(mass));
  if (source.force) read_force(c, source.force);
  if (source.potential) read_potential(c, source.potential, source.in_plane);
  const Term a[] = {apply(graph, DIVIDE, c->acceleration.x, mass),
                    apply(graph, DIVIDE, c->acceleration.y, mass)};
  c->acceleration = (Terms){a[0], a[1]};

  *out = (Compiled){.coordinates = c->coordinates,
                    .mass = c->mass,
                    .has_potential = source.potential,
                    .has_stepper = source.stepper,
                    .positional = true};
  for (Term input = IN_VX; input <= IN_T; input++)
    out->positional &= !uses(graph, a[0], input) && !uses(graph, a[1], input);
  out->acceleration = assemble(graph, a, 2, arena);
  out->potential = assemble(graph, (const Term[]){c->potential, ZERO}, 2, arena);
  if (!source.stepper) return;

  Term outputs[MOST_OUTPUTS];
  read_stepper(c, source.stepper, outputs);
  out->step = assemble(graph, outputs, MOST_OUTPUTS, arena);
  out->leaves_state = outputs[0] == IN_X || outputs[2] == IN_VX;
  out->calls = c->call_count;
  out->reuses_last_call =
      out->positional && outputs[0] != IN_X && calls_at(c, IN_X) && calls_at(c, outputs[0]);
}

bool compile(Settings *settings, Source source, Arena arena, Compiled *compiled) {
  Compiler *c = calloc(1, sizeof *c);
  if (!c) return out_of_memory(settings);
  c->settings = settings;
  c->graph = new_graph();
  c->potential = ZERO;
  build(c, source, arena, compiled);
  if (c->graph.no_memory) out_of_memory(settings);
  if (c->graph.full) {
    refuse(
        settings,
        "stepper calls this law so often that one step has over %d operations, which is the limit",
        MOST_NODES);
  }
  free_graph(&c->graph);
  free(c);
  return settings->status == PLUMB_OK;
}
