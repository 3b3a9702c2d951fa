/* Puts a finished release in the place of the previous one, and loses nothing of the user's.
 *
 * The previous release's manifest has the checksum of each file that its export wrote, and only a
 * file that still has that checksum is deleted. An edited one, or one of the user's whose name the
 * new release needs, is moved to .NAME.edited/N beside the folder. The rest is never opened or
 * moved: it may be a project that is in use.
 *
 * A folder with nothing of the user's is exchanged with the new one in one step. In any other, and
 * on a file system that cannot exchange folders, the files are renamed into place one by one. */
#pragma once

#include "base/task.h"

#define PSK_DESCRIPTOR_NAME "datapackage.json"
#define PSK_CHECKSUMS_NAME "SHA256SUMS"
#define PSK_MANIFEST_NAME "site/written.txt"

/* The text of SHA256SUMS: the manifest's lines, and then the manifest's own checksum. */
char *psk_manifest_dup_checksums(const char *manifest);

/* Both paths are absolute. What is left in `staged` afterwards may be deleted. */
gboolean psk_replace_release(const char *destination, const char *staged, const PskTask *task,
                             GError **error);

/* ".NAME" and `ending`, beside `destination`. */
char *psk_dup_hidden_sibling(const char *destination, const char *ending);

/* Removes a folder and what it holds, as far as it can. It follows no symbolic link. */
void psk_remove_tree(const char *folder);

/* Fails, naming the path and the system's reason in errno. */
gboolean psk_fail_on_path(GError **error, const char *path, const char *action);
