#include "evaluate/extraction/qanom.h"

#include "base/error.h"
#include "extract/event-noun.h"
#include "extract/tree-repair.h"
#include "ingest/lines.h"
#include "text/parser.h"

#include <csv.h>
#include <math.h>

enum { SENTENCE, TARGET, IS_VERBAL, N_COLUMNS };
static const char *const column_names[N_COLUMNS] = {"sentence", "target_idx", "is_verbal"};

enum { EPOCHS = 12, FEWEST_OCCURRENCES = 2, SEED = 1 };
static const double rate = 0.1;
static const double penalty = 1.5; /* on half a weight's square, against the summed loss */
static const double least_weight = 0.02;

typedef struct Corpus Corpus;
struct Corpus {
    void (*visit)(Corpus *corpus, const PskNode *noun, gboolean is_event);
    gpointer user_data;
    guint columns[N_COLUMNS]; /* where the header has them */
    guint n_rows;
    const PskWordNet *wordnet;
    PskEventNouns *nouns;
    PskParserScratch *scratch;
    PskSyntax *tree;
    PskSentence *sentence; /* the last that was parsed */
    GHashTable *keys;      /* of the nouns seen: a noun has a row for each of its questions */
};

static void add_cell(void *bytes, size_t length, void *cells)
{
    g_ptr_array_add(cells, g_strndup(length > 0 ? bytes : "", length));
}

static void parse(Corpus *corpus, const char *text)
{
    g_clear_pointer(&corpus->sentence, psk_sentence_free);
    corpus->sentence = psk_sentence_new(text, -1);
    for (guint32 start = strspn(text, " "), end; text[start];
         start = end + strspn(text + end, " ")) {
        end = start + strcspn(text + start, " ");
        psk_sentence_add_token(corpus->sentence, (PskSpan){start, end});
    }
    psk_parser_parse(corpus->scratch, &corpus->sentence, 1, NULL);
    psk_syntax_set(corpus->tree, corpus->sentence, NULL, 0);
    psk_syntax_repair(corpus->tree);
}

static gboolean read_row(char *line, gpointer data, GError **error)
{
    Corpus *corpus = data;
    g_autoptr(GPtrArray) row = g_ptr_array_new_with_free_func(g_free);
    struct csv_parser csv;
    csv_init(&csv, 0);
    csv_parse(&csv, line, strlen(line), add_cell, NULL, row);
    csv_fini(&csv, add_cell, NULL, row);
    csv_free(&csv);
    const char *cells[N_COLUMNS];
    for (guint i = 0; i < N_COLUMNS; i++) {
        guint *column = &corpus->columns[i];
        if (corpus->n_rows > 0
                ? *column >= row->len
                : !g_ptr_array_find_with_equal_func(row, column_names[i], g_str_equal, column))
            return psk_fail(error, PSK_ERROR_INPUT, "QANom's column %s is missing",
                            column_names[i]);
        cells[i] = row->pdata[*column];
    }
    if (corpus->n_rows++ == 0)
        return TRUE;
    guint64 target = 0;
    if (!g_utf8_validate(line, -1, NULL) ||
        !g_ascii_string_to_unsigned(cells[TARGET], 10, 0, G_MAXUINT, &target, NULL) ||
        !cells[SENTENCE][strspn(cells[SENTENCE], " ")])
        return psk_fail(error, PSK_ERROR_INPUT,
                        "expected a sentence in UTF-8, and a number in target_idx");
    if (!corpus->sentence || !g_str_equal(corpus->sentence->text, cells[SENTENCE]))
        parse(corpus, cells[SENTENCE]);
    if (target >= corpus->sentence->n_tokens)
        return psk_fail(error, PSK_ERROR_INPUT, "target_idx is past the sentence's end");
    if (g_hash_table_add(corpus->keys, g_strconcat(cells[TARGET], " ", cells[SENTENCE], NULL)))
        corpus->visit(corpus, corpus->tree->nodes + target, g_str_equal(cells[IS_VERBAL], "True"));
    return TRUE;
}

static gboolean read_corpus(Corpus corpus, const char *path, GError **error)
{
    g_autoptr(PskWordTable) table = psk_word_table_load(error);
    g_autoptr(PskParser) parser = table ? psk_parser_load(NULL, error) : NULL;
    corpus.wordnet = parser ? psk_parser_get_wordnet(parser) : NULL;
    g_autoptr(PskEventNouns) nouns = parser ? psk_event_nouns_load(corpus.wordnet, error) : NULL;
    if (!nouns)
        return FALSE;
    g_autoptr(PskParserScratch) scratch = corpus.scratch = psk_parser_scratch_new(parser);
    g_autoptr(PskSyntax) tree = corpus.tree = psk_syntax_new(table);
    g_autoptr(GHashTable) keys = corpus.keys =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    corpus.nouns = nouns;
    gboolean is_read = psk_for_each_line(path, read_row, &corpus, error);
    g_clear_pointer(&corpus.sentence, psk_sentence_free);
    return is_read && (g_hash_table_size(keys) > 0 ||
                       psk_fail(error, PSK_ERROR_INPUT, "%s holds no nouns", path));
}

