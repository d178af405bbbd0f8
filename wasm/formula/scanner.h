// Cuts the text of a formula into tokens, and words the complaints about it.
#pragma once

#include "parameters/settings.h"

// A symbol's kind is its plain character: + - * / ^ ( ) , = and ; for the end of a statement.
enum { END = 0, NUMERAL = 'n', WORD = 'w', RAISED = 'r', UPDATE = 'u' };

typedef struct {
  int kind;
  const char *start;
  size_t length;
  double value; // of a NUMERAL, or of RAISED digits such as ²
  char symbol;  // of an UPDATE such as +=
} Token;

typedef struct {
  Settings *settings;
  const char *name; // of the parameter
  const char *text;
  bool has_statements; // if so, a line break outside brackets ends one
  int brackets;        // open ones
  Token token, previous;
} Scanner;

Scanner scan(Settings *settings, const char *name, const char *text, bool has_statements);

// After a complaint, every token is END.
void next_token(Scanner *scanner);

bool token_is(Token token, const char *word);
Snippet token_text(Token token);

// Refuses with "NAME, line L, column C: " before the message.
void complain(Scanner *scanner, Token at, const char *format, ...) LIKE_PRINTF(3);

// "expected WHAT but found" the present token.
void expected(Scanner *scanner, const char *what);

// Passes over a token of this kind, or complains.
void expect(Scanner *scanner, int kind, const char *what);
