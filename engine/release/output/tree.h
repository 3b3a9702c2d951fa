/* Whole folders on disk. Symbolic links are never followed. */
#pragma once

#include "base/error.h"

/* Fails, naming the path and the system's reason in errno. */
gboolean psk_fail_on_path(GError **error, const char *path, const char *action);

/* Removes what a folder holds, as far as it can. */
void psk_tree_empty(const char *folder);

/* Gives everything under `from` a second name under `to`, except the relative paths in `skipped`
 * and the folders that hold only those. Nothing under `from` changes. */
gboolean psk_tree_link(const char *from, const char *to, GHashTable *skipped, GError **error);
