/* `import --dry-run`: how the files would be read, and their first articles. */
#pragma once

#include "cli.h"
#include "pipeline/intake/preview.h"

/* `arguments` are the files, after the project if that is given. Returns the exit status. */
int cli_dry_run(const CliCommand *command, const char *const *arguments, PskImportOptions *options);
