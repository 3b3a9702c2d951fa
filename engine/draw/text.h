/* The text in scenes: translation, dates and numbers, and widths that need no font. */
#pragma once

#include "draw/scene.h"

#include <glib/gi18n.h>

/* Short text, returned by value. */
typedef struct {
    char text[96];
} PskShortText;

/* Mark the message with N_(). */
const char *psk_translate(const PskCanvas *canvas, const char *message) G_GNUC_FORMAT(2);

/* 15 May, May 2020 or 2020: what an axis calls a tick. */
PskShortText psk_format_tick(const PskCanvas *canvas, PskDate date, PskDateUnit unit);

/* 15 May 2020 */
PskShortText psk_format_date(const PskCanvas *canvas, PskDate date);

/* 15 May 2020 – 16 May 2020, or one date where they are the same */
PskShortText psk_format_days(const PskCanvas *canvas, PskDate first, PskDate last);

/* 15 May 2020, 09:30 UTC, for a time in Unix seconds */
PskShortText psk_format_time(const PskCanvas *canvas, gint64 time);

/* 14 articles · 11 outlets */
PskShortText psk_format_support(const PskCanvas *canvas, guint n_articles, guint n_outlets);

/* 12,345.6 */
PskShortText psk_format_number(const PskCanvas *canvas, double value, int decimals);

/* +0.42 or −1.30 */
PskShortText psk_format_weight(const PskCanvas *canvas, double value);

/* 2.5% for 0.025 */
PskShortText psk_format_share(const PskCanvas *canvas, double share, int decimals);

/* An estimate that leaves room for the widest of the common sans-serif faces. */
double psk_measure_text(const char *text, PskFont font);

/* The text, or as much as fits before an ellipsis. */
char *psk_dup_fitted(const char *text, PskFont font, double width);

/* The text broken at spaces into lines that fit. The last of `most_lines` ends in an ellipsis if
 * there is more. */
GStrv psk_dup_wrapped(const char *text, PskFont font, double width, guint most_lines);
