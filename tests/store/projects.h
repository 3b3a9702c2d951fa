/* What the store's tests share: projects made with the CLI, and a user who may only read them. */
#pragma once

#include "../support/support.h"

/* Runs the CLI, asserts its exit status, and returns its standard output. */
#define run_expecting(status, ...) take_output(test_run_cli(NULL, __VA_ARGS__, NULL), status)
#define run_ok(...) g_free(run_expecting(0, __VA_ARGS__))
char *take_output(TestRun *run, int status);

const char *get_sample_path(void);

/* A scratch project with the sample's articles. */
char *import_sample(const char *name);

guint count_lines(const char *text);
void execute_sql(const char *path, const char *script);

/* Whether any file in the folder, or below it, holds these bytes. */
gboolean folder_holds(const char *folder, const char *text);

/* Starts the CLI with pipes for its three streams. File modes bind it, even under root. */
GSubprocess *start_cli(const char *const *arguments);

/* Asserts its exit status, and returns the rest of its standard output, or else of its errors. */
char *finish_cli(GSubprocess *child, int status);
