#include "../support/support.h"
#include "base/data.h"
#include "base/error.h"
#include "base/hash.h"
#include "text/conllu.h"
#include "text/lemmatizer.h"
#include "text/model.h"
#include "text/network.h"
#include "text/parser.h"
#include "text/tokenizer.h"
#include "text/tree-cache.h"

typedef struct {
    PskTokenizer *tokenizer;
    PskParser *parser;
    PskParserScratch *scratch;
} Tools;

/* Each fact is "FORM UPOS RELATION HEAD", with the words in lower case. */
static const struct {
    const char *text;
    const char *facts[4];
} HEADLINES[] = {
    {"Norvik to buy Tellwave", {"buy VERB root -", "norvik PROPN nsubj buy", "to PART mark buy"}},
    {"Two men arrested in Leeds", {"arrested VERB root -", "men NOUN nsubj:pass arrested"}},
    {"Okonta dead at 90", {"dead ADJ root -", "okonta PROPN nsubj dead", "90 NUM obl dead"}},
    {"Regulator fines bank over leak", {"fines VERB root -", "bank NOUN obj fines"}},
    {"Halden steps down from charity", {"steps VERB root -", "down ADP compound:prt steps"}},
    {"Norvik cuts jobs, closes plant", {"closes VERB conj cuts", "plant NOUN obj closes"}},
    {"Norvik, Tellwave sign deal", {"sign VERB root -", "tellwave PROPN conj norvik"}},
    {"Tech roundup: Norvik acquires Tellwave", {"acquires VERB parataxis roundup"}},
    {"Norvik sells Tellwave, says minister", {"sells VERB ccomp says", "minister NOUN nsubj says"}},
    {"Best budget phones of the year", {"phones NOUN root -"}},
};

static char *dup_title_case(const char *text)
{
    char *title = g_strdup(text);
    for (char *at = title; (at = strchr(at, ' '));) {
        at++;
        *at = g_ascii_toupper(*at);
    }
    return title;
}

static PskSentence *parse(const Tools *tools, const char *text)
{
    PskSentence *sentence = psk_tokenizer_tokenize(tools->tokenizer, text, -1);
    psk_parser_parse(tools->scratch, &sentence, 1, NULL);
    return sentence;
}

static void assert_facts(const Tools *tools, const char *text, const char *const *facts)
{
    g_autoptr(PskSentence) sentence = parse(tools, text);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < sentence->n_tokens; i++) {
        const PskToken *token = &sentence->tokens[i];
        g_autofree char *form = g_ascii_strdown(token->form, -1);
        g_autofree char *head = g_ascii_strdown(
            token->head == PSK_NO_HEAD ? "-" : sentence->tokens[token->head].form, -1);
        g_string_append_printf(found, "%s %s %s %s\n", form, psk_upos_get_name(token->upos),
                               psk_dep_get_name(token->dep), head);
    }
    for (; *facts; facts++)
        if (!strstr(found->str, *facts))
            g_test_fail_printf("%s: no \"%s\" in\n%s", text, *facts, found->str);
}

static void test_headlines(gconstpointer tools)
{
    for (gsize i = 0; i < G_N_ELEMENTS(HEADLINES); i++) {
        g_autofree char *title = dup_title_case(HEADLINES[i].text);
        assert_facts(tools, HEADLINES[i].text, HEADLINES[i].facts);
        assert_facts(tools, title, HEADLINES[i].facts);
    }
}

static char *dup_conllu(const PskSentence *sentence)
{
    GString *out = g_string_new(NULL);
    psk_conllu_append(out, sentence, NULL);
    return g_string_free(out, FALSE);
}

static void test_batch_makes_no_difference(gconstpointer data)
{
    enum { N = 60 };
    const Tools *tools = data;
    PskSentence *sentences[N];
    for (guint i = 0; i < N; i++)
        sentences[i] = psk_tokenizer_tokenize(
            tools->tokenizer, HEADLINES[i % G_N_ELEMENTS(HEADLINES)].text + i / 10, -1);
    g_autoptr(PskParserScratch) scratch = psk_parser_scratch_new(tools->parser);
    psk_parser_parse(scratch, sentences, N, NULL);
    for (guint i = 0; i < N; i++) {
        g_autoptr(PskSentence) together = sentences[i];
        g_autoptr(PskSentence) alone = parse(tools, together->text);
        g_autofree char *first = dup_conllu(together);
        g_autofree char *second = dup_conllu(alone);
        g_assert_cmpstr(first, ==, second);
    }
}

