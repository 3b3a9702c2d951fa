#include "event/name.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

enum { LONGEST_ALIAS = 4 };

struct PskAliases {
    const PskVocabulary *vocabulary;
    PskMap *parts;  /* terms within a name -> the PskName that takes their place */
    PskMap *merges; /* a whole name -> the PskName that it means */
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

PskName psk_aliases_read(const PskAliases *aliases, const char *text, gsize length, GArray *scratch)
{
    PskName name = replace_parts(aliases, text, length, scratch);
    /* A merged name may have been merged again. The bound ends a circle. */
    for (gsize steps = psk_map_get_size(aliases->merges); steps > 0; steps--) {
        const PskName *meant = psk_map_find(aliases->merges, psk_name_hash(&name));
        if (!meant)
            break;
        name = *meant;
    }
    return name;
}

static void add_correction(PskAliases *aliases, const PskCorrection *correction, GArray *scratch)
{
    PskName first = replace_parts(aliases, correction->first, strlen(correction->first), scratch);
    PskName second =
        replace_parts(aliases, correction->second, strlen(correction->second), scratch);
    if (correction->kind == PSK_CORRECTION_MERGE_ENTITIES)
        *(PskName *)psk_map_get(aliases->merges, psk_name_hash(&first)) = second;
    else if (correction->kind == PSK_CORRECTION_SPLIT_ENTITIES)
        psk_map_add(aliases->splits, psk_name_hash(&first) + psk_name_hash(&second));
}

PskAliases *psk_aliases_new(const PskVocabulary *vocabulary, const PskCorrection *corrections,
                            guint n_corrections, GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("aliases.txt", error);
    if (!list)
        return NULL;
    PskAliases *aliases = g_new0(PskAliases, 1);
    *aliases = (PskAliases){vocabulary, psk_map_new(sizeof(PskName)), psk_map_new(sizeof(PskName)),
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
        add_correction(aliases, &corrections[i], scratch);
    return aliases;
}

void psk_aliases_free(PskAliases *aliases)
{
    psk_map_free(aliases->parts);
    psk_map_free(aliases->merges);
    psk_map_free(aliases->splits);
    g_free(aliases);
}

gboolean psk_aliases_keep_apart(const PskAliases *aliases, const PskName *first,
                                const PskName *second)
{
    return psk_map_get_size(aliases->splits) > 0 &&
           psk_map_find(aliases->splits, psk_name_hash(first) + psk_name_hash(second));
}
