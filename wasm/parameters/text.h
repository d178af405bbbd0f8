// Building messages and JSON.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

// A string that grows; start from zero, and free `chars`. If memory runs out it stays as it was.
typedef struct {
  char *chars;
  size_t length, capacity;
  bool failed;
} Text;

void text_add(Text *text, const char *format, ...) LIKE_PRINTF(2);
void text_add_list(Text *text, const char *format, va_list arguments);
void text_copy(Text *text, const char *start, size_t length); // much quicker, having no format

// What goes before entry `index` of `count` in a sentence: nothing, a comma, or `last`.
const char *separator(size_t index, size_t count, const char *last);

// A short string, returned by value so that it needs no owner.
typedef struct {
  char chars[72];
} Snippet;

// The shortest decimal form that reads back as `value`, with a point in any locale.
Snippet number_text(double value);

// A user's text, fit to show in one line of a message: cut short, and without control characters.
Snippet excerpt(const char *start, size_t length);
