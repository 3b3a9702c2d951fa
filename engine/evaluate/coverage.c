#include "evaluate/coverage.h"

#include "base/error.h"
#include "base/map.h"
#include "evaluate/phrase-key.h"
#include "ingest/lines.h"

#define PPDB_SEPARATOR " ||| "

enum { LINES_PER_REPORT = 1 << 14 };

static const struct {
    const char *name;
    guint last_diverse_rank; /* 0 for pairs of any kind */
    double least_chirps_score;
} bands[] = {
    {"best 1000 diverse", 1000},
    {"best 5000 diverse", 5000},
    {"all diverse", G_MAXUINT},
    {"Chirps score 50 or more", 0, 50},
    {"all"},
};

typedef struct {
    const GArray *pairs;
    PskKeyMaker *maker;
    guint64 *keys;   /* of each pair */
    PskMap *sources; /* by a pair's key: the last file that has it, counted from 1, or 0 */
    const PskTask *task;
    guint source;     /* the number of the file that is being read */
    guint64 n_rules;  /* its lines so far that are rules */
    guint64 n_others; /* and those that are not */
} Coverage;

static gboolean read_rule(char *line, gpointer user_data, GError **error)
{
    Coverage *coverage = user_data;
    gboolean is_ppdb = strstr(line, PPDB_SEPARATOR) != NULL;
    g_auto(GStrv) fields = g_strsplit(line, is_ppdb ? PPDB_SEPARATOR : "\t", 4);
    char **phrases = fields + (is_ppdb ? 1 : 0);
    if (g_strv_length(phrases) < 2) {
        coverage->n_others++;
        return TRUE;
    }
    guint64 key = psk_phrase_keys_join(psk_key_maker_make(coverage->maker, phrases[0]),
                                       psk_key_maker_make(coverage->maker, phrases[1]));
    guint *last_source = psk_map_find(coverage->sources, key);
    if (last_source)
        *last_source = coverage->source;
    return ++coverage->n_rules % LINES_PER_REPORT != 0 ||
           psk_task_report(coverage->task, "Reading rules", coverage->n_rules, 0, error);
}

static gboolean read_rules(Coverage *coverage, const char *path, GError **error)
{
    coverage->source++;
    coverage->n_rules = coverage->n_others = 0;
    if (!psk_for_each_line(path, read_rule, coverage, error))
        return FALSE;
    if (coverage->n_rules <= coverage->n_others)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s is not a list of rules: a line has two phrases separated by a tab, or "
                        "PPDB's fields separated by |||",
                        path);
    if (coverage->n_others > 0)
        psk_task_notice(coverage->task,
                        "%s: %" G_GUINT64_FORMAT " lines are no rules and were skipped.", path,
                        coverage->n_others);
    return TRUE;
}

static gboolean is_in_band(const PskPair *pair, guint band)
{
    if (bands[band].last_diverse_rank > 0)
        return pair->diverse && pair->rank <= bands[band].last_diverse_rank;
    return bands[band].least_chirps_score == 0 ||
           pair->chirps_score >= bands[band].least_chirps_score;
}

/* A pair is known if file `first_source` or a later one has it. */
static void add_rows(PskTable *table, const Coverage *coverage, const char *name,
                     guint first_source, guint64 n_rules)
{
    for (guint band = 0; band < G_N_ELEMENTS(bands); band++) {
        guint n_pairs = 0, n_known = 0;
        for (guint i = 0; i < coverage->pairs->len; i++)
            if (is_in_band(&g_array_index(coverage->pairs, PskPair, i), band)) {
                n_pairs++;
                n_known +=
                    *(guint *)psk_map_find(coverage->sources, coverage->keys[i]) >= first_source;
            }
        psk_table_add_text(table, name);
        psk_table_add_text(table, bands[band].name);
        psk_table_add_count(table, n_pairs);
        psk_table_add_count(table, n_known);
        psk_table_add_number(table, (double)(n_pairs - n_known) / n_pairs);
        psk_table_add_count(table, n_rules);
    }
}

gboolean psk_evaluate_coverage(PskReport *report, const GArray *pairs, const char *const *paths,
                               const PskTask *task, GError **error)
{
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(error);
    if (!maker)
        return FALSE;
    g_autofree guint64 *keys = g_new(guint64, pairs->len);
    g_autoptr(PskMap) sources = psk_map_new(sizeof(guint));
    for (guint i = 0; i < pairs->len; i++) {
        const PskPair *pair = &g_array_index(pairs, PskPair, i);
        keys[i] = psk_phrase_keys_join(psk_key_maker_make(maker, pair->templates[0]),
                                       psk_key_maker_make(maker, pair->templates[1]));
        psk_map_add(sources, keys[i]);
    }
    Coverage coverage = {pairs, maker, keys, sources, task};
    PskTable *table =
        psk_report_add_table(report, "coverage", "rules|band|pairs|known|share new|rules read",
                             "Our pairs that other resources have");
    guint64 n_rules = 0;
    for (const char *const *path = paths; *path; path++) {
        if (!read_rules(&coverage, *path, error))
            return FALSE;
        g_autofree char *name = g_filename_display_basename(*path);
        add_rows(table, &coverage, name, coverage.source, coverage.n_rules);
        n_rules += coverage.n_rules;
    }
    if (coverage.source > 1)
        add_rows(table, &coverage, "any of them", 1, n_rules);
    return TRUE;
}
