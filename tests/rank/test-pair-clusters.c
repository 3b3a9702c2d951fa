#include "../support/support.h"
#include "rank/pair-clusters.h"

static int compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The clusters of the pairs, each as its sorted templates, sorted, a line each. */
static char *cluster(const char *const (*templates)[2], guint n_pairs)
{
    g_autofree PskPair *pairs = g_new0(PskPair, n_pairs);
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    for (guint i = 0; i < n_pairs; i++) {
        PskPhrase first = test_make_phrase(templates[i][0], NULL),
                  second = test_make_phrase(templates[i][1], NULL);
        pairs[i] = (PskPair){.predicates = {first.predicate, second.predicate},
                             .map = psk_phrases_get_map(&first, &second),
                             .confidence = 0.9};
        g_ptr_array_add(ranked, &pairs[i]);
    }
    g_autoptr(PskClusterTable) table = psk_cluster_table_new();
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskThesaurus) thesaurus = psk_thesaurus_new(wordnet);
    PskOpposites *opposites = psk_opposites_new(thesaurus, NULL);
    psk_pairs_cluster(ranked, n_pairs, opposites, table);
    psk_opposites_free(opposites);
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(table);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint c = 0; c < clusters->len; c++) {
        const PskCluster *found = clusters->pdata[c];
        g_autoptr(GPtrArray) members = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (guint m = 0; m < found->n_members; m++)
            g_ptr_array_add(members, (char *)found->members[m].template);
        g_ptr_array_sort(members, compare_strings);
        g_ptr_array_add(lines, g_strjoinv(", ", (char **)members->pdata));
    }
    g_ptr_array_sort(lines, compare_strings);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void test_senses_stay_apart(void)
{
    static const char *const pairs[][2] = {
        {"{a0} fire {a1}", "{a0} sack {a1}"},     {"{a0} fire {a1}", "{a0} launch {a1}"},
        {"{a0} dismiss {a1}", "{a0} fire {a1}"},  {"{a0} dismiss {a1}", "{a0} sack {a1}"},
        {"{a0} launch {a1}", "{a0} unveil {a1}"},
    };
    g_autofree char *found = cluster(pairs, G_N_ELEMENTS(pairs));
    g_assert_cmpstr(found, ==,
                    "{a0} dismiss {a1}, {a0} fire {a1}, {a0} sack {a1}\n"
                    "{a0} fire {a1}, {a0} launch {a1}\n"
                    "{a0} launch {a1}, {a0} unveil {a1}");
}

static void test_slots_agree(void)
{
    static const char *const pairs[][2] = {
        {"{a0} acquire {a1}", "{a0} buy {a1}"},
        {"{a0} be sold to {a1}", "{a1} buy {a0}"},
        {"{a0} acquire {a1}", "{a1} be sold to {a0}"},
    };
    g_autofree char *found = cluster(pairs, G_N_ELEMENTS(pairs));
    g_assert_cmpstr(found, ==, "{a0} acquire {a1}, {a0} buy {a1}, {a1} be sold to {a0}");
}

/* "change" and "alter" are paired with both, but no cluster may hold "add" with "remove". */
static void test_opposites_share_no_cluster(void)
{
    static const char *const pairs[][2] = {
        {"{a0} alter {a1}", "{a0} change {a1}"},  {"{a0} add {a1}", "{a0} alter {a1}"},
        {"{a0} add {a1}", "{a0} change {a1}"},    {"{a0} alter {a1}", "{a0} remove {a1}"},
        {"{a0} change {a1}", "{a0} remove {a1}"},
    };
    g_autofree char *found = cluster(pairs, G_N_ELEMENTS(pairs));
    g_auto(GStrv) lines = g_strsplit(found, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 2);
    for (char **line = lines; *line; line++)
        g_assert_true(!strstr(*line, "add") != !strstr(*line, "remove"));
}

static PskPhrase make_member(const char *template, double score)
{
    PskPhrase member = test_make_phrase(template, NULL);
    member.score = score;
    member.n_events = 1;
    return member;
}

static void test_equal_clusters_merge(void)
{
    g_autoptr(PskClusterTable) table = psk_cluster_table_new();
    psk_cluster_table_add(
        table, (PskPhrase[]){make_member("{a0} buy {a1}", 1), make_member("{a1} go to {a0}", 1)}, 2,
        1);
    psk_cluster_table_add(
        table, (PskPhrase[]){make_member("{a0} go to {a1}", 3), make_member("{a1} buy {a0}", 3)}, 2,
        3);
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(table);
    g_assert_cmpuint(clusters->len, ==, 1);
    const PskPhrase *first = ((const PskCluster *)clusters->pdata[0])->members;
    g_assert_cmpstr(first->template, ==, "{a0} buy {a1}");
    g_assert_cmpuint(first->n_events, ==, 2);
    g_assert_cmpfloat(first->score, ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/senses/stay-apart", test_senses_stay_apart);
    g_test_add_func("/senses/slots-agree", test_slots_agree);
    g_test_add_func("/senses/equal-clusters-merge", test_equal_clusters_merge);
    g_test_add_func("/senses/opposites-share-no-cluster", test_opposites_share_no_cluster);
    return g_test_run();
}
