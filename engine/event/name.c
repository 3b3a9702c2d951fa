#include "event/name.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

enum { LONGEST_ALIAS = 4 };

struct PskAliases {
    const PskVocabulary *vocabulary;
    PskMap *parts;     /* terms within a name -> the PskName that takes their place */
    PskMap *merges;    /* a whole name -> the PskMergedNames that it is among, as a pointer */
    GPtrArray *merged; /* owns those */
    GStringChunk *texts;
    PskMap *splits;
};

static guint64 hash_terms(const PskTerm *terms, guint n_terms)
{
    guint64 hash = 0;
    for (guint i = 0; i < n_terms; i++)
        hash = psk_hash_join(hash, terms[i]);
    return hash;
}

guint64 psk_name_hash(const PskName *name)
{
    return hash_terms(name->terms, name->n_terms);
}

gboolean psk_name_has(const PskName *name, PskTerm term)
{
    for (guint i = 0; i < name->n_terms; i++)
        if (name->terms[i] == term)
            return TRUE;
    return FALSE;
}

gboolean psk_name_contains(const PskName *whole, const PskName *part)
{
    for (guint i = 0; i < part->n_terms; i++)
        if (!psk_name_has(whole, part->terms[i]))
            return FALSE;
    return TRUE;
}

static void append_terms(PskName *name, const PskTerm *terms, guint n_terms)
{
    for (guint i = 0; i < n_terms; i++) {
        if (name->n_terms == PSK_MOST_NAME_TERMS)
            memmove(name->terms, name->terms + 1, --name->n_terms * sizeof(PskTerm));
        name->terms[name->n_terms++] = terms[i];
    }
}

static PskName read_plainly(const PskAliases *aliases, const char *text, GArray *scratch)
{
    g_array_set_size(scratch, 0);
    psk_terms_collect(aliases->vocabulary, text, -1, scratch);
    PskName name = {0};
    append_terms(&name, (const PskTerm *)(gpointer)scratch->data, scratch->len);
    return name;
}

static PskName replace_parts(const PskAliases *aliases, const char *text, gsize length,
                             GArray *scratch)
{
    g_array_set_size(scratch, 0);
    psk_terms_collect(aliases->vocabulary, text, (gssize)length, scratch);
    const PskTerm *terms = (const PskTerm *)(gpointer)scratch->data;
    PskName name = {0};
    for (guint at = 0; at < scratch->len;) {
        guint n = MIN(LONGEST_ALIAS, scratch->len - at);
        const PskName *part;
        while (!(part = psk_map_find(aliases->parts, hash_terms(terms + at, n))) && n > 1)
            n--;
        if (part && (part->n_terms > 0 || (at > 0 && at + n == scratch->len)))
            append_terms(&name, part->terms, part->n_terms);
        else
            append_terms(&name, terms + at, n);
        at += n;
    }
    return name;
}

static PskMergedNames *find_merged(const PskAliases *aliases, const PskName *name)
{
    PskMergedNames *const *found =
        aliases->merged->len > 0 ? psk_map_find(aliases->merges, psk_name_hash(name)) : NULL;
    return found ? *found : NULL;
}

const PskMergedNames *psk_aliases_find_merged(const PskAliases *aliases, const PskName *name)
{
    return find_merged(aliases, name);
}

PskName psk_aliases_read(const PskAliases *aliases, const char *text, gsize length, GArray *scratch)
{
    PskName name = replace_parts(aliases, text, length, scratch);
    const PskMergedNames *merged = find_merged(aliases, &name);
    return merged ? merged->name : name;
}

static PskName read_unmerged(const PskAliases *aliases, const char *text)
{
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    return replace_parts(aliases, text, strlen(text), scratch);
}

const PskMergedNames *psk_aliases_find_merged_text(const PskAliases *aliases, const char *text)
{
    if (aliases->merged->len == 0)
        return NULL;
    PskName name = read_unmerged(aliases, text);
    return find_merged(aliases, &name);
}

/* Spelling 0 is the name as it is. NULL past the last. */
static const char *get_spelling(const char *name, const PskMergedNames *merged, guint index)
{
    if (index == 0)
        return name;
    return merged && index <= merged->spellings->len ? merged->spellings->pdata[index - 1] : NULL;
}

