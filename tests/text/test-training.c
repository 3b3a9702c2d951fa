/* How training sentences are read and rewritten. */
#include "../support/support.h"
#include "text/train/augment.h"
#include "text/train/headline.h"
#include "text/train/matrix.h"
#include "text/train/notation.h"

#include <math.h>

/* The words whose tags the notation would otherwise take from a treebank. */
static PskWord KNOWN[] = {
    {"first", "first", PSK_UPOS_ADJ, PSK_XPOS_JJ}, {"the", "the", PSK_UPOS_DET, PSK_XPOS_DT},
    {"at", "at", PSK_UPOS_ADP, PSK_XPOS_IN},       {"to", "to", PSK_UPOS_PART, PSK_XPOS_TO},
    {"has", "have", PSK_UPOS_AUX, PSK_XPOS_VBZ},   {"was", "be", PSK_UPOS_AUX, PSK_XPOS_VBD},
    {"will", "will", PSK_UPOS_AUX, PSK_XPOS_MD},   {"and", "and", PSK_UPOS_CCONJ, PSK_XPOS_CC},
    {".", ".", PSK_UPOS_PUNCT, PSK_XPOS_PERIOD},   {"-", "-", PSK_UPOS_PUNCT, PSK_XPOS_HYPH},
};

static PskExample read_line(PskArena *arena, const char *line, GError **error)
{
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(GArray) treebank = g_array_new(FALSE, FALSE, sizeof(PskExample));
    g_autoptr(GArray) trees = g_array_new(FALSE, FALSE, sizeof(PskExample));
    PskExample known = {KNOWN, G_N_ELEMENTS(KNOWN)};
    g_array_append_val(treebank, known);
    if (!psk_notation_parse(line, treebank, wordnet, arena, trees, error))
        return (PskExample){0};
    return g_array_index(trees, PskExample, 0);
}

static char *describe(PskExample tree)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < tree.length; i++)
        g_string_append_printf(text, "%s%s/%s/%s/%d", i ? " " : "", tree.words[i].form,
                               psk_xpos_get_name(tree.words[i].xpos),
                               psk_dep_get_name(tree.words[i].dep), tree.words[i].head + 1);
    return g_string_free(text, FALSE);
}

static void test_notation(void)
{
    static const char *const cases[][2] = {
        {"(s (d jazz pianist) Ade_Okonta) dies/v (l at 90)",
         "jazz/NN/compound/2 pianist/NN/nmod:desc/3 Ade/NNP/nsubj/5 Okonta/NNP/flat/3 "
         "dies/VBZ/root/0 at/IN/case/7 90/CD/obl/5"},
        {"(s Norvik) to shut/v (o failed/v mines)",
         "Norvik/NNP/nsubj/3 to/TO/mark/3 shut/VB/root/0 failed/VBN/amod/5 mines/NNS/obj/3"},
        {"(s Norvik", "line 1: a bracket is not closed"},
        {"# note\n(zz Norvik) wins", "line 2: a bracket must start with a relation"},
        {"wins/q", "line 1: there is no mark \"/q\""},
    };
    g_autoptr(PskArena) arena = psk_arena_new();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *found = describe(read_line(arena, cases[i][0], &error));
        g_assert_cmpstr(error ? error->message : found, ==, cases[i][1]);
    }
}

/* Rewriting is random, so each sentence gets many tries to give its headline. */
static void test_headlines(void)
{
    static const char *const cases[][2] = {
        {"(s the firm) has cut/e (o jobs (j and pay/n)) .",
         "firm/NN/nsubj/2 cuts/VBZ/root/0 jobs/NNS/obj/2 ,/,/punct/5 pay/NN/conj/3"},
        {"(s Norvik) will buy/v (o Tellwave) .",
         "Norvik/NNP/nsubj/3 to/TO/mark/3 buy/VB/root/0 Tellwave/NNP/obj/3"},
        {"(sp the man) was held/e (l at the port) .",
         "man/NN/nsubj:pass/2 held/VBN/root/0 at/IN/case/4 port/NN/obl/2"},
        {"(s Okonta) was dead/a (l at 90) .",
         "Okonta/NNP/nsubj/2 dead/JJ/root/0 at/IN/case/4 90/CD/obl/2"},
    };
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PskWorkshop shop = {arena, random};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskExample sentence = read_line(arena, cases[i][0], NULL);
        int hits = 0;
        for (int round = 0; round < 100; round++) {
            g_autofree char *found = describe(psk_make_headline(&shop, sentence));
            hits += g_str_equal(found, cases[i][1]);
        }
        g_assert_cmpint(hits, >, 25);
    }
}

