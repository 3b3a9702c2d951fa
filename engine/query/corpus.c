#include "query/corpus.h"

#include "base/order.h"
#include "ingest/outlet.h"
#include "query/series.h"
#include "query/state.h"
#include "store/articles.h"

#include <glib/gi18n.h>

GArray *psk_query_list_days(PskQuery *query, const PskScope *scope, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    PskBounds bounds;
    if (!hold || !psk_query_resolve_scope(query, scope, &bounds, error))
        return NULL;
    g_autoptr(GArray) stored = psk_store_list_article_days(query->store, error);
    g_autoptr(GArray) mined =
        stored ? psk_query_count_subject(query, NULL, scope, PSK_STEP_DAY, NULL, error) : NULL;
    if (!mined)
        return NULL;
    GArray *days = g_array_new(FALSE, FALSE, sizeof(PskCorpusDay));
    for (guint i = 0, next = 0; i < stored->len; i++) {
        const PskArticleDay *source = &g_array_index(stored, PskArticleDay, i);
        PskCorpusDay day = {source->date, source->n_articles};
        if (next < mined->len && g_array_index(mined, PskSeriesDay, next).date == day.date) {
            const PskSeriesDay *totals = &g_array_index(mined, PskSeriesDay, next++);
            day.n_distinct = totals->tally.total;
            day.is_thin = totals->spike.is_thin;
        }
        if (psk_bounds_hold(&bounds, day.date))
            g_array_append_val(days, day);
    }
    return days;
}

typedef struct {
    PskArena *arena;
    GArray *rows;
} Listing;

static void add_outlet(const char *name, guint64 n_articles, gpointer data)
{
    Listing *listing = data;
    if (*name)
        g_array_append_vals(listing->rows,
                            &(PskNameCount){psk_arena_string(listing->arena, name, -1), n_articles},
                            1);
}

static int compare_outlets(gconstpointer a, gconstpointer b)
{
    const PskNameCount *first = a, *second = b;
    return PSK_COMPARE(second->n_articles, first->n_articles);
}

GArray *psk_outlets_add_up(const GArray *spellings)
{
    GArray *outlets = g_array_new(FALSE, FALSE, sizeof(PskNameCount));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint)); /* from a key to its index + 1 */
    for (guint i = 0; i < spellings->len; i++) {
        const PskNameCount *row = &g_array_index(spellings, PskNameCount, i);
        guint *place = psk_map_get(places, psk_outlet_key(row->name));
        if (*place == 0)
            *place = g_array_append_vals(outlets, &(PskNameCount){row->name}, 1)->len;
        g_array_index(outlets, PskNameCount, *place - 1).n_articles += row->n_articles;
    }
    g_array_sort(outlets, compare_outlets);
    return outlets;
}

GArray *psk_query_list_outlets(PskQuery *query, PskArena *arena, GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskNameCount));
    return psk_store_for_each_outlet(query->store, add_outlet, &(Listing){arena, rows}, error)
               ? psk_outlets_add_up(rows)
               : NULL;
}

gboolean psk_query_check_outlets(PskQuery *query, const char **shortage, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) days = psk_store_list_article_days(query->store, error);
    g_autoptr(GArray) outlets = days ? psk_query_list_outlets(query, arena, error) : NULL;
    *shortage = NULL;
    if (outlets && days->len > 0 && outlets->len == 0)
        *shortage = N_("No article names its outlet. Stories, bursts and rules need two outlets: "
                       "import the news into a new project, with its outlets or its links.");
    else if (outlets && outlets->len == 1)
        *shortage = N_("The articles name only one outlet. Stories, bursts and rules need two: "
                       "import news from another.");
    return outlets != NULL;
}

GArray *psk_query_find_outlets(PskQuery *query, const char *typed, PskArena *arena, GError **error)
{
    g_autoptr(GArray) all = psk_query_list_outlets(query, arena, error);
    GArray *found = all ? g_array_new(FALSE, FALSE, sizeof(PskNameCount)) : NULL;
    g_autofree char *wanted = g_utf8_casefold(typed, -1);
    for (guint i = 0; all && i < all->len; i++) {
        const PskNameCount *outlet = &g_array_index(all, PskNameCount, i);
        g_autofree char *name = g_utf8_casefold(outlet->name, -1);
        if (g_str_equal(name, wanted))
            g_array_prepend_vals(found, outlet, 1);
        else if (strstr(name, wanted))
            g_array_append_vals(found, outlet, 1);
    }
    return found;
}

PskMap *psk_query_list_restricted(PskQuery *query, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    return hold ? psk_store_list_restricted(query->store, error) : NULL;
}

gboolean psk_query_for_each_article(PskQuery *query, const PskScope *scope, PskArticleVisitor visit,
                                    gpointer user_data, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    PskBounds bounds;
    if (!hold || !psk_query_resolve_scope(query, scope, &bounds, error))
        return FALSE;
    g_autoptr(GArray) days = psk_store_list_article_days(query->store, error);
    for (guint d = 0; days && d < days->len; d++) {
        PskDate date = g_array_index(days, PskArticleDay, d).date;
        if (!psk_bounds_hold(&bounds, date))
            continue;
        g_autoptr(GPtrArray) articles = psk_store_load_articles(query->store, date, error);
        if (!articles)
            return FALSE;
        for (guint i = 0; i < articles->len; i++) {
            const PskArticle *article = articles->pdata[i];
            if ((!bounds.outlet || psk_outlet_key(article->outlet) == bounds.outlet) &&
                !visit(article, user_data))
                return TRUE;
        }
    }
    return days != NULL;
}
