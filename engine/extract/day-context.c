#include "extract/day-context.h"

#include "base/order.h"
#include "extract/separator.h"

enum { LEAST_TITLES = 3 };

typedef struct {
    guint64 suffix;
    guint64 head;
} Ending;

static int compare_endings(gconstpointer a, gconstpointer b)
{
    const Ending *first = a;
    const Ending *second = b;
    int order = PSK_COMPARE(first->suffix, second->suffix);
    return order ? order : PSK_COMPARE(first->head, second->head);
}

/* Only endings shorter than what precedes them count, so "WATCH - headline" adds none. */
static void add_endings(GArray *endings, const char *title)
{
    PskSubstr head = psk_substr_of(title);
    for (PskSubstr suffix; psk_split_last(head, &head, &suffix);) {
        if (psk_substr_length(suffix) < psk_substr_length(head)) {
            Ending ending = {psk_substr_key(suffix), psk_substr_key(head)};
            g_array_append_val(endings, ending);
        }
    }
}

static GHashTable *find_suffixes(PskArticle *const *articles, guint n)
{
    g_autoptr(GArray) endings = g_array_new(FALSE, FALSE, sizeof(Ending));
    for (guint i = 0; i < n; i++)
        add_endings(endings, articles[i]->title);
    g_array_sort(endings, compare_endings);
    GHashTable *suffixes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    guint n_titles = 0;
    for (guint i = 0; i < endings->len; i++) {
        const Ending *ending = &g_array_index(endings, Ending, i);
        if (i == 0 || ending->suffix != ending[-1].suffix)
            n_titles = 1;
        else if (ending->head != ending[-1].head && ++n_titles == LEAST_TITLES)
            g_hash_table_add(suffixes, g_memdup2(&ending->suffix, sizeof ending->suffix));
    }
    return suffixes;
}

PskDayContext *psk_day_context_new(PskArticle *const *articles, guint n)
{
    PskDayContext *context = g_new0(PskDayContext, 1);
    context->suffixes = find_suffixes(articles, n);
    return context;
}

void psk_day_context_free(PskDayContext *context)
{
    g_hash_table_unref(context->suffixes);
    g_free(context);
}
