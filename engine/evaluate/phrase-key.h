/* Keys under which our templates meet other resources' phrases. Both sides lose their articles and
 * have their verbs reduced, so "was acquired by" is "{a0} be acquired by {a1}". */
#pragma once

#include <glib.h>

typedef struct {
    guint64 hash;      /* of the phrase read forward */
    gboolean reversed; /* {a1} comes first */
} PskPhraseKey;

/* It remembers the words that it has reduced, so one thread uses it at a time. */
typedef struct PskKeyMaker PskKeyMaker;

PskKeyMaker *psk_key_maker_new(GError **error);
void psk_key_maker_free(PskKeyMaker *maker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskKeyMaker, psk_key_maker_free)

/* Takes a template; or a phrase with PPDB's slots, such as [NP,1]; or bare words, which stand
 * between the arguments. Berant's "@R@" at the end reverses them. */
PskPhraseKey psk_key_maker_make(PskKeyMaker *maker, const char *phrase);

/* The same in either order. */
guint64 psk_phrase_keys_join(PskPhraseKey first, PskPhraseKey second);
