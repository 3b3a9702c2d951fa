/* Hash keys for matching our templates with the phrases of other resources. Articles are dropped
 * and verbs lemmatized, so "was acquired by" and "{a0} be acquired by {a1}" have the same key. */
#pragma once

#include "core/slots.h"

typedef struct {
    guint64 hash;   /* of the words and slots, ignoring the slots' numbers */
    PskSlotMap map; /* crossed where {a1} comes first */
} PskPhraseKey;

/* Caches lemmas, so only one thread may use it at a time. */
typedef struct PskKeyMaker PskKeyMaker;

PskKeyMaker *psk_key_maker_new(GError **error);
void psk_key_maker_free(PskKeyMaker *maker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskKeyMaker, psk_key_maker_free)

/* Takes a template; or a phrase with PPDB's slots, such as [NP,1]; or bare words, which stand
 * between the arguments. Berant's "@R@" at the end reverses them. */
PskPhraseKey psk_key_maker_make(PskKeyMaker *maker, const char *phrase);

/* The key of a pair of phrases. It is the same in either order. */
guint64 psk_phrase_keys_join(PskPhraseKey first, PskPhraseKey second);
