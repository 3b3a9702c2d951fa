/* Paraspike's own files, which an import must leave alone.
 *
 * A process loses its POSIX locks on a file, which are SQLite's, when it closes any descriptor of
 * that file. So a project's files are recognised without opening them. */
#pragma once

#include <glib.h>

/* Whether `path`, or what it links to, is named NAME.paraspike with or without -wal, -shm, -journal
 * or -lock, or is one of `project`'s files, even one that is yet to be made. "-" is standard input.
 * `project` is a path or NULL. */
gboolean psk_is_project_file(const char *path, const char *project);

/* Whether the folder holds a release. */
gboolean psk_is_release(const char *folder, const char *project);
