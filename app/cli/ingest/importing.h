/* What `import` and `run` share: the options for reading files, and the import with its summary. */
#pragma once

#include "cli.h"
#include "pipeline/intake/import.h"

/* The entries of `others`, which may be NULL, and then those that fill `options`. */
GOptionEntry *cli_add_import_entries(const GOptionEntry *others, PskImportOptions *options);

/* Before a project is made. Says what is wrong, and returns the exit status. */
int cli_import_check(const CliCommand *command, const char *const *paths,
                     const PskImportOptions *options);

/* Imports, says how it went on standard error, and returns the exit status. */
int cli_import(PskProject *project, const char *const *paths, const PskImportOptions *options,
               const PskTask *task);
