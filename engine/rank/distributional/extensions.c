#include "rank/distributional/extensions.h"

#include "base/hash.h"
#include "base/order.h"
#include "event/match.h"

struct PskExtensions {
    PskPredicateTable *predicates;
    GHashTable *by_template;
};

static void extension_free(gpointer extension)
{
    g_array_unref(((PskExtension *)extension)->arguments);
    g_free(extension);
}

PskExtensions *psk_extensions_new(void)
{
    PskExtensions *extensions = g_new(PskExtensions, 1);
    *extensions =
        (PskExtensions){psk_predicate_table_new(),
                        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, extension_free)};
    return extensions;
}

void psk_extensions_free(PskExtensions *extensions)
{
    g_hash_table_unref(extensions->by_template);
    psk_predicate_table_free(extensions->predicates);
    g_free(extensions);
}

guint64 psk_proposition_hash_arguments(const PskProposition *proposition)
{
    return psk_hash_join(psk_argument_hash_words(proposition, 0),
                         psk_argument_hash_words(proposition, 1));
}

void psk_extensions_add(PskExtensions *extensions, const PskProposition *proposition,
                        gboolean is_local)
{
    guint64 arguments = psk_proposition_hash_arguments(proposition);
    PskExtension *extension =
        g_hash_table_lookup(extensions->by_template, proposition->predicate->template);
    if (!extension) {
        extension = g_new(PskExtension, 1);
        *extension = (PskExtension){
            psk_predicate_table_intern(extensions->predicates, proposition->predicate, NULL),
            g_array_new(FALSE, FALSE, sizeof(guint64))};
        g_hash_table_insert(extensions->by_template, (gpointer)extension->predicate->template,
                            extension);
    }
    extension->is_local |= is_local;
    g_array_append_val(extension->arguments, arguments);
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
    return strcmp((*(PskExtension *const *)first)->predicate->template,
                  (*(PskExtension *const *)second)->predicate->template);
}

GPtrArray *psk_extensions_finish(PskExtensions *extensions, guint least_arguments)
{
    GPtrArray *frequent = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, extensions->by_template);
    for (gpointer extension; g_hash_table_iter_next(&iterator, NULL, &extension);) {
        psk_hashes_make_set(((PskExtension *)extension)->arguments);
        if (((PskExtension *)extension)->arguments->len >= least_arguments)
            g_ptr_array_add(frequent, extension);
    }
    g_ptr_array_sort(frequent, compare_templates);
    return frequent;
}