/* The trees of the texts and the confidences in them. */
static char *dup_analyses(const Tools *tools, PskParserScratch *scratch, const GPtrArray *texts)
{
    enum { MOST_TOKENS = 16 };
    g_autoptr(GPtrArray) sentences =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_sentence_free);
    g_autoptr(GPtrArray) confidences = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < texts->len; i++) {
        g_ptr_array_add(sentences, psk_tokenizer_tokenize(tools->tokenizer, texts->pdata[i], -1));
        g_ptr_array_add(confidences, g_new0(float, MOST_TOKENS));
    }
    psk_parser_parse(scratch, (PskSentence **)sentences->pdata, texts->len,
                     (float **)confidences->pdata);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < texts->len; i++) {
        psk_conllu_append(out, sentences->pdata[i], NULL);
        for (int word = 0; word < MOST_TOKENS; word++)
            g_string_append_printf(out, "%a\n", ((const float *)confidences->pdata[i])[word]);
    }
    return g_string_free(out, FALSE);
}

/* One scratch has met the words often, and has read each sentence without confidences. It then
 * reads each twice in a batch, and again in the next. */
static void test_caches_make_no_difference(gconstpointer data)
{
    const Tools *tools = data;
    g_autoptr(PskParserScratch) used = psk_parser_scratch_new(tools->parser);
    g_autoptr(PskParserScratch) fresh = psk_parser_scratch_new(tools->parser);
    Tools practice = {tools->tokenizer, tools->parser, used};
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(HEADLINES); i++) {
        for (int number = 0; number < 10; number++) {
            g_autofree char *text = g_strdup_printf("%s %d", HEADLINES[i].text, number);
            psk_sentence_free(parse(&practice, text));
        }
        psk_sentence_free(parse(&practice, HEADLINES[i].text));
        g_ptr_array_add(texts, g_strdup(HEADLINES[i].text));
        g_ptr_array_add(texts, dup_title_case(HEADLINES[i].text));
    }
    g_autofree char *once = dup_analyses(tools, fresh, texts);
    g_autofree char *twice = g_strconcat(once, once, NULL);
    g_ptr_array_extend_and_steal(texts,
                                 g_ptr_array_copy(texts, (GCopyFunc)(GCallback)g_strdup, NULL));
    for (int round = 0; round < 2; round++) {
        g_autofree char *again = dup_analyses(tools, used, texts);
        g_assert_cmpstr(again, ==, twice);
    }
}

/* Far more words go in than the cache holds. What it gives back is always the sentence's own. */
static void test_tree_cache_forgets_the_oldest(void)
{
    enum { N = 10000, MOST = PSK_PARSER_MOST_TOKENS };
    PskTreeCache *cache = psk_tree_cache_new();
    PskParsedWord words[MOST];
    for (guint i = 0; i < N; i++) {
        for (guint word = 0; word < MOST; word++)
            words[word] = (PskParsedWord){(float)i, .head = word};
        psk_tree_cache_add(cache, i, words, 1 + i % MOST);
    }
    for (guint i = 0; i < N; i++) {
        const PskParsedWord *found = psk_tree_cache_find(cache, i, 1 + i % MOST);
        g_assert_true(found || i < N - 4000);
        for (guint word = 0; found && word <= i % MOST; word++)
            g_assert_true(found[word].confidence == (float)i && found[word].head == word);
    }
    g_assert_null(psk_tree_cache_find(cache, 0, 1));
    psk_tree_cache_free(cache);
}

static void test_any_length_gives_one_tree(gconstpointer tools)
{
    static const char *const words[] = {"Norvik ", "buys ", "the ", ", ", "firms ", "in ", "é "};
    static const int lengths[] = {0, 1, 2, PSK_PARSER_MOST_TOKENS, 2 * PSK_PARSER_MOST_TOKENS + 1};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int word = 0; word < lengths[i]; word++)
            g_string_append(text, words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
        g_autoptr(PskSentence) sentence = parse(tools, text->str);
        g_autofree char *conllu = dup_conllu(sentence);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) read_back = psk_conllu_parse(conllu, -1, 1, &error);
        g_assert_no_error(error);
        g_assert_cmpint(sentence->n_tokens, ==, lengths[i]);
    }
}

static void test_confidence(gconstpointer data)
{
    const Tools *tools = data;
    g_autoptr(PskSentence) sentence = psk_tokenizer_tokenize(tools->tokenizer, "She bought it", -1);
    float confidences[3];
    psk_parser_parse(tools->scratch, &sentence, 1, &(float *){confidences});
    for (gsize i = 0; i < G_N_ELEMENTS(confidences); i++)
        g_assert_cmpfloat_with_epsilon(confidences[i], 0.95, 0.051);
}

