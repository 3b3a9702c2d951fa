#include "query/lexicon-index.h"

#include "query/lexicon.h"
#include "query/lookup.h"

struct PskLexiconIndex {
    GArray *supports; /* PskRulePair; NULL for the shipped lexicon */
    GMutex lock;      /* held while these are made, and while the last three are used */
    PskLexicon *lexicon;
    PskLexiconSearch *search;
    PskComparer *comparer;
    PskCompareScratch *scratch;
};

PskLexiconIndex *psk_lexicon_index_new_shipped(void)
{
    PskLexiconIndex *index = g_atomic_rc_box_new0(PskLexiconIndex);
    g_mutex_init(&index->lock);
    return index;
}

PskLexiconIndex *psk_query_index_lexicon(PskQuery *query, GError **error)
{
    g_autoptr(PskLexiconIndex) index = psk_lexicon_index_new_shipped();
    index->supports = g_array_new(FALSE, FALSE, sizeof(PskRulePair));
    index->lexicon = psk_query_load_lexicon_with_supports(query, index->supports, error);
    return index->lexicon ? g_steal_pointer(&index) : NULL;
}

PskLexiconIndex *psk_lexicon_index_ref(PskLexiconIndex *index)
{
    return g_atomic_rc_box_acquire(index);
}

static void clear_index(gpointer data)
{
    PskLexiconIndex *index = data;
    g_clear_pointer(&index->scratch, psk_compare_scratch_free);
    g_clear_pointer(&index->comparer, psk_comparer_free);
    g_clear_pointer(&index->search, psk_lexicon_search_free);
    g_clear_pointer(&index->lexicon, psk_lexicon_free);
    g_clear_pointer(&index->supports, g_array_unref);
    g_mutex_clear(&index->lock);
}

void psk_lexicon_index_unref(PskLexiconIndex *index)
{
    g_atomic_rc_box_release_full(index, clear_index);
}

static gboolean load(PskLexiconIndex *index, GError **error)
{
    if (!index->lexicon)
        index->lexicon = psk_lexicon_load(NULL, error);
    return index->lexicon != NULL;
}

static guint count_entries(const PskLexicon *lexicon, PskEntryKind kind)
{
    return kind == PSK_ENTRY_RULE ? lexicon->rules->len : lexicon->senses->len;
}

static PskLexiconEntry get_entry(const PskLexicon *lexicon, PskEntryKind kind, guint position)
{
    if (kind == PSK_ENTRY_RULE)
        return (PskLexiconEntry){.rule = &g_array_index(lexicon->rules, PskRule, position)};
    return (PskLexiconEntry){.cluster = &g_array_index(lexicon->senses, PskSense, position)};
}

static void add_entry(GArray *entries, PskLexiconEntry entry)
{
    g_array_append_val(entries, entry);
}

static gboolean add_found(PskLexiconIndex *index, PskEntryKind kind, const char *text,
                          GArray *entries, GError **error)
{
    if (!index->search)
        index->search = psk_lexicon_search_new(index->lexicon, error);
    g_autoptr(PskLookup) lookup =
        index->search ? psk_lexicon_search_look_up(index->search, text, error) : NULL;
    if (!lookup)
        return FALSE;
    for (guint i = 0; kind == PSK_ENTRY_CLUSTER && i < lookup->senses->len; i++)
        add_entry(entries,
                  (PskLexiconEntry){g_array_index(lookup->senses, PskFoundSense, i).sense});
    for (guint i = 0; i < lookup->rules->len; i++) {
        const PskFoundRule *found = &g_array_index(lookup->rules, PskFoundRule, i);
        if (kind == PSK_ENTRY_RULE || !found->sense)
            add_entry(entries, (PskLexiconEntry){.rule = found->rule});
    }
    return TRUE;
}

GArray *psk_lexicon_index_list(PskLexiconIndex *index, PskEntryKind kind, const char *text,
                               GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&index->lock);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(PskLexiconEntry));
    g_autofree char *bare = g_strstrip(g_strdup(text));
    if (!load(index, error) || (*bare && !add_found(index, kind, bare, entries, error)))
        return NULL;
    for (guint i = 0; !*bare && i < count_entries(index->lexicon, kind); i++)
        add_entry(entries, get_entry(index->lexicon, kind, i));
    return g_steal_pointer(&entries);
}

PskLexiconEntry psk_lexicon_index_find(const PskLexiconIndex *index, guint64 id)
{
    for (PskEntryKind kind = PSK_ENTRY_CLUSTER; kind <= PSK_ENTRY_RULE; kind++)
        for (guint i = 0; i < count_entries(index->lexicon, kind); i++) {
            PskLexiconEntry entry = get_entry(index->lexicon, kind, i);
            if (psk_lexicon_entry_get_id(&entry) == id)
                return entry;
        }
    return (PskLexiconEntry){0};
}

GArray *psk_lexicon_index_list_related(const PskLexiconIndex *index, const PskLexiconEntry *entry)
{
    GArray *related = g_array_new(FALSE, FALSE, sizeof(PskLexiconEntry));
    PskEntryKind kind = entry->rule ? PSK_ENTRY_CLUSTER : PSK_ENTRY_RULE;
    for (guint i = 0; i < count_entries(index->lexicon, kind); i++) {
        PskLexiconEntry other = get_entry(index->lexicon, kind, i);
        if (entry->rule ? psk_sense_holds_rule(other.cluster, entry->rule)
                        : psk_sense_holds_rule(entry->cluster, other.rule))
            add_entry(related, other);
    }
    return related;
}

GArray *psk_lexicon_index_list_pairs(const PskLexiconIndex *index, const PskRule *rule)
{
    if (!index->supports)
        return NULL;
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(PskMap) listed = psk_map_new(0);
    for (guint i = 0; i < index->supports->len; i++) {
        const PskRulePair *support = &g_array_index(index->supports, PskRulePair, i);
        if (support->rule == rule->id && psk_map_add(listed, support->pair))
            g_array_insert_val(pairs, support->pair == rule->id ? 0 : pairs->len, support->pair);
    }
    return pairs;
}

gboolean psk_lexicon_index_compare(PskLexiconIndex *index, const char *const texts[2],
                                   PskArena *arena, PskComparison *comparison, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&index->lock);
    if (!index->comparer && load(index, error))
        index->comparer = psk_comparer_new(index->lexicon, (PskCompareOptions){0}, error);
    if (index->comparer && !index->scratch)
        index->scratch = psk_compare_scratch_new(index->comparer, error);
    if (index->scratch)
        psk_comparer_compare(index->comparer, index->scratch, texts, 1, arena, comparison);
    return index->scratch != NULL;
}
