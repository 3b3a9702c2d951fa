/* A table of wording by outlet: a row for each outlet, and a column for each phrase that has room.
 * The rest are added up in a last row and a last column. A cell is shaded by its share of its row.
 *
 * The scene takes the height that its rows need. Spots: a PSK_TARGET_CELL for each cell that is not
 * empty. */
#pragma once

#include "core/coverage.h"
#include "draw/scene.h"

/* A cell's row or column is the number of an outlet or a phrase, or else stands for all from some
 * number on. So a target means the same at every size. */
static inline int psk_cells_from(guint first)
{
    return -1 - (int)first;
}

static inline gboolean psk_cell_holds(PskTarget cell, guint outlet, guint phrase)
{
    return (cell.first < 0 ? psk_cells_from(outlet) <= cell.first : (int)outlet == cell.first) &&
           (cell.second < 0 ? psk_cells_from(phrase) <= cell.second : (int)phrase == cell.second);
}

/* "Daily Horn: A die", or "Other outlets: all phrases". */
char *psk_wording_dup_cell_name(const PskWording *wording, PskTarget cell, const PskCanvas *canvas);

/* `selected` is a cell, or zeros. */
PskScene *psk_draw_wording(const PskWording *wording, guint most_outlets, PskTarget selected,
                           const PskCanvas *canvas);
