/* The word lists that a mine reads, and the project's corrections to names. */
#pragma once

#include "event/name.h"
#include "model/features/contradiction.h"
#include "store/store.h"

typedef struct {
    PskVocabulary *vocabulary;
    PskAliases *aliases;
    PskWordNet *wordnet;
    PskThesaurus *thesaurus;
    PskOpposites *opposites;
    GHashTable *past_time_cues;
    GHashTable *conjoined_verbs;
} PskResources;

gboolean psk_resources_load(PskResources *resources, PskStore *store, GError **error);
void psk_resources_clear(PskResources *resources);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskResources, psk_resources_clear)
