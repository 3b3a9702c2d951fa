#include "rank/compare/relations.h"

#include "base/hash.h"
#include "base/order.h"

struct PskRelations {
    GStringChunk *strings;
    GHashTable *by_template;
};

static void relation_free(gpointer relation)
{
    g_array_unref(((PskRelation *)relation)->arguments);
    g_free(relation);
}

PskRelations *psk_relations_new(void)
{
    PskRelations *relations = g_new(PskRelations, 1);
    *relations =
        (PskRelations){g_string_chunk_new(1 << 16),
                       g_hash_table_new_full(g_str_hash, g_str_equal, NULL, relation_free)};
    return relations;
}

void psk_relations_free(PskRelations *relations)
{
    g_hash_table_unref(relations->by_template);
    g_string_chunk_free(relations->strings);
    g_free(relations);
}

guint64 psk_proposition_hash_arguments(const PskProposition *proposition, const char *sentence)
{
    return psk_hash_join(psk_span_hash_folded(proposition->args[0].core, sentence),
                         psk_span_hash_folded(proposition->args[1].core, sentence));
}

void psk_relations_add(PskRelations *relations, const char *template, const char *head,
                       guint64 arguments, gboolean is_local)
{
    PskRelation *relation = g_hash_table_lookup(relations->by_template, template);
    if (!relation) {
        relation = g_new(PskRelation, 1);
        *relation = (PskRelation){g_string_chunk_insert(relations->strings, template),
                                  g_string_chunk_insert_const(relations->strings, head),
                                  g_array_new(FALSE, FALSE, sizeof(guint64))};
        g_hash_table_insert(relations->by_template, (gpointer)relation->template, relation);
    }
    relation->is_local |= is_local;
    g_array_append_val(relation->arguments, arguments);
}

static int compare_hashes(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(*(const guint64 *)first, *(const guint64 *)second);
}

void psk_hashes_make_set(GArray *hashes)
{
    g_array_sort(hashes, compare_hashes);
    guint n_distinct = 0;
    for (guint i = 0; i < hashes->len; i++) {
        guint64 hash = g_array_index(hashes, guint64, i);
        if (i == 0 || hash != g_array_index(hashes, guint64, n_distinct - 1))
            g_array_index(hashes, guint64, n_distinct++) = hash;
    }
    g_array_set_size(hashes, n_distinct);
}

guint psk_hashes_count_shared(const GArray *first, const GArray *second)
{
    guint n_shared = 0;
    for (guint i = 0, j = 0; i < first->len && j < second->len;) {
        int order =
            PSK_COMPARE(g_array_index(first, guint64, i), g_array_index(second, guint64, j));
        n_shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return n_shared;
}

static int compare_templates(gconstpointer first, gconstpointer second)
{
    return strcmp((*(PskRelation *const *)first)->template,
                  (*(PskRelation *const *)second)->template);
}

GPtrArray *psk_relations_finish(PskRelations *relations, guint least_arguments)
{
    GPtrArray *frequent = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, relations->by_template);
    for (gpointer relation; g_hash_table_iter_next(&iterator, NULL, &relation);) {
        psk_hashes_make_set(((PskRelation *)relation)->arguments);
        if (((PskRelation *)relation)->arguments->len >= least_arguments)
            g_ptr_array_add(frequent, relation);
    }
    g_ptr_array_sort(frequent, compare_templates);
    return frequent;
}
