// Replays the fuzzer's seeds. A file's name says whether it runs or is refused, and each of its
// beginnings, as a reader types it, must do one or the other.
#include <dirent.h>

#include "../fuzz/formulas.h"
#include "check.h"

static void replay(const char *folder, const char *name) {
  char path[4096];
  char text[4096];
  CHECK(snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path, "%s", name);
  FILE *file = fopen(path, "rb");
  CHECK(file, "%s", path);
  const size_t size = fread(text, 1, sizeof text, file);
  (void)fclose(file);
  CHECK(run_formulas(text, size) == (strncmp(name, "runs-", 5) == 0 ? RAN : REFUSED), "%s", name);
  for (size_t cut = 0; cut < size; cut++)
    CHECK(run_formulas(text, cut) != BROKE_A_PROMISE, "%s, cut at %zu", name, cut);
}

int main(void) {
  char folder[4096];
  const int tests = (int)(strlen(__FILE__) - strlen("c/fuzz_corpus.c"));
  CHECK(snprintf(folder, sizeof folder, "%.*sfuzz/corpus", tests, __FILE__) > 0, "the path");
  DIR *corpus = opendir(folder);
  CHECK(corpus, "%s", folder);
  int count = 0;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
  for (const struct dirent *entry = readdir(corpus); entry; entry = readdir(corpus)) {
    if (entry->d_name[0] == '.') continue;
    replay(folder, entry->d_name);
    count++;
  }
  closedir(corpus);
  CHECK(count > 0, "the corpus is empty");
}
