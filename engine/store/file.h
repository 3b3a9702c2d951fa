/* What is learned of a project's file without SQLite. */
#pragma once

#include "base/error.h"

#include <sys/stat.h>

/* "PSPK", in the header of every project */
enum { PSK_APPLICATION_ID = 0x5053504b };

/* Opens the file for reading and returns its descriptor, or -1. */
int psk_file_open(const char *path, gboolean may_create, GError **error);

/* Whether this user may write to the file and make SQLite's files beside it. */
gboolean psk_file_is_writable(const char *path);

/* Whether the -wal file beside it holds anything. */
gboolean psk_file_has_log(const char *path);

gboolean psk_file_has_changed(int descriptor, const struct stat *before);

gboolean psk_file_has_project_header(int descriptor);

/* Whether it is a database whose end is missing. SQLite notices only missing whole pages, and reads
 * the rest of a cut page as zeros. */
gboolean psk_file_is_cut(int descriptor, const char *path);
