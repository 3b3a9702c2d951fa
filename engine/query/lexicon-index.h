/* A lexicon to browse: its clusters and rules, how they hang together, and the pairs behind each
 * rule. It needs no query once it is made, and any thread may use it. */
#pragma once

#include "lexicon/compare.h"
#include "query/query.h"

typedef struct PskLexiconIndex PskLexiconIndex;

/* The shipped lexicon, which is read when it is first listed or compared with. */
PskLexiconIndex *psk_lexicon_index_new_shipped(void);

/* The project's own, as query/lexicon.h has it. */
PskLexiconIndex *psk_query_index_lexicon(PskQuery *query, GError **error);

PskLexiconIndex *psk_lexicon_index_ref(PskLexiconIndex *index);
void psk_lexicon_index_unref(PskLexiconIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLexiconIndex, psk_lexicon_index_unref)

typedef enum { PSK_ENTRY_CLUSTER, PSK_ENTRY_RULE } PskEntryKind;

/* A cluster or a rule: the other is NULL. The records are the index's. */
typedef struct {
    const PskSense *cluster;
    const PskRule *rule;
} PskLexiconEntry;

static inline guint64 psk_lexicon_entry_get_id(const PskLexiconEntry *entry)
{
    return entry->cluster ? entry->cluster->id : entry->rule ? entry->rule->id : 0;
}

/* The PskLexiconEntry of each cluster or rule, by rank, or of those that query/lookup.h finds for a
 * text that is not blank. Found clusters are followed by the found rules that they do not hold. */
GArray *psk_lexicon_index_list(PskLexiconIndex *index, PskEntryKind kind, const char *text,
                               GError **error);

/* The rest are quick, and need an index that has been listed. An unknown id gives two NULLs. */
PskLexiconEntry psk_lexicon_index_find(const PskLexiconIndex *index, guint64 id);

/* The PskLexiconEntry of each rule within a cluster, or of each cluster that holds a rule. */
GArray *psk_lexicon_index_list_related(const PskLexiconIndex *index, const PskLexiconEntry *entry);

/* The ids (guint64) of the pairs that support a rule: that of its own templates, and then the
 * surest. NULL for the shipped
 * lexicon, which keeps none. */
GArray *psk_lexicon_index_list_pairs(const PskLexiconIndex *index, const PskRule *rule);

/* Compares two texts as `paraspike compare` does. The first call loads the parser. */
gboolean psk_lexicon_index_compare(PskLexiconIndex *index, const char *const texts[2],
                                   PskArena *arena, PskComparison *comparison, GError **error);