GPtrArray *psk_aliases_dup_term_sets(const PskAliases *aliases, const char *first,
                                     const char *second)
{
    second = second ? second : "";
    const PskMergedNames *merged[] = {psk_aliases_find_merged_text(aliases, first),
                                      psk_aliases_find_merged_text(aliases, second)};
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; get_spelling(first, merged[0], i); i++)
        for (guint j = 0; get_spelling(second, merged[1], j); j++) {
            GArray *terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
            psk_terms_collect_name(aliases->vocabulary, get_spelling(first, merged[0], i), terms);
            if (*second)
                psk_terms_collect_name(aliases->vocabulary, get_spelling(second, merged[1], j),
                                       terms);
            psk_terms_make_set(terms);
            g_ptr_array_add(sets, terms);
        }
    return sets;
}

static void free_merged(gpointer merged)
{
    g_ptr_array_unref(((PskMergedNames *)merged)->spellings);
    g_free(merged);
}

static void add_spelling(PskAliases *aliases, PskMergedNames *merged, const char *text)
{
    PskName name = read_unmerged(aliases, text);
    char *kept = g_string_chunk_insert_const(aliases->texts, text);
    *(PskMergedNames **)psk_map_get(aliases->merges, psk_name_hash(&name)) = merged;
    if (!g_ptr_array_find(merged->spellings, kept, NULL))
        g_ptr_array_add(merged->spellings, kept);
}

/* The names that `text` is among, or else new ones with it alone. */
static PskMergedNames *get_merged(PskAliases *aliases, const char *text)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    PskName name = replace_parts(aliases, text, strlen(text), terms);
    PskMergedNames *merged = find_merged(aliases, &name);
    if (!merged) {
        merged = g_new(PskMergedNames, 1);
        *merged = (PskMergedNames){g_string_chunk_insert_const(aliases->texts, text),
                                   hash_terms((const PskTerm *)(gpointer)terms->data, terms->len),
                                   name, g_ptr_array_new()};
        g_ptr_array_add(aliases->merged, merged);
    }
    add_spelling(aliases, merged, text);
    return merged;
}

static void add_correction(PskAliases *aliases, const PskCorrection *correction)
{
    PskName first = read_unmerged(aliases, correction->first);
    PskName second = read_unmerged(aliases, correction->second);
    if (correction->kind == PSK_CORRECTION_SPLIT_ENTITIES)
        psk_map_add(aliases->splits, psk_name_hash(&first) + psk_name_hash(&second));
    if (correction->kind != PSK_CORRECTION_MERGE_ENTITIES || !first.n_terms || !second.n_terms)
        return;
    PskMergedNames *meant = get_merged(aliases, correction->second);
    PskMergedNames *written = get_merged(aliases, correction->first);
    for (guint i = 0; written != meant && i < written->spellings->len; i++)
        add_spelling(aliases, meant, written->spellings->pdata[i]);
}

/* Whoever merges "UK" has merged "Britain" too. */
static void add_alias_spellings(PskAliases *aliases, GHashTable *list)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, list);
    for (gpointer written, meant; g_hash_table_iter_next(&entries, &written, &meant);) {
        PskName name = read_unmerged(aliases, meant);
        PskMergedNames *merged = find_merged(aliases, &name);
        if (merged) {
            add_spelling(aliases, merged, written);
            add_spelling(aliases, merged, meant);
        }
    }
}

PskAliases *psk_aliases_new(const PskVocabulary *vocabulary, const PskCorrection *corrections,
                            guint n_corrections, GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("aliases.txt", error);
    if (!list)
        return NULL;
    PskAliases *aliases = g_new0(PskAliases, 1);
    *aliases = (PskAliases){vocabulary,
                            psk_map_new(sizeof(PskName)),
                            psk_map_new(sizeof(gpointer)),
                            g_ptr_array_new_with_free_func(free_merged),
                            g_string_chunk_new(0),
                            psk_map_new(0)};
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, list);
    for (gpointer written, meant; g_hash_table_iter_next(&entries, &written, &meant);) {
        PskName part = read_plainly(aliases, written, scratch);
        *(PskName *)psk_map_get(aliases->parts, psk_name_hash(&part)) =
            read_plainly(aliases, meant, scratch);
    }
    for (guint i = 0; i < n_corrections; i++)
        add_correction(aliases, &corrections[i]);
    if (aliases->merged->len > 0)
        add_alias_spellings(aliases, list);
    return aliases;
}

void psk_aliases_free(PskAliases *aliases)
{
    psk_map_free(aliases->parts);
    psk_map_free(aliases->merges);
    g_ptr_array_unref(aliases->merged);
    g_string_chunk_free(aliases->texts);
    psk_map_free(aliases->splits);
    g_free(aliases);
}

gboolean psk_aliases_keep_apart(const PskAliases *aliases, const PskName *first,
                                const PskName *second)
{
    return psk_map_get_size(aliases->splits) > 0 &&
           psk_map_find(aliases->splits, psk_name_hash(first) + psk_name_hash(second));
}
