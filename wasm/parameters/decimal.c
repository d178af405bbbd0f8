#include "parameters/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// No digit after the 768th can change which double is nearest, except by being other than zero.
enum { MOST_DIGITS = 800 };

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static const char *read_sign(const char *at, bool *negative) {
  const bool typeset = strncmp(at, "−", strlen("−")) == 0;
  *negative = typeset || *at == '-';
  if (typeset) return at + strlen("−");
  return *at == '-' || *at == '+' ? at + 1 : at;
}

static const char *read_exponent(const char *start, long *exponent) {
  if (*start != 'e' && *start != 'E') return start;
  bool negative = false;
  const char *at = read_sign(start + 1, &negative);
  if (!is_digit(*at)) return start;
  long size = 0;
  for (; is_digit(*at); at++) size = size < 100000000 ? 10 * size + (*at - '0') : size;
  *exponent += negative ? -size : size;
  return at;
}

// A whole number in base 2³², least significant limb first, with room for the digits times 2^4000.
typedef struct {
  uint32_t limbs[MOST_DIGITS / 9 + 130];
  int count;
} Big;

static void multiply_add(Big *big, uint32_t factor, uint64_t carry) {
  for (int i = 0; i < big->count; i++) {
    carry += (uint64_t)big->limbs[i] * factor;
    big->limbs[i] = (uint32_t)carry;
    carry >>= 32;
  }
  if (carry) big->limbs[big->count++] = (uint32_t)carry;
}

// Says whether anything was left over.
static bool divide_by_ten(Big *big) {
  uint64_t rest = 0;
  for (int i = big->count - 1; i >= 0; i--) {
    rest = (rest << 32) + big->limbs[i];
    big->limbs[i] = (uint32_t)(rest / 10);
    rest %= 10;
  }
  big->count -= big->limbs[big->count - 1] == 0;
  return rest != 0;
}

static bool bit_at(const Big *big, int place) {
  return place >= 0 && place < 32 * big->count && (big->limbs[place / 32] >> (place % 32)) & 1;
}

// The double nearest to digits × 10^exponent, ties to even, by exact arithmetic.
// The C library's strtod would do, but for the locale and 13 kB in every page.
static double nearest_double(const char *digits, size_t count, long exponent) {
  if (count == 0 || (long)count + exponent < -325) return 0;
  if ((long)count + exponent > 310) return INFINITY;
  Big big = {.count = 0};
  for (size_t i = 0; i < count; i++) multiply_add(&big, 10, (uint64_t)(digits[i] - '0'));
  int scale = 0; // the value is big × 2^scale
  for (; exponent < 0 && -scale < 64 - exponent * 10 / 3; scale -= 16)
    multiply_add(&big, 1 << 16, 0);
  bool inexact = false;
  for (; exponent > 0; exponent--) multiply_add(&big, 10, 0);
  for (; exponent < 0; exponent++) inexact |= divide_by_ten(&big);

  int top = 32 * big.count - 1;
  while (!bit_at(&big, top)) top--;
  const int last = top - 52 > -1074 - scale ? top - 52 : -1074 - scale; // bit that a double keeps
  uint64_t kept = 0;
  for (int place = top; place >= last; place--) kept = 2 * kept + bit_at(&big, place);
  for (int place = last - 2; place >= 0 && !inexact; place--) inexact = bit_at(&big, place);
  kept += bit_at(&big, last - 1) && (inexact || kept % 2 == 1);
  return ldexp((double)kept, last + scale);
}

size_t read_decimal(const char *text, double *value) {
  char digits[MOST_DIGITS];
  size_t count = 0;
  long exponent = 0;
  bool negative = false;
  bool any_digit = false;
  bool after_point = false;
  const char *at = read_sign(text, &negative);
  for (; is_digit(*at) || (*at == '.' && !after_point); at++) {
    if (*at == '.') {
      after_point = true;
      continue;
    }
    any_digit = true;
    exponent -= after_point;
    if (count == MOST_DIGITS) {
      exponent++;
      if (*at != '0') digits[count - 1] = '1';
    } else if (count > 0 || *at != '0') {
      digits[count++] = *at;
    }
  }
  if (!any_digit) return 0;
  at = read_exponent(at, &exponent);
  const double size = nearest_double(digits, count, exponent);
  *value = negative && size > 0 ? -size : size;
  return (size_t)(at - text);
}
