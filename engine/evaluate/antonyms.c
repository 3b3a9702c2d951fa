#include "evaluate/antonyms.h"

#include "base/error.h"
#include "base/hash.h"
#include "ingest/lines.h"

#define LINE_FORMAT                                                                                \
    "two propositions such as \"Jean, shrank, the hat\" and their relation, separated by tabs"

enum { SUBJECT, PREDICATE, OBJECT, N_PARTS };

typedef struct {
    char *name;
    guint n_pairs;    /* distinct, whatever their order and their arguments */
    guint n_attested; /* both phrases occur in the corpus */
    guint n_listed;   /* in the ranking, at any diverse rank */
    guint n_among_best;
} Relation;

typedef struct {
    PskKeyMaker *maker;
    const PskMap *attested;
    guint best;
    PskMap *listed; /* the best PskPair of each key */
    PskMap *seen;
    GArray *relations;
    PskTable *listed_antonyms;
    gboolean has_pairs;
} Check;

static void relation_clear(gpointer relation)
{
    g_free(((Relation *)relation)->name);
}

static Relation *get_relation(GArray *relations, const char *name)
{
    guint i = 0;
    while (i < relations->len && !g_str_equal(g_array_index(relations, Relation, i).name, name))
        i++;
    if (i == relations->len)
        g_array_append_vals(relations, &(Relation){g_strdup(name)}, 1);
    return &g_array_index(relations, Relation, i);
}

static void count_pair(Check *check, const char *name, const PskPhraseKey keys[2])
{
    guint64 key = psk_phrase_keys_join(keys[0], keys[1]);
    if (!psk_map_add(check->seen, psk_hash_join(key, psk_hash_string(name))))
        return;
    Relation *relation = get_relation(check->relations, name);
    relation->n_pairs++;
    if (!psk_map_find(check->attested, keys[0].hash) ||
        !psk_map_find(check->attested, keys[1].hash))
        return;
    relation->n_attested++;
    const PskPair *pair = psk_map_find(check->listed, key);
    if (!pair)
        return;
    relation->n_listed++;
    relation->n_among_best += pair->rank <= check->best;
    if (g_str_equal(name, "antonym")) {
        psk_table_add_text(check->listed_antonyms, pair->templates[0]);
        psk_table_add_text(check->listed_antonyms, pair->templates[1]);
        psk_table_add_count(check->listed_antonyms, pair->rank);
    }
}

static gboolean read_pair(Check *check, const char *line)
{
    g_autofree char *plain = psk_line_dup_plain(line);
    g_auto(GStrv) fields = g_strsplit(plain, "\t", -1);
    if (g_strv_length(fields) < 3)
        return FALSE;
    g_auto(GStrv) first = g_strsplit(fields[0], ",", N_PARTS);
    g_auto(GStrv) second = g_strsplit(fields[1], ",", N_PARTS);
    if (g_strv_length(first) < N_PARTS || g_strv_length(second) < N_PARTS)
        return FALSE;
    PskPhraseKey keys[2] = {psk_key_maker_make(check->maker, first[PREDICATE]),
                            psk_key_maker_make(check->maker, second[PREDICATE])};
    if (g_str_equal(g_strstrip(first[SUBJECT]), g_strstrip(second[OBJECT])))
        keys[1].map = PSK_SLOTS_CROSSED;
    count_pair(check, g_strstrip(fields[2]), keys);
    check->has_pairs = TRUE;
    return TRUE;
}

/* Lines above the first pair are skipped as a heading. */
static gboolean read_line(char *line, gpointer user_data, GError **error)
{
    Check *check = user_data;
    return read_pair(check, line) || !check->has_pairs ||
           psk_fail(error, PSK_ERROR_INPUT, "expected " LINE_FORMAT);
}

static PskMap *index_pairs(const GArray *pairs, PskKeyMaker *maker)
{
    PskMap *listed = psk_map_new(sizeof(PskPair));
    for (guint i = pairs->len; i-- > 0;) {
        const PskPair *pair = &g_array_index(pairs, PskPair, i);
        guint64 key = psk_phrase_keys_join(psk_key_maker_make(maker, pair->templates[0]),
                                           psk_key_maker_make(maker, pair->templates[1]));
        if (pair->diverse)
            *(PskPair *)psk_map_get(listed, key) = *pair;
    }
    return listed;
}

gboolean psk_evaluate_antonyms(PskReport *report, const GArray *pairs, PskKeyMaker *maker,
                               const PskMap *attested, const char *path, guint best, GError **error)
{
    g_autoptr(PskMap) listed = index_pairs(pairs, maker);
    g_autoptr(PskMap) seen = psk_map_new(0);
    g_autoptr(GArray) relations = g_array_new(FALSE, FALSE, sizeof(Relation));
    g_array_set_clear_func(relations, relation_clear);
    /* These two rows come first, even where the file has no line for one of them. */
    get_relation(relations, "antonym");
    get_relation(relations, "paraphrase");
    PskTable *table = psk_report_add_table(
        report, "antonyms", "relation|pairs|both in corpus|listed|among best|share among best",
        "Antonyms among the best %u diverse pairs, with paraphrases as the control", best);
    PskTable *listed_antonyms = psk_report_add_table(
        report, "antonyms_listed", "template1|template2|diverse rank", "Antonyms at any rank");
    Check check = {maker, attested, best, listed, seen, relations, listed_antonyms};
    if (!psk_for_each_line(path, read_line, &check, error))
        return FALSE;
    if (!check.has_pairs)
        return psk_fail(error, PSK_ERROR_INPUT, "%s has no line of " LINE_FORMAT, path);
    for (guint i = 0; i < relations->len; i++) {
        const Relation *relation = &g_array_index(relations, Relation, i);
        psk_table_add_text(table, relation->name);
        psk_table_add_count(table, relation->n_pairs);
        psk_table_add_count(table, relation->n_attested);
        psk_table_add_count(table, relation->n_listed);
        psk_table_add_count(table, relation->n_among_best);
        psk_table_add_share(table, psk_share_of(relation->n_among_best, relation->n_attested));
    }
    return TRUE;
}
