/* What `mine` and `run` share: the options of mining, and the mine with its summary. */
#pragma once

#include "cli.h"
#include "pipeline/mine/mine.h"

/* The options as they were typed. */
typedef struct {
    char *method;
    gboolean as_published;
    char *solver;
    char *weights;
    char *pair_weights;
    gboolean shipped_weights;
    gboolean learn_weights;
    char *background;
    gboolean keep_all;
    gboolean no_prior;
} CliMining;

void cli_mining_clear(CliMining *mining);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliMining, cli_mining_clear)

/* The entries of `others`, which may be NULL, and then those that fill `mining`. Use g_free(). */
GOptionEntry *cli_mining_entries_new(const GOptionEntry *others, CliMining *mining);

/* Fills `options`, which borrow from `mining`. Says what is wrong, and returns the exit status. */
int cli_mining_check(const CliCommand *command, const CliMining *mining, PskMineOptions *options);

/* Mines, says how it went on standard error, and returns the exit status. */
int cli_mine(PskProject *project, const PskMineOptions *options, const PskTask *task);