static void test_join_hyphens(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskExample tree = read_line(arena, "the (k 15 - year) term", NULL);
    for (int i = 1; i < tree.length - 2; i++)
        tree.words[i].joins_next = TRUE;
    g_autofree char *found = describe(psk_example_join_hyphens(arena, tree));
    g_assert_cmpstr(found, ==, "the/DT/det/3 15-year/NN/compound/3 term/NN/root/0");
}

static void test_replace(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskExample layout = read_line(arena, "(c CLAUSE .) says/v (s Reed)", NULL);
    PskExample clause = read_line(arena, "(s Norvik) wins/v", NULL);
    g_autofree char *found = describe(psk_example_replace(arena, layout, 0, clause));
    g_assert_cmpstr(
        found, ==,
        "Norvik/NNP/nsubj/2 wins/VBZ/ccomp/4 ././punct/2 says/VBZ/root/0 Reed/NNP/nsubj/4");
}

static void test_grafts(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PskWorkshop shop = {arena, random};
    PskExample tree = read_line(arena, "(s firm) cuts/v (o jobs)", NULL);
    PskExample passive = read_line(arena, "(sp man) held/e (l at port)", NULL);
    PskExample active = read_line(arena, "(s Norvik) shuts/v (o mine)", NULL);
    g_autofree char *participle = describe(psk_augment_participle(&shop, tree, passive));
    g_assert_cmpstr(participle, ==,
                    "firm/NN/nsubj/5 held/VBN/acl/1 at/IN/case/4 port/NN/obl/2 cuts/VBZ/root/0 "
                    "jobs/NNS/obj/5");
    g_autofree char *verbs = describe(psk_augment_second_verb(&shop, tree, active));
    g_assert_cmpstr(verbs, ==,
                    "firm/NN/nsubj/2 cuts/VBZ/root/0 jobs/NNS/obj/2 ,/,/punct/5 shuts/VBZ/conj/2 "
                    "mine/NN/obj/5");
    g_assert_true(psk_augment_participle(&shop, tree, active).words == tree.words);
    g_assert_true(psk_augment_second_verb(&shop, tree, passive).words == tree.words);
    PskExample quoted = passive;
    while (quoted.length == passive.length)
        quoted = psk_augment_quotes(&shop, passive);
    g_autofree char *quotes = describe(quoted);
    g_assert_cmpstr(quotes, ==,
                    "man/NN/nsubj:pass/2 held/VBN/root/0 at/IN/case/5 ``/``/punct/5 port/NN/obl/2 "
                    "'/''/punct/5");
}

/* Whichever kernel the processor gets, a model must come out the same to the bit. */
static void test_product_is_exact(void)
{
    enum { ROWS = 55, DEPTH = 200, COLUMNS = 48 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree float *values = g_new(float, DEPTH *(ROWS + COLUMNS));
    for (int i = 0; i < DEPTH * (ROWS + COLUMNS); i++)
        values[i] = (float)g_rand_double_range(random, -1, 1);
    const float *right = values + ROWS * DEPTH;
    g_autofree float *out = g_new0(float, ROWS *COLUMNS);
    psk_matrix_add_product(out, (PskMatrixView){values, DEPTH, 1}, right, ROWS, DEPTH, COLUMNS);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        float sum = 0;
        for (int k = 0; k < DEPTH; k++)
            sum = fmaf(values[i / COLUMNS * DEPTH + k], right[k * COLUMNS + i % COLUMNS], sum);
        g_assert_cmpfloat(out[i], ==, sum);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/training/notation", test_notation);
    g_test_add_func("/training/headlines", test_headlines);
    g_test_add_func("/training/join-hyphens", test_join_hyphens);
    g_test_add_func("/training/replace", test_replace);
    g_test_add_func("/training/grafts", test_grafts);
    g_test_add_func("/training/product", test_product_is_exact);
    return g_test_run();
}
