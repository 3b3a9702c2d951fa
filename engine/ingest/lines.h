/* Reads a text file, plain or compressed, a line at a time. */
#pragma once

#include <glib.h>

/* The line is not blank, may be changed, and need not be UTF-8. */
typedef gboolean (*PskLineFunc)(char *line, gpointer user_data, GError **error);

/* "-" is standard input. Lines end in LF, CRLF or CR. The first failure ends the call, and its
 * message gains the file's name and the line's number. */
gboolean psk_for_each_line(const char *path, PskLineFunc visit, gpointer user_data, GError **error);

/* A copy in lower case, with plain spaces and digits for their typographic forms, and without the
 * double quotes that a spreadsheet adds. */
char *psk_line_dup_plain(const char *line);
