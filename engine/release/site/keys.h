/* The keys by which links name the site's entries, and the words by which a search finds them. */
#pragma once

#include "core/template.h"

enum { PSK_SLOT_LENGTH = sizeof "{a0}" - 1 };

/* 0 at "{a0}", 1 at "{a1}", and otherwise -1. */
int psk_read_slot(const char *at);

/* The map that puts the template's {a0} first. */
static inline PskSlotMap psk_template_get_map(const char *template)
{
    return psk_template_is_reversed(template) ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE;
}

/* Keys are ASCII, and the same in every release. A phrase has one key in either order of its slots,
 * and names that differ only in case, accents or punctuation share theirs. */
char *psk_dup_phrase_key(const char *template);
char *psk_dup_entity_key(const char *name);
char *psk_dup_word_key(const char *head);

/* The hash of a key up to its first dot. data/site/script/shards.js has the same function. */
guint32 psk_hash_key(const char *key, gsize length);

/* What a search compares: letters and digits in lower case, without accents or slots, and a space
 * between words. data/site/script/words.js does the same to what is typed. */
char *psk_dup_search_words(const char *text);