static void test_lemmas(void)
{
    static const struct {
        const char *form;
        PskXpos xpos;
        const char *lemma;
    } cases[] = {
        {"BUYS", PSK_XPOS_VBZ, "buy"},
        {"Bought", PSK_XPOS_VBD, "buy"},
        {"Dies", PSK_XPOS_VBZ, "die"},
        {"hoping", PSK_XPOS_VBG, "hope"},
        {"raped", PSK_XPOS_VBD, "rape"},
        {"rapped", PSK_XPOS_VBD, "rap"},
        {"found", PSK_XPOS_VBN, "find"},
        {"found", PSK_XPOS_VB, "found"},
        {"Leaves", PSK_XPOS_VBZ, "leave"},
        {"Children", PSK_XPOS_NNS, "child"},
        {"ties", PSK_XPOS_NNS, "tie"},
        {"news", PSK_XPOS_NN, "news"},
        {"hashtags", PSK_XPOS_NNS, "hashtag"},
        {"livestreamed", PSK_XPOS_VBN, "livestream"},
        {"unmuting", PSK_XPOS_VBG, "unmute"},
        {"vlogged", PSK_XPOS_VBD, "vlog"},
        {"Co-Wrote", PSK_XPOS_VBD, "co-write"},
        {"bigger", PSK_XPOS_JJR, "big"},
        {"N’T", PSK_XPOS_RB, "not"},
    };
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskLemmatizer) lemmatizer = psk_lemmatizer_new(wordnet, "n't RB not\n");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *lemma = psk_lemmatizer_dup_lemma(lemmatizer, cases[i].form, cases[i].xpos);
        if (!g_str_equal(lemma, cases[i].lemma))
            g_test_fail_printf("%s gave %s, not %s", cases[i].form, lemma, cases[i].lemma);
    }
}

static void test_bad_models(void)
{
    static const struct {
        gssize offset; /* from the end if negative */
        gboolean is_signed_anew;
        gsize cut;
        PskError code;
    } cases[] = {
        {0, FALSE, 0, PSK_ERROR_INPUT},      {9, FALSE, 0, PSK_ERROR_TOO_NEW},
        {15, TRUE, 0, PSK_ERROR_DAMAGED},    {27, TRUE, 0, PSK_ERROR_DAMAGED},
        {5000, FALSE, 0, PSK_ERROR_DAMAGED}, {-10, TRUE, 0, PSK_ERROR_DAMAGED},
        {-1, FALSE, 1, PSK_ERROR_DAMAGED},
    };
    g_autofree char *path = psk_data_dup_path("models/parser.model");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *bytes = NULL;
        gsize size;
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        g_assert_cmpuint(size, <=, 15000000);
        bytes[(size + cases[i].offset) % size] = (char)0xff;
        guint64 stamp = GUINT64_TO_LE(psk_hash_bytes(bytes, size - sizeof stamp));
        if (cases[i].is_signed_anew)
            memcpy(bytes + size - sizeof stamp, &stamp, sizeof stamp);
        g_autoptr(GError) error = NULL;
        g_assert_null(psk_parser_model_decode((const guint8 *)bytes, size - cases[i].cut, &error));
        g_assert_error(error, PSK_ERROR, (int)cases[i].code);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(NULL);
    g_autoptr(PskParser) parser = psk_parser_load(NULL, NULL);
    g_assert_nonnull(parser);
    g_autoptr(PskParserScratch) scratch = psk_parser_scratch_new(parser);
    Tools tools = {tokenizer, parser, scratch};
    g_test_add_data_func("/parser/headlines", &tools, test_headlines);
    g_test_add_data_func("/parser/batch-makes-no-difference", &tools,
                         test_batch_makes_no_difference);
    g_test_add_data_func("/parser/caches-make-no-difference", &tools,
                         test_caches_make_no_difference);
    g_test_add_func("/parser/tree-cache-forgets-the-oldest", test_tree_cache_forgets_the_oldest);
    g_test_add_data_func("/parser/any-length-gives-one-tree", &tools,
                         test_any_length_gives_one_tree);
    g_test_add_data_func("/parser/confidence", &tools, test_confidence);
    g_test_add_func("/parser/lemmas", test_lemmas);
    g_test_add_func("/parser/bad-models", test_bad_models);
    return g_test_run();
}
