/* What `export` and `run` share: the options of a release, and the export itself. */
#pragma once

#include "cli.h"
#include "release/release.h"

/* The options as they were typed. */
typedef struct {
    char *folder;
    char *previous;
    char *min_confidence;
    PskExportOptions options; /* completed by cli_export_check() */
} CliExport;

void cli_export_clear(CliExport *export);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliExport, cli_export_clear)

/* The entries of `others`, which may be NULL, and then -o and the rest. Free with g_free(). */
GOptionEntry *cli_export_entries_new(const GOptionEntry *others, CliExport *export);

/* Before any long work. Says what is wrong, and returns the exit status. */
int cli_export_check(const CliCommand *command, CliExport *export);

/* Exports, says where the release is, and returns the exit status. */
int cli_export(PskProject *project, const CliExport *export, PskMethod method, const PskTask *task);
