/* Users bring their own trees, so extraction must hold up on any tree at all. */
#include "../support/support.h"
#include "extract/extractor.h"

enum { N_SENTENCES = 30000, MOST_TOKENS = 12 };

static const char *const vocabulary[] = {
    "Norvik", "Bank", "plan", "tie",  "hundred", "5",     "$",   "m",   "Friday", "June",
    "he",     "that", "be",   "have", "will",    "go",    "say", "cut", "give",   "name",
    "set",    "aged", "to",   "of",   "with",    "ahead", "as",  "by",  "up",     "not",
    "no",     "if",   "&",    ",",    ":",       "?",     ".",   "'s",  "{a0}",   "É",
};

/* Half of the tags and relations are drawn from those that the rules look at most. */
static void label_randomly(GRand *random, PskToken *token)
{
    static const PskUpos tags[] = {PSK_UPOS_VERB, PSK_UPOS_NOUN, PSK_UPOS_PROPN};
    static const PskDep deps[] = {PSK_DEP_NSUBJ, PSK_DEP_OBJ,  PSK_DEP_OBL,  PSK_DEP_CASE,
                                  PSK_DEP_XCOMP, PSK_DEP_CONJ, PSK_DEP_NMOD, PSK_DEP_MARK};
    token->upos = g_rand_boolean(random) ? tags[g_rand_int_range(random, 0, G_N_ELEMENTS(tags))]
                                         : (PskUpos)g_rand_int_range(random, 0, PSK_N_UPOS);
    token->xpos = g_rand_int_range(random, 0, PSK_N_XPOS);
    token->dep = g_rand_int_range(random, 0, 4) > 0
                     ? deps[g_rand_int_range(random, 0, G_N_ELEMENTS(deps))]
                     : (PskDep)g_rand_int_range(random, 0, PSK_N_DEPS);
}

static PskSentence *make_sentence(GRand *random)
{
    int n = g_rand_int_range(random, 1, MOST_TOKENS + 1);
    PskSpan spans[MOST_TOKENS];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < n; i++) {
        spans[i].start = text->len;
        g_string_append(text, vocabulary[g_rand_int_range(random, 0, G_N_ELEMENTS(vocabulary))]);
        spans[i].end = text->len;
        g_string_append_c(text, ' ');
    }
    PskSentence *sentence = psk_sentence_new(text->str, -1);
    int order[MOST_TOKENS];
    for (int i = 0; i < n; i++) {
        label_randomly(random, psk_sentence_add_token(sentence, spans[i]));
        int place = g_rand_int_range(random, 0, i + 1);
        order[i] = place < i ? order[place] : i;
        order[place] = i;
    }
    for (int i = 1; i < n; i++)
        sentence->tokens[order[i]].head = order[g_rand_int_range(random, 0, MIN(i, 4))];
    return sentence;
}

static void assert_inside(PskSpan inner, PskSpan outer)
{
    g_assert_cmpuint(outer.start, <=, inner.start);
    g_assert_cmpuint(inner.start, <, inner.end);
    g_assert_cmpuint(inner.end, <=, outer.end);
}

static void assert_sound(const PskProposition *proposition, PskSpan text)
{
    g_assert_true(g_regex_match_simple("^[^{]*\\{a0\\}[^{]*(\\{a1\\}[^{]*)?$",
                                       proposition->predicate->template, 0, 0));
    assert_inside(proposition->span, text);
    g_assert_cmpuint(proposition->predicate->n_slots, ==,
                     1 + (strstr(proposition->predicate->template, "{a1}") != NULL));
    for (guint i = 0; i < proposition->predicate->n_slots; i++) {
        assert_inside(proposition->args[i].whole, text);
        assert_inside(proposition->args[i].core, proposition->args[i].whole);
        assert_inside(proposition->args[i].head, proposition->args[i].core);
    }
}

static void test_random_trees(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskWordTable) table = psk_word_table_load(&error);
    PskConfidence confidence;
    g_assert_true(table && psk_confidence_load(&confidence, &error));
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskEventNouns) nouns = psk_event_nouns_load(wordnet, NULL);
    g_autoptr(PskExtractor) extractor = psk_extractor_new(table, nouns, &confidence);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_propositions = 0;
    for (guint i = 0; i < N_SENTENCES; i++) {
        g_autoptr(PskArena) arena = psk_arena_new();
        g_autoptr(PskSentence) sentence = make_sentence(random);
        PskPassage passage = {0};
        psk_extractor_read(extractor, sentence, NULL, 0, i % 8 == 0, arena);
        psk_extractor_fill(extractor, &passage, arena);
        PskSpan text = {0, strlen(sentence->text)};
        for (guint j = 0; j < passage.n_propositions; j++)
            assert_sound(&passage.propositions[j], text);
        for (guint j = 0; j < passage.n_names; j++)
            assert_inside(passage.names[j], text);
        n_propositions += passage.n_propositions;
    }
    g_assert_cmpuint(n_propositions, >, N_SENTENCES / 20);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/extract/random-trees", test_random_trees);
    return g_test_run();
}
