/* A sketch is HTML in short form: `{phrase|t-A-buy-B|{A} buy {B}}` calls the part "phrase" with two
 * values, and `{@KEY}` stands for another sketch. It is a third of the size of its HTML.
 *
 * News text enters a page here and nowhere else. Its characters that mean something to HTML or to a
 * sketch become character references, so the rest only joins strings. */
#pragma once

#include "draw/words.h"

/* Appends as printf does, but a %s is escaped, a %p is a GString with a sketch, and a %u or a %.2f
 * is written for English readers. There are no other conversions. */
void psk_sketch(GString *sketch, const char *format, ...) G_GNUC_PRINTF(2, 3);

void psk_sketch_text(GString *sketch, const char *text, gsize length);

/* HTML that the engine made. */
void psk_sketch_html(GString *sketch, const char *html);

/* A template with chips for its slots. With `swapped`, A and B change places. */
void psk_sketch_template(GString *sketch, const char *template, gboolean swapped);

/* 15 May 2020 */
static inline PskWords psk_sketch_date(PskDate date)
{
    return psk_word_date(&(PskCanvas){0}, date);
}

/* For a part's condition. */
static inline const char *psk_sketch_flag(gboolean is_set)
{
    return is_set ? "1" : "";
}

/* Keys are ASCII, and the same in every release. A phrase has one key in either order of its slots,
 * and names that differ only in case, accents or punctuation share theirs. */
char *psk_dup_phrase_key(const char *template);
char *psk_dup_entity_key(const char *name);

/* Of a key up to its first dot. data/site/script/sketch.js has the same function. */
guint32 psk_hash_key(const char *key, gsize length);

/* What a search compares: letters and digits in lower case, without accents or slots, and a space
 * between words. data/site/script/words.js does the same to what is typed. */
char *psk_dup_search_words(const char *text);

static inline void psk_sketch_free(gpointer sketch)
{
    if (sketch)
        g_string_free(sketch, TRUE);
}
