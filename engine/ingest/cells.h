/* The cells of one line of tab-separated text. */
#pragma once

#include "base/arena.h"

/* Splits `line` in place. Each cell loses the blanks around it, and the double quotes in which a
 * spreadsheet wraps it. */
char **psk_line_split_cells(char *line, PskArena *arena, guint *n_cells);