static void count(PskNounCounts *counts, gboolean is_found, gboolean is_event)
{
    counts->n_found += is_found;
    counts->n_right += is_found && is_event;
}

static void score_noun(Corpus *corpus, const PskNode *noun, gboolean is_event)
{
    PskQanomScore *score = corpus->user_data;
    g_autofree char *verb = psk_wordnet_dup_derived_verb(corpus->wordnet, noun->lemma);
    PskEventNoun entry;
    score->n_nouns++;
    score->n_events += is_event;
    count(&score->wordnet, verb != NULL, is_event);
    count(&score->classifier,
          psk_event_nouns_find(corpus->nouns, noun, TRUE, &entry) &&
              psk_event_nouns_is_event(corpus->nouns, noun, &entry),
          is_event);
}

gboolean psk_qanom_score(const char *path, PskQanomScore *score, GError **error)
{
    *score = (PskQanomScore){0};
    return read_corpus((Corpus){score_noun, score}, path, error);
}

typedef struct {
    guint n_occurrences;
    double weight;
    double squares; /* of its gradients so far */
} Feature;

typedef struct {
    GTree *features;     /* by name */
    GPtrArray *examples; /* each a GPtrArray: whether it is an event, and then its features */
} Training;

static void add_feature(gpointer name, gpointer data)
{
    Training *training = data;
    Feature *feature = g_tree_lookup(training->features, name);
    if (!feature)
        g_tree_insert(training->features, g_strdup(name), feature = g_new0(Feature, 1));
    feature->n_occurrences++;
    g_ptr_array_add(training->examples->pdata[training->examples->len - 1], feature);
}

static void add_example(Corpus *corpus, const PskNode *noun, gboolean is_event)
{
    Training *training = corpus->user_data;
    PskEventNoun entry;
    if (!psk_event_nouns_find(corpus->nouns, noun, TRUE, &entry))
        return;
    GPtrArray *example = g_ptr_array_new();
    g_ptr_array_add(example, GINT_TO_POINTER(is_event));
    g_ptr_array_add(training->examples, example);
    psk_event_nouns_visit_features(corpus->nouns, noun, &entry, add_feature, training);
}

/* The gradient of a weight is (probability - label) + penalty * weight / occurrences. */
static void learn_from(const GPtrArray *example)
{
    double sum = 0;
    for (guint i = 1; i < example->len; i++)
        sum += ((const Feature *)example->pdata[i])->weight;
    double miss = 1 / (1 + exp(-sum)) - GPOINTER_TO_INT(example->pdata[0]);
    for (guint i = 1; i < example->len; i++) {
        Feature *feature = example->pdata[i];
        double gradient = miss + penalty * feature->weight / feature->n_occurrences;
        feature->squares += gradient * gradient;
        if (feature->n_occurrences >= FEWEST_OCCURRENCES && feature->squares > 0)
            feature->weight -= rate * gradient / sqrt(feature->squares);
    }
}

static gboolean append_weight(gpointer name, gpointer value, gpointer text)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double weight = ((const Feature *)value)->weight;
    if (fabs(weight) >= least_weight)
        g_string_append_printf(text, "%s\t%s\n", (const char *)name,
                               g_ascii_formatd(number, sizeof number, "%.2f", weight));
    return FALSE;
}

static int compare_names(gconstpointer first, gconstpointer second, gpointer unused)
{
    return strcmp(first, second);
}

gboolean psk_qanom_train(const char *path, const char *weights, GError **error)
{
    g_autoptr(GTree) features = g_tree_new_full(compare_names, NULL, g_free, g_free);
    g_autoptr(GPtrArray) examples =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    if (!read_corpus((Corpus){add_example, &(Training){features, examples}}, path, error))
        return FALSE;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (guint step = 0; step < EPOCHS * examples->len; step++)
        learn_from(examples->pdata[g_rand_int_range(random, 0, (gint32)examples->len)]);
    g_autoptr(GString) text = g_string_new("# What each feature adds to the log-odds that a noun "
                                           "names an event. Written by `paraspike train nouns`.\n");
    g_tree_foreach(features, append_weight, text);
    return g_file_set_contents(weights, text->str, (gssize)text->len, error);
}
