#include "parameters/parse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parameters/decimal.h"
#include "parameters/spelling.h"

#define SPACES " \t\r\n"

// One value, or one entry of a list.
typedef struct {
  const char *start;
  size_t length;
  size_t place; // in its list, from 1; 0 for a value that stands alone
} Word;

static Snippet subject(const Parameter *parameter, Word word) {
  Snippet text;
  if (word.place > 0) {
    (void)snprintf(text.chars, sizeof text.chars, "entry %zu of %s", word.place, parameter->name);
  } else {
    (void)snprintf(text.chars, sizeof text.chars, "%s", parameter->name);
  }
  return text;
}

static bool parse_choice(Settings *settings, const Parameter *parameter, Word word, double *value) {
  const Snippet typed = excerpt(word.start, word.length);
  Guess guess = {.typed = typed.chars};
  size_t count = 0;
  for (; parameter->choices[count].name; count++) {
    *value = (double)count;
    if (strcmp(parameter->choices[count].name, typed.chars) == 0) return true;
    consider(&guess, parameter->choices[count].name);
  }
  refuse(settings, "%s is \"%s\"; it must be ", subject(parameter, word).chars, typed.chars);
  for (size_t i = 0; i < count; i++) {
    text_add(&settings->complaint, "%s%s", separator(i, count, " or "), parameter->choices[i].name);
  }
  text_add(&settings->complaint, "%s", hint(&guess).chars);
  return false;
}

static bool parse_number(Settings *settings, const Parameter *parameter, Word word, double *value) {
  const size_t used = read_decimal(word.start, value);
  const bool readable = used > 0 && used == word.length;
  const bool whole = parameter->kind == INTEGER || parameter->kind == INTEGER_LIST;
  if (readable && *value >= parameter->min && *value <= parameter->max &&
      (!whole || *value == floor(*value))) {
    return true;
  }
  const char *quote = readable ? "" : "\"";
  const char *noun = readable ? "" : "a number ";
  refuse(settings, "%s is %s%s%s; it must be %sbetween %s and %s", subject(parameter, word).chars,
         quote, excerpt(word.start, word.length).chars, quote, whole ? "a whole number " : noun,
         number_text(parameter->min).chars, number_text(parameter->max).chars);
  if (parameter->unit) text_add(&settings->complaint, " %s", parameter->unit);
  if (!whole && used > 0 && used < word.length && word.start[used] == ',') {
    text_add(&settings->complaint, ", written with a point for decimals");
  }
  return false;
}

static bool parse_word(Settings *settings, const Parameter *parameter, Word word, Value *value) {
  double *item = &value->items[value->count++];
  return parameter->choices ? parse_choice(settings, parameter, word, item)
                            : parse_number(settings, parameter, word, item);
}

// Entries are parted by a comma, by spaces, or by both. Two commas in a row leave an empty entry.
static Word next_word(Word last) {
  const char *at = last.start + last.length;
  at += strspn(at, SPACES);
  if (*at == ',' && last.place > 0) at += 1 + strspn(at + 1, SPACES);
  return (Word){at, strcspn(at, SPACES ","), last.place + 1};
}

static bool check_no_repeat(Settings *settings, const Parameter *parameter, Value value) {
  const double newest = value.items[value.count - 1];
  for (size_t i = 0; i + 1 < value.count; i++) {
    if (value.items[i] == newest) {
      return refuse(settings, "%s lists \"%s\" twice; each may appear once", parameter->name,
                    parameter->choices[(size_t)newest].name);
    }
  }
  return true;
}

static bool parse_list(Settings *settings, const Parameter *parameter, const char *text,
                       Value *value) {
  const Word first = next_word((Word){text, 0, 0});
  size_t count = 0;
  for (Word word = first; *word.start; word = next_word(word)) count++;
  // Too many choices are either unknown or repeated, and the loop below says which.
  if (count == 0 || (count > parameter->most && !parameter->choices)) {
    return refuse(settings, "%s has %zu entries; it must have between 1 and %zu", parameter->name,
                  count, parameter->most);
  }
  value->items = calloc(count, sizeof(double));
  if (!value->items) return out_of_memory(settings);
  for (Word word = first; value->count < count; word = next_word(word)) {
    const Word named = {word.start, word.length, count > 1 ? word.place : 0};
    if (!parse_word(settings, parameter, named, value)) return false;
    if (parameter->choices && !check_no_repeat(settings, parameter, *value)) return false;
  }
  return true;
}

bool parse_value(Settings *settings, const Parameter *parameter, const char *text, Value *value) {
  if (is_list(parameter->kind)) return parse_list(settings, parameter, text, value);
  Word word = {.start = text + strspn(text, SPACES)};
  word.length = strlen(word.start);
  while (word.length > 0 && strchr(SPACES, word.start[word.length - 1])) word.length--;
  value->items = calloc(1, sizeof(double));
  return value->items ? parse_word(settings, parameter, word, value) : out_of_memory(settings);
}
