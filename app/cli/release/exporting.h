/* What `export` and `run` share: the options of a release, and the export itself. */
#pragma once

#include "cli.h"
#include "release/release.h"

/* The options as they were typed. */
typedef struct {
    char *folder;
    char *min_confidence;
    char *licence;            /* --license in its British spelling */
    PskExportOptions options; /* completed by cli_export_check() */
} CliExport;

/* The entries of `others`, which may be NULL, and then -o and the rest. */
GOptionEntry *cli_add_export_entries(const GOptionEntry *others, CliExport *export);

/* Before any long work. Says what is wrong, and returns the exit status. */
int cli_export_check(const CliCommand *command, CliExport *export);

/* Exports, says where the release is, and returns the exit status. */
int cli_export(PskProject *project, const CliExport *export, PskMethod method, const PskTask *task);
