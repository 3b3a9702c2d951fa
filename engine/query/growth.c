#include "query/ranking.h"

#include "query/state.h"
#include "store/articles.h"

/* The first of the days that is not before `date`, or else the last. */
static PskGrowthDay *find_day(const GArray *days, PskDate date)
{
    guint low = 0, high = days->len - 1;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (g_array_index(days, PskGrowthDay, middle).date < date)
            low = middle + 1;
        else
            high = middle;
    }
    return &g_array_index(days, PskGrowthDay, low);
}

GArray *psk_query_measure_growth(PskQuery *query, const PskRanking *ranking, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) stored = hold ? psk_store_list_article_days(query->store, error) : NULL;
    if (!stored)
        return NULL;
    const PskProvenance *mined = &query->result->provenance;
    GArray *days = g_array_new(FALSE, FALSE, sizeof(PskGrowthDay));
    for (guint i = 0; i < stored->len; i++) {
        const PskArticleDay *day = &g_array_index(stored, PskArticleDay, i);
        if (mined->first_day <= day->date && day->date <= mined->last_day)
            g_array_append_vals(days, &(PskGrowthDay){day->date, day->n_articles}, 1);
    }
    for (guint i = 0; days->len > 0 && i < psk_ranking_get_length(ranking); i++) {
        const PskIndexedPair *entry = (const PskIndexedPair *)psk_ranking_get_row(ranking, i);
        PskGrowthDay *day = find_day(days, entry->first_day);
        day->n_pairs++;
        day->n_diverse_pairs += entry->pair.diverse;
    }
    for (guint i = 1; i < days->len; i++) {
        PskGrowthDay *day = &g_array_index(days, PskGrowthDay, i);
        day->n_articles += day[-1].n_articles;
        day->n_pairs += day[-1].n_pairs;
        day->n_diverse_pairs += day[-1].n_diverse_pairs;
    }
    return days;
}
