#include "parameters/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parameters/decimal.h"

// Makes room for so many more letters and a terminator.
static void reserve(Text *text, size_t needed) {
  if (text->failed || needed < text->capacity - text->length) return;
  const size_t capacity = 2 * (text->length + needed) + 64;
  char *chars = realloc(text->chars, capacity);
  text->failed = !chars;
  if (chars) *text = (Text){chars, text->length, capacity};
}

void text_copy(Text *text, const char *start, size_t length) {
  reserve(text, length);
  if (text->failed) return;
  for (size_t i = 0; i < length; i++) text->chars[text->length++] = start[i];
  text->chars[text->length] = '\0';
}

void text_add_list(Text *text, const char *format, va_list arguments) {
  while (!text->failed) {
    const size_t room = text->capacity - text->length;
    va_list copy;
    va_copy(copy, arguments);
    const int needed = vsnprintf(room ? text->chars + text->length : NULL, room, format, copy);
    va_end(copy);
    if (needed >= 0 && (size_t)needed < room) {
      text->length += (size_t)needed;
      return;
    }
    text->failed = needed < 0;
    reserve(text, (size_t)needed);
  }
}

void text_add(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_list(text, format, arguments);
  va_end(arguments);
}

const char *separator(size_t index, size_t count, const char *last) {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}

Snippet number_text(double value) {
  Snippet text;
  for (int digits = 15; digits <= 17; digits++) {
    (void)snprintf(text.chars, sizeof text.chars, "%.*g", digits, value);
    char *comma = strchr(text.chars, ',');
    if (comma) *comma = '.';
    double back = 0;
    if (read_decimal(text.chars, &back) == 0 || back == value) break;
  }
  return text;
}

Snippet excerpt(const char *start, size_t length) {
  enum { LONGEST = 60 };
  Snippet text = {{0}};
  size_t kept = length > LONGEST ? LONGEST : length;
  while (kept > 0 && kept < length && (start[kept] & 0xC0) == 0x80) kept--; // whole UTF-8 letters
  for (size_t i = 0; i < kept; i++) {
    const unsigned char letter = (unsigned char)start[i];
    text.chars[i] = (char)(letter < ' ' || letter == 0x7F ? ' ' : letter);
  }
  if (kept < length) memcpy(text.chars + kept, "…", sizeof "…");
  return text;
}
