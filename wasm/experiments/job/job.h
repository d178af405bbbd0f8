// The inside of a job, shared by the files of this folder.
#pragma once

#include "experiments/experiment.h"

typedef struct Allocation {
  struct Allocation *next;
  max_align_t memory[];
} Allocation;

typedef struct Planned {
  struct Planned *next;
  Task task;
} Planned;

typedef struct Note {
  struct Note *next;
  const char *id, *text;
} Note;

enum { MOST_COLUMNS = 40 };

struct Grid {
  Grid *next;
  Job *job;
  const Layout *layout;
  const char *id, *caption;
  Quantity columns[MOST_COLUMNS];
  size_t column_count;
  double *cells;
  size_t cell_count, capacity;
};

typedef enum { SETTING, RUNNING, FINISHED } Stage;

struct plumb_job {
  const Experiment *experiment;
  Settings settings;
  Stage stage;
  Allocation *allocations;
  void *workspace;

  Planned *to_do;
  double cost, spent; // steps

  double *numbers; // in the order of the descriptor
  Grid *grids;
  Note *notes;
  Text json;
};

size_t row_count(const Grid *grid);
