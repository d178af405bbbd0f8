// Runs one experiment natively and prints its result as JSON.
//
//   plumbline-native EXPERIMENT [--PARAMETER VALUE]...
//   plumbline-native describe
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

enum { FAILURE = 1, BAD_INPUT = 2 };

static int complain(int status, const char *message) {
  (void)fprintf(stderr, "plumbline: %s\n", message);
  return status;
}

static int print(const char *json) {
  if (!json) return complain(FAILURE, "out of memory");
  return puts(json) < 0 || fflush(stdout) != 0 ? complain(FAILURE, "cannot write the result") : 0;
}

static int run(plumb_job *job, char **flags) {
  for (; *flags; flags++) {
    if (strncmp(*flags, "--", 2) != 0) return complain(BAD_INPUT, "expected --PARAMETER VALUE");
    char *name = *flags + 2;
    char *equals = strchr(name, '=');
    if (equals) *equals = '\0';
    const char *value = equals ? equals + 1 : *++flags;
    if (!value) return complain(BAD_INPUT, "the last parameter has no value");
    plumb_job_set(job, name, value);
  }
  const plumb_status status = plumb_job_finish(job);
  if (status == PLUMB_OK) return print(plumb_job_json(job));
  return complain(status == PLUMB_BAD_INPUT ? BAD_INPUT : FAILURE, plumb_job_error(job));
}

int main(int count, char **arguments) {
  if (count < 2) {
    return complain(BAD_INPUT, "usage: plumbline-native describe | EXPERIMENT [--NAME VALUE]...");
  }
  if (strcmp(arguments[1], "describe") == 0) {
    char *json = plumb_describe();
    const int status = print(json);
    free(json);
    return status;
  }
  plumb_job *job = plumb_job_create(arguments[1]);
  const int status = job ? run(job, arguments + 2) : complain(FAILURE, "out of memory");
  plumb_job_destroy(job);
  return status;
}
