/* What the commands that read a project share: their options, and the project with its query. */
#pragma once

#include "cli.h"
#include "query/query.h"

typedef enum {
    CLI_TAKES_METHOD = 1 << 0, /* --method, --as-published */
    CLI_TAKES_SCOPE = 1 << 1,  /* --from, --to, --outlet */
    CLI_TAKES_JSON = 1 << 2,
    CLI_TAKES_ALL = CLI_TAKES_METHOD | CLI_TAKES_SCOPE | CLI_TAKES_JSON,
    CLI_TAKES_THREADS = 1 << 3, /* -j */
} CliLookupOptions;

typedef struct {
    GStrv arguments; /* the first is the project */
    PskMethod method;
    gboolean may_choose_method; /* the command takes one, and none was named */
    PskScope scope;
    gboolean json;
    PskTask task;
    PskProject *project;
    PskQuery *query;
    PskArena *arena;
} CliLookup;

void cli_lookup_clear(CliLookup *lookup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliLookup, cli_lookup_clear)

/* These two say what is wrong, and return the exit status. `own` may be NULL. */
int cli_lookup_parse(CliLookup *lookup, const CliCommand *command, char **argv,
                     const GOptionEntry *own, CliLookupOptions takes, guint least, guint most);

/* Where no method was named and the project has the result of just one, takes that. The query
 * shows one snapshot of the project until the look-up is cleared. */
int cli_lookup_open(CliLookup *lookup);

/* NULL is the default of a release. */
gboolean cli_parse_confidence(const char *text, double *confidence, GError **error);
