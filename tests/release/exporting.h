/* What the tests of releases share. */
#pragma once

#include "../query/fixture.h"

#include "release/release.h"

enum { STATUS_SKIPPED = 77 };

/* Exports to a scratch folder, and returns its path. */
char *export_to(const Bench *bench, const char *name, const PskExportOptions *options);

char *read_part(const char *folder, const char *name);
void assert_holds(const char *folder, const char *name, const char *part, gboolean holds);

/* The exit status, or STATUS_SKIPPED where the program is missing. */
int run_program(const char *folder, const char *const *words);

/* Every file has its checksum. */
void assert_whole(const char *folder);
