// NOLINTBEGIN(misc-no-recursion): the grammar is recursive, and DEEPEST bounds it.
#include "formula/parser.h"

#include <string.h>

#include "parameters/spelling.h"

static const Terms nothing = {ZERO, ZERO};

typedef struct {
  const char *name;
  Operation operation;
} NamedFunction;

static const NamedFunction functions[] = {
    {"sin", SIN},   {"cos", COS},   {"tan", TAN}, {"exp", EXP},   {"log", LOG},
    {"ln", LOG},    {"sqrt", SQRT}, {"abs", ABS}, {"sign", SIGN}, {"tanh", TANH},
    {"atan", ATAN}, {"min", MIN},   {"max", MAX}};

static const NamedFunction *function_named(Token name) {
  for (size_t i = 0; i < COUNT(functions); i++) {
    if (token_is(name, functions[i].name)) return &functions[i];
  }
  return NULL;
}

static bool is_pi(Token name) { return token_is(name, "pi") || token_is(name, "π"); }

bool is_built_in(Token name) { return is_pi(name) || function_named(name); }

const Binding *binding_of(const Names *names, Token name) {
  for (int i = names->count - 1; i >= 0; i--) {
    const Token known = names->bindings[i].name;
    if (known.length == name.length && memcmp(known.start, name.start, name.length) == 0)
      return &names->bindings[i];
  }
  return NULL;
}

// Within the limit on characters, constants and a stepper together cannot fill the list.
void bind_token(Names *names, Token name, Terms value) {
  const Binding *known = binding_of(names, name);
  const int place = known ? (int)(known - names->bindings) : names->count;
  if (place == MOST_NAMES) return;
  names->bindings[place] = (Binding){name, value};
  names->count += !known;
}

void bind(Names *names, const char *name, Terms value) {
  bind_token(names, (Token){WORD, name, strlen(name)}, value);
}

static Terms both(Parser *parser, Operation operation, Terms a, Terms b) {
  return (Terms){apply(parser->graph, operation, a.x, b.x),
                 apply(parser->graph, operation, a.y, b.y)};
}

static Terms number(Parser *parser, double value) {
  const Term term = constant(parser->graph, value);
  return (Terms){term, term};
}

Terms combine(Parser *parser, int symbol, Terms a, Terms b) {
  if (symbol == '+' || symbol == '-') return both(parser, symbol == '+' ? ADD : SUBTRACT, a, b);
  return both(parser, symbol == '*' ? MULTIPLY : DIVIDE, a, b);
}

// Slips that a guess at the spelling would only make worse. The first complaint is the one kept.
static void known_slips(Parser *parser, Token name) {
  Scanner *scanner = &parser->scanner;
  const Snippet typed = token_text(name);
  if (token_is(name, "e")) complain(scanner, name, "\"e\" is not known; write exp(x) for e^x");
  if (!parser->acceleration && scanner->token.kind == '=')
    complain(scanner, name, "leave out \"%s =\", and give only what follows", typed.chars);
  // "kx" is most likely k*x.
  for (size_t cut = 1; cut < name.length; cut++) {
    const Token head = {WORD, name.start, cut};
    const Token tail = {WORD, name.start + cut, name.length - cut};
    const bool head_fits =
        binding_of(parser->names, head) || (name.length == 2 && !parser->acceleration);
    if (head_fits && (binding_of(parser->names, tail) || is_built_in(tail))) {
      complain(scanner, name, "\"%s\" is not known; write %s*%s for a product", typed.chars,
               token_text(head).chars, token_text(tail).chars);
    }
  }
}

static void unknown_name(Parser *parser, Token name, bool called) {
  known_slips(parser, name);
  const Snippet typed = token_text(name);
  Guess guess = {.typed = typed.chars};
  Snippet best = {{0}};
  for (size_t i = 0; called && i < COUNT(functions); i++) consider(&guess, functions[i].name);
  for (int i = 0; !called && i < parser->names->count; i++) {
    const Snippet known = token_text(parser->names->bindings[i].name);
    const char *before = guess.best;
    consider(&guess, known.chars);
    if (guess.best == before) continue;
    best = known;
    guess.best = best.chars;
  }
  const char *advice = parser->acceleration ? "; assign it first, since no name outlasts a step"
                                            : "; give it a value in constants";
  complain(&parser->scanner, name, "\"%s\" is not a known %s%s", typed.chars,
           called ? "function" : "name",
           guess.best ? hint(&guess).chars
           : called   ? ""
                      : advice);
}

