/* What `mine` and `run` share: the options of mining, and the mine with its summary. */
#pragma once

#include "cli.h"
#include "pipeline/mine/mine.h"

typedef struct {
    PskMineOptions options; /* completed by cli_mining_check() */
    char *solver;
    gboolean shipped_weights;
    gboolean learn_weights;
} CliMining;

/* The entries of `others`, which may be NULL, and then those that fill `mining`. */
GOptionEntry *cli_add_mining_entries(const GOptionEntry *others, CliMining *mining);

/* Says what is wrong, and returns the exit status. */
int cli_mining_check(const CliCommand *command, CliMining *mining);

/* Mines, says how it went on standard error, and returns the exit status. */
int cli_mine(PskProject *project, const PskMineOptions *options, const PskTask *task);
