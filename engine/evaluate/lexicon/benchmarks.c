#include "evaluate/lexicon/benchmarks.h"

#include "evaluate/lexicon/scores.h"

static const double THRESHOLD = 0.5;
static const double WANTED_PRECISION = 0.75;

typedef enum { MODEL, ALIGNED_WORDS, IDENTICAL_WORDS } Scorer;

typedef struct {
    const char *name;
    PskSystem system;
    Scorer scorer;
} Row;

static const Row rows[] = {
    {"compare", PSK_SYSTEM_WHOLE, MODEL},
    {"compare without WordNet", PSK_SYSTEM_WITHOUT_WORDNET, MODEL},
    {"compare without the lexicon", PSK_SYSTEM_WITHOUT_LEXICON, MODEL},
    {"lexicon alone", PSK_SYSTEM_WITHOUT_WORDNET, ALIGNED_WORDS},
    {"WordNet alone", PSK_SYSTEM_WITHOUT_LEXICON, ALIGNED_WORDS},
    {"word overlap", PSK_SYSTEM_WHOLE, IDENTICAL_WORDS},
};

static double get_score(const PskComparison *result, PskPairFormat format, Scorer scorer)
{
    const float *joint = result->features.joint, *second = result->features.sides[1];
    if (format == PSK_PAIRS_LEVY_HOLT)
        return scorer == MODEL           ? result->entails
               : scorer == ALIGNED_WORDS ? second[PSK_SIDE_ALL_IMPLIED]
                                         : second[PSK_SIDE_IDENTICAL];
    /* Two bare verbs report no event, so their score is their alignment's. */
    if (scorer == MODEL && format != PSK_PAIRS_SIMVERB)
        return result->same_event;
    return joint[scorer == IDENTICAL_WORDS ? PSK_JOINT_COSINE : PSK_JOINT_SOFT_COSINE];
}

static void add_calls(PskTable *table, const Row *row, const PskScored *items, guint n)
{
    /* Only the models give probabilities, and so a threshold. */
    PskCalls calls = row->scorer == MODEL ? psk_scores_call(items, n, THRESHOLD) : (PskCalls){0};
    psk_table_add_share(table, psk_share_of(calls.n_agreeing, row->scorer == MODEL ? n : 0));
    psk_table_add_number(table, psk_share_of(calls.n_right, calls.n_called).value);
    psk_table_add_number(table, psk_share_of(calls.n_right, calls.n_true).value);
    psk_table_add_number(table,
                         row->scorer == MODEL ? psk_scores_calibration_error(items, n) : NAN);
}

static void add_headlines(PskTable *table, const Row *row, const PskScored *items, guint n)
{
    PskRankingScore ranking = psk_scores_rank(items, n, WANTED_PRECISION);
    psk_table_add_number(table, ranking.auc);
    psk_table_add_number(table, ranking.best_accuracy);
    add_calls(table, row, items, n);
}

static void add_entailment(PskTable *table, const Row *row, const PskScored *items, guint n)
{
    PskRankingScore ranking = psk_scores_rank(items, n, WANTED_PRECISION);
    psk_table_add_number(table, ranking.recall_at_precision);
    psk_table_add_number(table, ranking.average_precision);
    add_calls(table, row, items, n);
}

static void add_similarity(PskTable *table, const Row *row, const PskScored *items, guint n)
{
    psk_table_add_number(table, psk_scores_pearson(items, n));
    psk_table_add_number(table, psk_scores_spearman(items, n));
}

static void add_verbs(PskTable *table, const Row *row, const PskScored *items, guint n)
{
    add_similarity(table, row, items, n);
    psk_table_add_count(table, psk_scores_call(items, n, G_MINDOUBLE).n_called);
}

#define CALL_COLUMNS "|accuracy|precision|recall|calibration error"
static const struct {
    const char *key, *columns, *title;
    void (*add_cells)(PskTable *table, const Row *row, const PskScored *items, guint n);
} benchmarks[] = {
    [PSK_PAIRS_HEADLINES] = {"same_event", "system|AUC|best accuracy" CALL_COLUMNS,
                             "same_event on pairs of headlines, called true from 0.5",
                             add_headlines},
    [PSK_PAIRS_LEVY_HOLT] =
        {"levy_holt", "system|recall at precision 0.75|average precision" CALL_COLUMNS,
         "entails on the crowd labels of Levy and Dagan (2016) and Holt (2018), "
         "called true from 0.5",
         add_entailment},
    [PSK_PAIRS_STS] = {"sts", "system|Pearson|Spearman",
                       "same_event on the crowd labels of SemEval STS (Agirre and co-authors)",
                       add_similarity},
    [PSK_PAIRS_SIMVERB] =
        {"simverb", "system|Pearson|Spearman|pairs related",
         "Word alignment on the crowd labels of SimVerb (Gerz and co-authors, 2016)", add_verbs},
};

void psk_report_add_benchmark(PskReport *report, PskPairFormat format, const PskSystemResults *all)
{
    PskTable *table =
        psk_report_add_table(report, benchmarks[format].key, benchmarks[format].columns,
                             "%s: %u pairs", benchmarks[format].title, all->n_pairs);
    g_autofree PskScored *items = g_new(PskScored, all->n_pairs);
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        /* With no model, the two ablations are each resource alone. */
        if (format == PSK_PAIRS_SIMVERB && row->scorer == MODEL && row->system != PSK_SYSTEM_WHOLE)
            continue;
        for (guint i = 0; i < all->n_pairs; i++)
            items[i] = (PskScored){get_score(&all->results[row->system][i], format, row->scorer),
                                   all->pairs[i].gold};
        psk_table_add_text(table, row->name);
        benchmarks[format].add_cells(table, row, items, all->n_pairs);
    }
}
