/* Takes off what outlets put around the news: their own name, section labels, datelines, links,
 * hashtags and footers.
 *
 * Each rule trims one end of the text, and the rules run until none applies. So a headline comes
 * out the same with and without a suffix or a label, and the result is a substring of the input. */
#pragma once

#include "extract/substring.h"

typedef struct {
    PskSubstr text;  /* without the mark of a cut */
    gboolean is_cut; /* the text breaks off, perhaps inside its last word */
} PskCleanText;

/* What is known of an article's outlet. Both may be NULL. */
typedef struct {
    const char *outlet;
    GHashTable *suffixes; /* the keys of title endings that recur on the article's day */
} PskCleanHints;

PskCleanText psk_clean_title(const PskWordTable *table, const PskCleanHints *hints,
                             const char *title);
PskCleanText psk_clean_lead(const PskWordTable *table, const char *lead);
PskCleanText psk_clean_post(const PskWordTable *table, const char *post);

/* For a text that may be any of the three. */
PskCleanText psk_clean_line(const PskWordTable *table, const char *line);
