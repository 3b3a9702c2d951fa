/* The files in data/: models, weights, word lists and page templates. */
#pragma once

#include <glib.h>

/* The path of a data file. The folder is $PARASPIKE_DATA, or else share/paraspike above the running
 * program, or else the one that the build was configured with. */
char *psk_data_dup_path(const char *name);

/* Loads data/words/NAME: an entry a line, with `#` lines for comments. The table maps an entry to
 * what follows its first tab, or to "" where it has none. */
GHashTable *psk_word_list_load(const char *name, GError **error);

/* A hash of such a list, which changes with any entry or value. */
guint64 psk_word_list_get_stamp(GHashTable *words);
