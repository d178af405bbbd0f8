#include "parameters/settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "parameters/parse.h"
#include "parameters/spelling.h"

void settings_open(Settings *settings, const char *owner, Parameters parameters) {
  settings->owner = owner;
  settings->parameters = parameters;
  for (size_t i = 0; i < parameters.count; i++) {
    const Parameter *parameter = &parameters.items[i];
    if (parameter->preset) settings_set(settings, parameter->name, parameter->preset);
  }
}

void settings_close(Settings *settings) {
  for (size_t i = 0; i < settings->parameters.count; i++) free(settings->values[i].items);
  free(settings->complaint.chars);
}

bool refuse(Settings *settings, const char *format, ...) {
  if (settings->status != PLUMB_OK) return false;
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&settings->complaint, format, arguments);
  va_end(arguments);
  settings->status = settings->complaint.failed ? PLUMB_NO_MEMORY : PLUMB_BAD_INPUT;
  return false;
}

bool out_of_memory(Settings *settings) {
  if (settings->status == PLUMB_OK) settings->status = PLUMB_NO_MEMORY;
  return false;
}

const char *settings_error(const Settings *settings) {
  if (settings->status == PLUMB_OK) return NULL;
  return settings->status == PLUMB_NO_MEMORY ? "out of memory" : settings->complaint.chars;
}

// The parameter's place in the list, or the length of the list.
static size_t place_of(Parameters parameters, const char *name) {
  size_t place = 0;
  while (place < parameters.count && strcmp(parameters.items[place].name, name) != 0) place++;
  return place;
}

static void refuse_name(Settings *settings, const char *name) {
  const Parameters known = settings->parameters;
  Guess guess = {.typed = name};
  for (size_t i = 0; i < known.count; i++) consider(&guess, known.items[i].name);
  refuse(settings, "%s has no parameter \"%s\"%s", settings->owner,
         excerpt(name, strlen(name)).chars, guess.best ? hint(&guess).chars : "; it takes ");
  for (size_t i = 0; !guess.best && i < known.count; i++) {
    text_add(&settings->complaint, "%s%s", separator(i, known.count, " and "), known.items[i].name);
  }
}

void settings_set(Settings *settings, const char *name, const char *text) {
  if (settings->status != PLUMB_OK) return;
  if (!name || !text) {
    refuse(settings, "a parameter needs both a name and a value");
    return;
  }
  const size_t place = place_of(settings->parameters, name);
  if (place == settings->parameters.count) {
    refuse_name(settings, name);
    return;
  }
  Value value = {0};
  if (parse_value(settings, &settings->parameters.items[place], text, &value)) {
    free(settings->values[place].items);
    settings->values[place] = value;
  } else {
    free(value.items);
  }
}

Value list_of(const Settings *settings, const char *name) {
  const size_t place = place_of(settings->parameters, name);
  return place < settings->parameters.count ? settings->values[place] : (Value){0};
}

double number_or(const Settings *settings, const char *name, double otherwise) {
  const Value value = list_of(settings, name);
  return value.count > 0 ? value.items[0] : otherwise;
}

double number_of(const Settings *settings, const char *name) {
  return number_or(settings, name, NAN);
}
