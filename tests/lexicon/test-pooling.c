#include "corpus.h"

#include "lexicon/rule-labels.h"

static void test_general_forms(void)
{
    static const char *const attested[] = {
        "{a0} begin {a1}",
        "{a0} start {a1}",
        "{a0} buy {a1}",
        "{a0} acquire {a1}",
        "{a0} sue {a1}",
        "{a0} file {a1}",
        "{a0} die",
        "{a0} pass away",
        "{a0} accept {a1}",
        "{a0} take {a1}",
        "{a0} resume {a1}",
        "{a0} return {a1}",
        "{a0} attend {a1}",
        "{a0} be sold to {a1}|sell",
        "{a0} be arrested|arrest",
        "{a0} be detained|detain",
    };
    /* The most general form, in which the first predicate's slots are in order; "" for none. */
    static const char *const cases[][3] = {
        {"{a0} begin trial for {a1}", "{a0} start trial of {a1}",
         "{a0} begin {a1} = {a0} start {a1}"},
        {"{a0} agree to buy {a1}|buy", "{a0} agree to acquire {a1}|acquire",
         "{a0} buy {a1} = {a0} acquire {a1}"},
        {"{a0} agree to buy {a1}|buy", "{a0} acquire {a1}", "{a0} buy {a1} = {a0} acquire {a1}"},
        {"{a0} not accept {a1}|accept", "{a0} refuse to take {a1}|take",
         "{a0} accept {a1} = {a0} take {a1}"},
        {"{a0} be bought by {a1}|buy", "{a1} acquire {a0}", "{a0} buy {a1} = {a0} acquire {a1}"},
        {"sell {a0} to {a1}", "{a1} buy {a0}", "{a0} be sold to {a1} = {a1} buy {a0}"},
        {"{a0} die at {a1}", "{a0} pass away at {a1}", "{a0} die = {a0} pass away"},
        {"{a0} file lawsuit against {a1}", "{a0} sue {a1}",
         "{a0} file lawsuit against {a1} = {a0} sue {a1}"},
        {"{a0} arrest {a1}", "{a0} detain {a1}", "{a0} be arrested = {a0} be detained"},
        {"{a0} not attend {a1}|attend", "{a0} skip {a1}", "{a0} not attend {a1} = {a0} skip {a1}"},
        {"{a0} return to action with {a1}", "{a0} resume action with {a1}",
         "{a0} return to action with {a1} = {a0} resume action with {a1}"},
        {"{a0} halt trial of {a1}", "{a0} pause trial of {a1}",
         "{a0} halt trial of {a1} = {a0} pause trial of {a1}"},
        {"{a0} agree to buy {a1}|buy", "{a0} buy {a1}", ""},
        {"{a0} be bought by {a1}|buy", "{a1} buy {a0}", ""},
    };
    g_autoptr(PskGeneralizer) generalizer = psk_generalizer_new();
    g_autoptr(PskArena) arena = psk_arena_new();
    for (gsize i = 0; i < G_N_ELEMENTS(attested); i++)
        psk_generalizer_add(generalizer, corpus_read_phrase(attested[i]).predicate, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskPhrase first = corpus_read_phrase(cases[i][0]), second = corpus_read_phrase(cases[i][1]);
        PskForm forms[PSK_MOST_FORMS];
        guint n = psk_generalizer_list_forms(
            generalizer, (const PskPredicate *[]){first.predicate, second.predicate},
            psk_phrases_get_map(&first, &second), forms);
        const PskForm *form = &forms[n > 0 ? n - 1 : 0];
        g_autofree char *found =
            n == 0 ? g_strdup("")
                   : g_strconcat(form->predicates[0]->template, " = ",
                                 psk_predicate_write(
                                     form->predicates[1],
                                     psk_slot_map_compose(form->maps[0], form->maps[1]), arena),
                                 NULL);
        g_assert_cmpstr(found, ==, cases[i][2]);
    }
}

