// An experiment turns named parameters into a result: numbers, tables, series and notes.
//
// `start` reads the parameters and plans runs. The job then steps them, in slices. `finish` writes
// the result. Both get the same zeroed workspace of `size` bytes.
#pragma once

#include <math.h>

#include "parameters/settings.h"
#include "plumbline.h"
#include "simulation/run.h"

// A named number, or a column.
typedef struct {
  const char *id, *label;
  const char *unit;    // NULL for a pure number
  const char *format;  // "d", or as in printf: ".4f", ".1e", ".6g"; "s" for words
  const Choice *words; // if set, a cell is an index into these
} Quantity;

typedef struct {
  const Quantity *items;
  size_t count;
} Quantities;

// A table is for reading, a series for drawing.
typedef enum { TABLE, SERIES } Shape;

typedef struct {
  const char *id, *caption;
  Quantities columns;
  Shape shape;
  const char *one_per; // if set, there is one of these for each of that thing, named ID-THING
  size_t repeat_from;  // if not 0, the columns from here on appear once per repeat_columns call
} Layout;

typedef struct {
  const Layout *const *items;
  size_t count;
} Layouts;

typedef plumb_job Job;

typedef struct {
  const char *name, *summary;
  Parameters parameters;
  Quantities numbers;
  Layouts layouts;
  size_t size;
  void (*start)(Job *job, Settings *settings, void *workspace); // may be NULL; may refuse()
  void (*finish)(Job *job, const Settings *settings, void *workspace);
} Experiment;

// Ends with NULL.
extern const Experiment *const experiments[];

#define MOST_STEPS 1e9

// ---- Planning

// Work that the job does in slices. `advance` takes about `budget` steps, sets `*spent`, and says
// whether it has finished.
typedef struct {
  bool (*advance)(void *self, int64_t budget, int64_t *spent);
  void *self;
  double cost; // steps, at most
} Task;

void plan_task(Job *job, Task task);
void plan_run(Job *job, Run *run, double steps);

// Zeroed memory that lasts as long as the job. If there is none, the job fails and this is NULL.
void *job_allocate(Job *job, size_t bytes);

// ---- Writing the result. NaN stands for a number that does not exist, and so does infinity.
// Once memory has run out these do nothing, and they accept the NULL that new_grid then returns.

typedef struct Grid Grid;

void set_number(Job *job, const char *id, double value);

// A note that the result already has is not added again.
void add_note(Job *job, const char *id, const char *format, ...) LIKE_PRINTF(3);

// `of` names the thing for a layout with `one_per`, and replaces {} in its caption; or it is NULL.
Grid *new_grid(Job *job, const Layout *layout, const Choice *of);

// Adds the repeated columns once more, as ID-NAME, with the label in place of {}. Before any cell.
void repeat_columns(Grid *grid, Choice of);

// Cells are added row by row.
void add_cells(Grid *grid, const double *cells, size_t count);
#define ADD_CELLS(grid, ...)                                                                       \
  add_cells(grid, (const double[]){__VA_ARGS__}, COUNT(((const double[]){__VA_ARGS__})))

#define METHOD_COLUMN                                                                              \
  { "method", "method", NULL, "s", method_choices }
#define TIME_COLUMN                                                                                \
  { "time", "time", "s", ".4f" }
