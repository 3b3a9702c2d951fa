/* The first rows of a kind of file, as a table of labels. */
#pragma once

#include "pipeline/intake/preview.h"

#include <gtk/gtk.h>

/* Shows the articles as they would be imported or, where none could be read, the columns as the
 * file has them. `kind` may be NULL. Returns a heading that says which. */
char *psk_preview_table_fill(GtkGrid *table, const PskFileKind *kind);
