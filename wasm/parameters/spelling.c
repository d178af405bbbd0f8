#include "parameters/spelling.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 40 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static int folded(char letter) {
  if (letter == '_' || letter == ' ') return '-';
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// Letters to insert, delete, replace or swap, whatever their case.
static size_t edit_distance(const char *a, size_t m, const char *b, size_t n) {
  size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
  for (size_t i = 0; i <= m; i++) cost[i][0] = i;
  for (size_t j = 0; j <= n; j++) cost[0][j] = j;
  for (size_t i = 1; i <= m; i++) {
    for (size_t j = 1; j <= n; j++) {
      const size_t replace = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
      cost[i][j] = smaller(replace, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[m][n];
}

void consider(Guess *guess, const char *name) {
  const size_t typed = strlen(guess->typed);
  const size_t known = strlen(name);
  if (typed > LONGEST_NAME || known > LONGEST_NAME) return;
  const size_t distance = edit_distance(guess->typed, typed, name, known);
  const bool close = distance <= (known + 1) / 3 || (typed >= 3 && strstr(name, guess->typed));
  if (close && (!guess->best || distance < guess->distance)) {
    guess->best = name;
    guess->distance = distance;
  }
}

Snippet hint(const Guess *guess) {
  Snippet text = {{0}};
  if (guess->best) {
    (void)snprintf(text.chars, sizeof text.chars, "; did you mean \"%s\"?", guess->best);
  }
  return text;
}
