/* Which folders a Flatpak can keep files in. */
#pragma once

#include "base/error.h"

/* Fails where a file saved at `path` would be lost: in a Flatpak, a folder without permission lies
 * in memory and is gone on exit. `with_siblings` is for a project or a release, which needs files
 * beside it, where the desktop's file chooser may have granted the one name only. */
gboolean psk_path_check_kept(const char *path, gboolean with_siblings, GError **error);
