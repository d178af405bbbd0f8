// Prints the period of a quarter turn, using only the installed header and library.
#include <plumbline.h>
#include <stdio.h>

int main(void) {
  plumb_job *job = plumb_job_create("exact-pendulum");
  if (!job) return 1;
  plumb_job_set(job, "amplitude", "90");
  const plumb_status status = plumb_job_finish(job);
  printf("%.17g\n", plumb_job_number(job, "period"));
  plumb_job_destroy(job);
  return status == PLUMB_OK ? 0 : 1;
}