static void test_types(void)
{
    static const char *const cases[][2] = {
        {"Ada Okonta", "person"},
        {"two women", "person"},
        {"Norvik", "organization"},
        {"NASA", "organization"},
        {"Norvik Holdings", "organization"},
        {"Brazil", "place"},
        {"New York", "place"},
        {"$400 million", "amount"},
        {"44,131", "amount"},
        {"5%", "amount"},
        {"June 17", "time"},
        {"2021", "time"},
        {"Friday", "time"},
        {"protests", "event"},
        {"ballistic missiles", "thing"},
        {"Pixel 4a", "thing"},
        {"", "any"},
    };
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskTyper) typer = psk_typer_new(wordnet, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(psk_type_get_name(psk_typer_read(typer, cases[i][0]).type), ==,
                        cases[i][1]);
    }
    g_assert_cmpstr(psk_typer_read(typer, "statue of Ada Okonta").noun, ==, "statue");
    g_assert_null(psk_typer_read(typer, "Apple").noun);
}

static void test_stories_count_once(void)
{
    g_auto(Corpus) corpus = corpus_start();
    corpus_add(&corpus, "{a0} acquire {a1}", "{a0} buy {a1}", "Norvik", "two factories", 1, 2);
    corpus_add(&corpus, "{a0} be bought by {a1}|buy", "{a1} acquire {a0}", "two factories",
               "Norvik", 2, 2);
    const GPtrArray *all = corpus_pool(&corpus);
    g_assert_cmpuint(all->len, ==, 1);
    const PskCandidate *candidate = &((PskPooled *)all->pdata[0])->candidate;
    g_assert_cmpuint(candidate->n_supports, ==, 4);
    g_assert_cmpuint(candidate->rule.n_stories, ==, 3);
    g_assert_cmpint(candidate->rule.types[0], ==, PSK_TYPE_ORGANIZATION);
    g_assert_cmpstr(candidate->rule.common_args[1], ==, "factories");
    for (guint i = 0; i < candidate->n_supports; i++)
        g_assert_cmpstr(candidate->supports[i].args[0], ==, "Norvik");
}

static void test_labels(void)
{
    const float features[PSK_N_RULE_FEATURES] = {1.5F, -2};
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    for (int i = 0; i < 3; i++)
        g_array_append_vals(key,
                            &(PskRuleLabel){"s",
                                            "",
                                            FALSE,
                                            PSK_VERDICT_SAME,
                                            PSK_VERDICT_NONE,
                                            {"{a0} slay {a1}", "{a0} kill {a1}"},
                                            {"slay", "kill"},
                                            .features = features},
                            1);
    g_autofree char *answers = test_write_file("answers", "1 A\r\n3: n # unsure\n");
    g_assert_true(psk_rule_labels_answer(key, answers, "model", NULL));
    g_autofree char *text = psk_rule_labels_format(key);
    g_autofree char *path = test_write_file("key", text);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    g_assert_true(psk_rule_labels_read(path, labels, arena, NULL));
    g_autofree char *again = psk_rule_labels_format(labels);
    g_assert_cmpstr(again, ==, text);
    const PskRuleLabel *first = &g_array_index(labels, PskRuleLabel, 0);
    g_assert_true(psk_rule_label_grants(first, PSK_RELATION_ENTAILS));
    g_assert_false(psk_rule_label_grants(first, PSK_RELATION_SAME));
    g_assert_false(psk_rule_label_grants(first, PSK_RELATION_ENTAILED));
    g_assert_cmpint(first[1].verdict, ==, PSK_VERDICT_NONE);

    static const char *const bad[] = {"4 y", "1 maybe", "1", "y"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autofree char *file = test_write_file("bad", bad[i]);
        g_autoptr(GError) error = NULL;
        g_assert_false(psk_rule_labels_answer(key, file, "model", &error));
        g_assert_nonnull(strstr(error->message, "line 1: expected"));
    }
    g_assert_false(psk_rule_labels_read(answers, labels, arena, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lexicon/general-forms", test_general_forms);
    g_test_add_func("/lexicon/types", test_types);
    g_test_add_func("/lexicon/stories-count-once", test_stories_count_once);
    g_test_add_func("/lexicon/labels", test_labels);
    return g_test_run();
}
