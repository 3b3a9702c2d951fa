/* Mines a few invented articles through the CLI, and reads the release's tables. */
#pragma once

#include "../../support/support.h"

/* Starts a table of news. */
GString *newsroom_new(void);

/* `day` counts from 1 March 2025. `lead` may be NULL. Each article has an outlet of its own. */
void newsroom_add(GString *news, int day, const char *title, const char *lead);

/* Runs the method, with one more option or NULL, and returns the release's folder. */
char *newsroom_mine(const GString *news, const char *method, const char *option);

/* The rows of a table whose fields have no quotes. Each maps a column's name to its text. */
GPtrArray *newsroom_read(const char *release, const char *table);

static inline const char *newsroom_get(GHashTable *row, const char *column)
{
    return g_hash_table_lookup(row, column);
}

/* The row of the two templates, or NULL. */
GHashTable *newsroom_find_pair(const GPtrArray *pairs, const char *first, const char *second);
