/* What the exports of Nexis and Factiva share: an article is a run of lines, whose layout shows
 * which is the headline, the date and the lead. data/words/exports.txt has the patterns. */
#pragma once

#include "ingest/records/sink.h"

typedef struct {
    guint64 number;
    char *text;            /* not blank, stripped, and perhaps not UTF-8 */
    gboolean starts_block; /* a blank line or the end of an HTML block lies before it */
    gboolean is_bold;
    gboolean is_wrapped; /* it is from a text file, and is not indented */
} PskExportLine;

typedef struct PskLayout PskLayout;

PskLayout *psk_layout_load(GError **error);
void psk_layout_free(PskLayout *layout);

/* What follows the match, or NULL if the line does not start with the pattern of this name. */
const char *psk_layout_match(const PskLayout *layout, const char *pattern, const char *text);

/* The date that `text` starts with, and its time, with the month as a number. A month without a day
 * is given as it stands. NULL if there is neither. */
char *psk_layout_dup_date(const PskLayout *layout, const char *text);

/* The first paragraph of prose, or else the first. In `has_blocks`, only a blank line ends a
 * paragraph of a text file. NULL if there are no lines. */
char *psk_layout_dup_lead(const PskExportLine *lines, guint n, gboolean has_blocks);

/* Sets the record's language from its name, which may be NULL. */
void psk_layout_set_language(const PskLayout *layout, PskRecord *record, const char *name);

/* Adds the record to the sink, or skips it if it has no date or no words. */
gboolean psk_layout_add_record(PskSink *sink, const PskRecord *record, GError **error);
