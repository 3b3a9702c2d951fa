#include "../support/support.h"
#include "text/conllu.h"

/* The tables write a tab as a tilde. */
static GPtrArray *parse(const char *text, GError **error)
{
    g_autofree char *with_tabs = g_strdelimit(g_strdup(text), "~", '\t');
    return psk_conllu_parse(with_tabs, -1, 1, error);
}

#define WORDS                                                                                      \
    "1~Norvik~Norvik~PROPN~NNP~_~2~nsubj~_~_\n"                                                    \
    "2~won~win~VERB~VBD~_~0~root~_~SpaceAfter=No\n"                                                \
    "3~.~.~PUNCT~.~_~2~punct~_~_\n"

static void test_round_trip(void)
{
    static const struct {
        const char *text;
        const char *written;
    } cases[] = {
        {"# date = 2020-05-15\n# text = Norvik won.\n" WORDS "\n", NULL},
        {"\n \n# note\r\n\r\n" WORDS, "# note\n" WORDS "\n"},
        {"# note\r" WORDS, "# note\n" WORDS "\n"},
        {"# text = Something else\n" WORDS "\n" WORDS "\n", NULL},
        {"1-2~It's~_~_~_~_~_~_~_~_\n1~It~it~PRON~PRP~_~2~nsubj~_~_\n"
         "2~'s~be~VERB~VBZ~_~0~root~_~_\n2.1~so~so~ADV~RB~_~_~_~2:advmod~_\n",
         "1~It~it~PRON~PRP~_~2~nsubj~_~SpaceAfter=No\n2~'s~be~VERB~VBZ~_~0~root~_~_\n\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) entries = parse(cases[i].text, NULL);
        g_autoptr(GString) out = g_string_new(NULL);
        for (guint j = 0; j < entries->len; j++) {
            const PskConlluSentence *entry = entries->pdata[j];
            g_assert_true(entry->has_tree);
            psk_conllu_append(out, entry->sentence, entry->comments);
        }
        g_assert_cmpstr(g_strdelimit(out->str, "\t", '~'), ==,
                        cases[i].written ? cases[i].written : cases[i].text);
    }
}

static void test_missing_tags_and_lemmas(void)
{
    static const struct {
        const char *columns; /* FORM to FEATS */
        const char *lemma;
        PskXpos xpos;
    } cases[] = {
        {"bought~buy~VERB~_~Tense=Past|VerbForm=Part", "buy", PSK_XPOS_VBN},
        {"bought~buy~VERB~V~Number=Sing|Person=3|Tense=Past", "buy", PSK_XPOS_VBD},
        {"buys~buy~VERB~_~Number=Sing|Person=3|Tense=Pres", "buy", PSK_XPOS_VBZ},
        {"buys~buy~VERB~_~_", "buy", PSK_XPOS_VBZ},
        {"pass~pass~VERB~_~_", "pass", PSK_XPOS_VB},
        {"will~will~AUX~_~VerbForm=Fin", "will", PSK_XPOS_MD},
        {"Jobs~_~NOUN~_~Number=Plur", "jobs", PSK_XPOS_NNS},
        {"Norvik~_~PROPN~_~_", "Norvik", PSK_XPOS_NNP},
        {":~:~PUNCT~_~_", ":", PSK_XPOS_COLON},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf("1~%s~_~_~_~_", cases[i].columns);
        g_autoptr(GPtrArray) entries = parse(line, NULL);
        const PskConlluSentence *entry = entries->pdata[0];
        g_assert_false(entry->has_tree);
        g_assert_cmpstr(entry->sentence->tokens->lemma, ==, cases[i].lemma);
        g_assert_cmpint(entry->sentence->tokens->xpos, ==, cases[i].xpos);
    }
}

static void test_errors(void)
{
    static const struct {
        const char *text;
        const char *message;
    } cases[] = {
        {"\n1 a a X _ _ 0 root _ _", "line 2: CoNLL-U has 10 columns*has 1"},
        {"2~a~a~X~_~_~0~root~_~_", "line 1: expected word 1*"},
        {"1~~a~X~_~_~0~root~_~_", "line 1: *form is empty"},
        {"1~a~a~X~_~_~2~root~_~_", "line 1: the head \"2\" is not from 0 to 1"},
        {WORDS "4~a~a~X~_~_~4~dep~_~_", "line 1: *do not form one tree"},
        {WORDS "4~a~a~X~_~_~0~root~_~_", "line 1: *do not form one tree"},
        {WORDS "4~\xff", "line 4: the text is not UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i].text, &error));
        if (!g_pattern_match_simple(cases[i].message, error->message))
            g_assert_cmpstr(error->message, ==, cases[i].message);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/conllu/round-trip", test_round_trip);
    g_test_add_func("/conllu/missing-tags-and-lemmas", test_missing_tags_and_lemmas);
    g_test_add_func("/conllu/errors", test_errors);
    return g_test_run();
}
