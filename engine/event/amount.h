/* Numbers and money, however they are written: "$400m", "400 million dollars", "two dozen". */
#pragma once

#include <glib.h>

typedef struct {
    double value; /* 0 where there is none */
    guint32 unit; /* a hash of the currency or of "percent", or 0 */
} PskAmount;

/* Reads the first number that is a word of its own. `words` is data/words/amounts.txt. */
PskAmount psk_amount_read(GHashTable *words, const char *text, gsize length);

/* Whether one could be the other, rounded. Small whole numbers and years must be equal. */
gboolean psk_amounts_agree(PskAmount first, PskAmount second);

/* Equal for nearly all amounts that agree. */
guint64 psk_amount_get_key(PskAmount amount);
