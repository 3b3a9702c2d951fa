#include "pipeline/mine/prior.h"

#include "lexicon/file.h"
#include "pipeline/mine/walk.h"
#include "store/days.h"

gboolean psk_mine_load_prior(const PskMineOptions *options, PskPrior **prior, guint64 *stamp,
                             GError **error)
{
    if (options->no_prior || options->method.as_published ||
        !psk_method_uses_graphs(options->method))
        return TRUE;
    g_autoptr(PskLexicon) lexicon = psk_lexicon_load(NULL, error);
    if (!lexicon || !lexicon->prior)
        return lexicon != NULL;
    *stamp =
        psk_hash_bytes(g_bytes_get_data(lexicon->prior, NULL), g_bytes_get_size(lexicon->prior));
    *prior = psk_prior_unpack(lexicon->prior, error);
    return *prior != NULL;
}

/* For each head word of an argument, `n` counts its uses and `weight` those as a name. */
static void count_fillers(const PskProposition *proposition, gpointer fillers)
{
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
        PskCount *count =
            psk_counts_at(fillers, (guint32)psk_argument_hash_head(proposition, slot));
        count->n++;
        count->weight += proposition->args[slot].kind == PSK_ARGUMENT_NAME;
    }
}

/* A hash hides nothing from someone who tries a list of names, so a word that is mostly a name is
 * left out of the distribution. */
static PskMap *copy_without_names(const PskMap *counts, const PskMap *fillers)
{
    PskMap *copy = psk_counts_new();
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(counts, &cursor, &key));) {
        PskCount filler = psk_counts_get(fillers, (guint32)key);
        if (2 * (guint64)filler.weight <= filler.n)
            *psk_counts_at(copy, key) = *count;
    }
    return copy;
}

GBytes *psk_mine_finish_prior(PskStore *store, PskPrior *prior, const PskTask *task, GError **error)
{
    g_autoptr(PskMap) fillers = psk_counts_new();
    g_autoptr(GArray) days = psk_store_list_days(store, error);
    if (!days || !psk_walk_propositions(store, count_fillers, fillers, task, error))
        return NULL;
    g_autoptr(PskStatistics) sums =
        psk_statistics_new(PSK_STATISTICS_FOR_EVENTS | PSK_STATISTICS_FOR_PAIRS);
    g_clear_pointer(&sums->counts[PSK_COUNTS_SENTENCES], psk_map_free);
    for (guint i = 0; i < days->len; i++) {
        PskDate date = g_array_index(days, PskDayStamp, i).date;
        g_autoptr(GBytes) counts = psk_store_load_day_counts(store, date, error);
        if (!counts || !psk_task_report(task, "Counting", i, days->len, error) ||
            !psk_statistics_add(sums, counts, 1, error))
            return NULL;
        psk_counts_at(prior->days, (guint64)date)->n = 1;
    }
    for (guint table = 0; table < PSK_N_COUNTS; table++) {
        g_autoptr(PskMap) nameless = table >= PSK_COUNTS_DISTRIBUTION
                                         ? copy_without_names(sums->counts[table], fillers)
                                         : NULL;
        if (sums->counts[table])
            psk_prior_keep(prior, table, nameless ? nameless : sums->counts[table]);
    }
    return psk_prior_pack(prior);
}
