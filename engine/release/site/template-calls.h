/* The site's content is written as template calls: `{phrase|t-A-buy-B|{A} buy {B}}` calls the page
 * template "phrase" with two values, and `{@KEY}` includes the record with that key. The calls are
 * a third of the size of their HTML.
 *
 * News text enters a page here and nowhere else. Characters that mean something in HTML or in a
 * call become character references, so all other code only joins strings. */
#pragma once

#include "core/slots.h"
#include "draw/text.h"

/* Appends as printf does, but a %s is escaped, a %p is a GString of calls, a %u or a %.2f is
 * written for English readers, and a %d for the script. There are no other conversions. */
void psk_calls_printf(GString *calls, const char *format, ...) G_GNUC_PRINTF(2, 3);

void psk_calls_append_text(GString *calls, const char *text, gsize length);

/* As %d. */
void psk_calls_append_integer(GString *calls, int value);

/* Appends HTML that the engine made, such as a drawing. */
void psk_calls_append_html(GString *calls, const char *html);

/* Appends a predicate's template, with badges for its slots. The map renames them. */
void psk_calls_append_template(GString *calls, const char *template, PskSlotMap map);

/* 15 May 2020 */
PskShortText psk_calls_date(PskDate date);

/* 15–16 May 2020, 31 May – 1 Jun 2020, or one date where they are the same */
PskShortText psk_calls_days(PskDate first, PskDate last);

/* A value for a page template's condition. */
static inline const char *psk_calls_flag(gboolean is_set)
{
    return is_set ? "1" : "";
}
