// One input of the fuzzer, "force|potential|constants|stepper", put through the public interface.
// An empty field is left unset.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

typedef enum { RAN, REFUSED, BROKE_A_PROMISE } Ending;

static inline Ending run_formulas(const char *data, size_t size) {
  char *text = calloc(size + 1, 1);
  if (!text) return BROKE_A_PROMISE;
  memcpy(text, data, size);

  plumb_job *job = plumb_job_create("custom");
  plumb_job_set(job, "steps", "3");
  const char *const names[] = {"force", "potential", "constants", "stepper"};
  char *field = text;
  for (int i = 0; i < 4 && field; i++) {
    char *bar = strchr(field, '|');
    if (bar) *bar = '\0';
    if (*field) plumb_job_set(job, names[i], field);
    field = bar ? bar + 1 : NULL;
  }

  const plumb_status status = plumb_job_finish(job);
  const char *message = plumb_job_error(job);
  Ending ending = BROKE_A_PROMISE;
  if (status == PLUMB_BAD_INPUT && message && *message) ending = REFUSED;
  if (status == PLUMB_OK) {
    const char *json = plumb_job_json(job);
    if (json && (plumb_job_number(job, "steps") == 3 || strstr(json, "\"diverged\""))) ending = RAN;
  }
  plumb_job_destroy(job);
  free(text);
  return ending;
}
