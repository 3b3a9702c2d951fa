/* A name as the sequence of its terms, and the aliases that give equal names equal terms. */
#pragma once

#include "core/correction.h"
#include "story/terms.h"

enum { PSK_MOST_NAME_TERMS = 8 };

/* Of a longer one, the last terms. */
typedef struct {
    PskTerm terms[PSK_MOST_NAME_TERMS];
    guint n_terms;
} PskName;

guint64 psk_name_hash(const PskName *name);
gboolean psk_name_has(const PskName *name, PskTerm term);

/* Whether `whole` has every term of `part`, in any order. */
gboolean psk_name_contains(const PskName *whole, const PskName *part);

/* 0 for an empty name. */
static inline PskTerm psk_name_get_last(const PskName *name)
{
    return name->n_terms ? name->terms[name->n_terms - 1] : 0;
}

/* data/words/aliases.txt, and the user's merged and split entities. Read-only once made. */
typedef struct PskAliases PskAliases;

/* Keeps a pointer to `vocabulary`. */
PskAliases *psk_aliases_new(const PskVocabulary *vocabulary, const PskCorrection *corrections,
                            guint n_corrections, GError **error);
void psk_aliases_free(PskAliases *aliases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskAliases, psk_aliases_free)

/* `scratch` is an array of PskTerm. It is left with the text's terms before any alias. */
PskName psk_aliases_read(const PskAliases *aliases, const char *text, gsize length,
                         GArray *scratch);

/* Names that the user has merged, directly or by way of others. */
typedef struct {
    const char *chosen; /* the name that the others mean, as the user wrote it */
    guint64 literal;    /* a hash of its terms before any alias */
    PskName name;
    GPtrArray *spellings; /* all the names, and their aliases */
} PskMergedNames;

/* For a name from psk_aliases_read(), or for a text. NULL unless it was merged with another. */
const PskMergedNames *psk_aliases_find_merged(const PskAliases *aliases, const PskName *name);
const PskMergedNames *psk_aliases_find_merged_text(const PskAliases *aliases, const char *text);

/* The set of terms of each way to name an entity or a pair; an article counts if it holds one of
 * the sets. The first is that of the names as they are. `second` may be NULL or "". */
GPtrArray *psk_aliases_dup_term_sets(const PskAliases *aliases, const char *first,
                                     const char *second);

/* Whether the user has said that the two never mean the same. */
gboolean psk_aliases_keep_apart(const PskAliases *aliases, const PskName *first,
                                const PskName *second);