static void open_bracket(Parser *parser) {
  if (parser->scanner.brackets >= DEEPEST) {
    complain(&parser->scanner, parser->scanner.token, "brackets may be nested at most %d deep",
             DEEPEST);
  }
  next_token(&parser->scanner);
}

static Terms parse_call(Parser *parser, Token name) {
  Scanner *scanner = &parser->scanner;
  const NamedFunction *function = function_named(name);
  const int most = !function ? 3 : 1 + takes_two(function->operation);
  Terms arguments[3] = {nothing, nothing, nothing};
  int count = 0;
  open_bracket(parser);
  arguments[count++] = parse_sum(parser);
  while (count < most && (function || scanner->token.kind == ',')) {
    expect(scanner, ',', "\",\" and a second value");
    arguments[count++] = parse_sum(parser);
  }
  expect(scanner, ')', "\")\"");
  if (function) return both(parser, function->operation, arguments[0], arguments[count - 1]);
  return parser->acceleration(parser, arguments, count);
}

static Terms parse_name(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  const Token name = scanner->token;
  next_token(scanner);
  const bool called = scanner->token.kind == '(';
  const bool is_function = function_named(name) || (parser->acceleration && token_is(name, "a"));
  if (called && is_function) return parse_call(parser, name);
  if (is_pi(name)) return number(parser, PI);
  const Binding *binding = binding_of(parser->names, name);
  if (binding) return binding->value;
  if (is_function)
    complain(scanner, name, "expected brackets after \"%s\", as in %s(x)", token_text(name).chars,
             token_text(name).chars);
  unknown_name(parser, name, called);
  return nothing;
}

static Terms parse_atom(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  const Token token = scanner->token;
  if (token.kind == WORD) return parse_name(parser);
  if (token.kind == '(') {
    open_bracket(parser);
    const Terms inside = parse_sum(parser);
    expect(scanner, ')', "\")\"");
    return inside;
  }
  expect(scanner, NUMERAL, "a number, a name or \"(\"");
  return number(parser, token.value);
}

static Terms parse_signed(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  bool negative = false;
  for (; scanner->token.kind == '-' || scanner->token.kind == '+'; next_token(scanner)) {
    negative ^= scanner->token.kind == '-';
  }
  Terms value = parse_atom(parser);
  if (scanner->token.kind == RAISED) {
    value = both(parser, POWER, value, number(parser, scanner->token.value));
    next_token(scanner);
  } else if (scanner->token.kind == '^') {
    if (++parser->powers > DEEPEST)
      complain(scanner, scanner->token, "powers may be nested at most %d deep", DEEPEST);
    next_token(scanner);
    value = both(parser, POWER, value, parse_signed(parser));
    parser->powers--;
  }
  return negative ? both(parser, NEGATE, value, value) : value;
}

// "2x" is a product. "1/2x" and "x^2y" could each mean two things, so they are sent back.
static Terms parse_product(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  Terms value = {ONE, ONE};
  for (int symbol = '*';;) {
    const char *start = scanner->token.start;
    const Terms factor = parse_signed(parser);
    value = combine(parser, symbol, value, factor);
    const Token last = scanner->previous;
    const Token next = scanner->token;
    if (next.kind == END) return value; // after a complaint, `last` may lie before `start`
    const bool lone_number = last.kind == NUMERAL && symbol == '*' &&
                             !memchr(start, '^', (size_t)(last.start - start)) &&
                             !memchr(start, '*', (size_t)(last.start - start));
    if (next.kind == '*' || next.kind == '/') {
      symbol = next.kind;
      next_token(scanner);
    } else if (next.kind != WORD && next.kind != '(' && next.kind != NUMERAL) {
      return value;
    } else if (!lone_number || next.kind == NUMERAL) {
      complain(scanner, next, "expected an operator before \"%s\"; for a product write %s*%s",
               token_text(next).chars,
               excerpt(start, (size_t)(last.start - start) + last.length).chars,
               next.kind == '(' ? "(…)" : token_text(next).chars);
      return nothing;
    }
  }
}

Terms parse_sum(Parser *parser) {
  Terms value = parse_product(parser);
  while (parser->scanner.token.kind == '+' || parser->scanner.token.kind == '-') {
    const int symbol = parser->scanner.token.kind;
    next_token(&parser->scanner);
    const Terms term = parse_product(parser);
    value = combine(parser, symbol, value, term);
  }
  return value;
}
// NOLINTEND(misc-no-recursion)
