/* The one matcher of arguments. With no rule on, only the same words match, which is
 * NewsSpike's way. */
#pragma once

#include "core/event.h"
#include "event/entity.h"

typedef struct {
    const PskAliases *aliases; /* for the names that the user has split */
    /* Ours: aliases, acronyms, a name and its ending, equal amounts, and nouns with one head. */
    gboolean by_entity;
    /* Chirps's. The same: one edit apart, or an abbreviation. Loose: the words of one are among the
     * other's, or the heads are the same or synonyms. Names that `by_entity` parts stay apart. */
    gboolean by_alignment;
} PskMatcher;

PskMatch psk_matcher_match(const PskMatcher *matcher, const PskEntity *first,
                           const PskEntity *second);

/* Whether the heads of two common nouns share a sense. */
gboolean psk_entities_are_synonyms(const PskEntity *first, const PskEntity *second);

/* Equal for entities that the matcher cannot tell apart. */
guint64 psk_matcher_identify(const PskMatcher *matcher, const PskEntity *entity);

enum { PSK_MOST_MATCH_KEYS = 64 };

/* Hashes under which to file a proposition. Two whose arguments match, in any order, share one;
 * `by_alignment` asks too that one argument be the same. Returns how many it wrote. */
guint psk_matcher_get_keys(const PskMatcher *matcher, const PskProposition *proposition,
                           guint64 keys[PSK_MOST_MATCH_KEYS]);
