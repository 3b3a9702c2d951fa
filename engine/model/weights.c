#include "model/weights.h"

#include "base/data.h"
#include "base/hash.h"
#include "model/model-file.h"

#define FILE_KIND "paraspike-weights"
enum { FILE_VERSION = 1 };

static const char *const sections[PSK_N_MODELS] = {"[newsspike]", "[pairwise]", "[text-only]"};

struct PskWeights {
    PskVector vectors[PSK_N_MODELS];
    char *text;
};

guint psk_vector_get_start(PskFeatureScope scope)
{
    return scope == PSK_SCOPE_EVENT   ? PSK_VECTOR_EVENT
           : scope == PSK_SCOPE_UNARY ? PSK_VECTOR_UNARY
                                      : PSK_VECTOR_PAIRWISE;
}

PskFeatureScope psk_vector_get_scope(guint place)
{
    return place < PSK_VECTOR_UNARY      ? PSK_SCOPE_EVENT
           : place < PSK_VECTOR_PAIRWISE ? PSK_SCOPE_UNARY
                                         : PSK_SCOPE_PAIRWISE;
}

const PskFeature *psk_vector_get_feature(guint place)
{
    PskFeatureScope scope = psk_vector_get_scope(place);
    return psk_feature_get(scope, place - psk_vector_get_start(scope));
}

static void add_scaled(double *sums, const float *values, guint n, double times)
{
    for (guint i = 0; i < n; i++)
        sums[i] += times * values[i];
}

void psk_vector_add(PskVector *vector, const PskGraph *graph, PskAssignment assignment,
                    double times)
{
    if (assignment.z)
        add_scaled(vector->values + PSK_VECTOR_EVENT, graph->event, PSK_N_EVENT_FEATURES, times);
    for (guint i = 0; i < graph->n_phrases; i++) {
        if (!psk_phrase_set_has(assignment.y, i))
            continue;
        add_scaled(vector->values + PSK_VECTOR_UNARY, psk_graph_get_unary(graph, i),
                   PSK_N_UNARY_FEATURES, times);
        for (guint j = 0; j < i; j++)
            if (psk_phrase_set_has(assignment.y, j))
                add_scaled(vector->values + PSK_VECTOR_PAIRWISE,
                           psk_graph_get_pairwise(graph, i, j), PSK_N_PAIRWISE_FEATURES, times);
    }
}

int psk_vector_get_sign(guint place)
{
    /* clang-format off */
#define EVENT(id) [PSK_VECTOR_EVENT + PSK_EVENT_##id]
#define UNARY(id) [PSK_VECTOR_UNARY + PSK_UNARY_##id]
#define LINK(id) [PSK_VECTOR_PAIRWISE + PSK_PAIRWISE_##id]
    static const gint8 signs[PSK_VECTOR_LENGTH] = {
        /* A burst suggests an event, and arguments that are in the news daily do not. */
        EVENT(PAIR_SPIKE) = 1, EVENT(LOWER_SPIKE) = 1, EVENT(HIGHER_SPIKE) = 1,
        EVENT(PAIR_NOVELTY) = 1, EVENT(COVERAGE) = 1, EVENT(PAIR_PRESENCE) = -1,
        /* One event has one time. */
        UNARY(LOOKS_BACK) = -1, LINK(SAME_TENSE) = 1, LINK(TENSE_CLASH) = -1,
        LINK(ONE_LOOKS_BACK) = -1, LINK(DAYS_APART) = -1,
        /* A text does not say one thing twice, and a cause is not its effect. */
        LINK(SUCCESSIVE) = -1, LINK(CONJOINED) = -1, LINK(SAME_SENTENCE) = -1, LINK(RESTATED) = 1,
        LINK(SENTENCE_SIMILARITY) = 1, LINK(CONTEXT_SIMILARITY) = 1, LINK(ARTICLE_SIMILARITY) = 1,
        LINK(SAME_STORY) = 1, LINK(SYNONYMS) = 1, LINK(HYPERNYM) = 1, LINK(PARALLEL_VERBS) = 1,
        LINK(PARALLEL_FRAMES) = 1, LINK(PARALLEL_PARTNERS) = 1, LINK(PARALLEL_CROSSED) = -1,
        LINK(ANTONYMS) = -1, LINK(PLAIN_OPPOSITES) = -1, LINK(OPPOSITE_WORDS) = -1,
        LINK(NEGATION_DIFFERS) = -1, LINK(TWIN_NEGATION) = -1, UNARY(CONFIDENCE) = 1,
    };
    /* clang-format on */
    return signs[place];
}

gboolean psk_model_uses(PskModelKind model, guint place)
{
    if (model != PSK_MODEL_TEXT_ONLY || place == PSK_VECTOR_PAIRWISE + PSK_PAIRWISE_BIAS)
        return TRUE;
    return place >= PSK_VECTOR_PAIRWISE && psk_vector_get_feature(place)->family == PSK_FAMILY_TEXT;
}

typedef struct {
    PskModelFile *file;
    PskModelKind model;
    gboolean seen[PSK_N_MODELS][PSK_VECTOR_LENGTH];
} Reader;

static gboolean read_section(Reader *reader, const char *word, GError **error)
{
    for (reader->model = 0; reader->model < PSK_N_MODELS; reader->model++)
        if (g_str_equal(word, sections[reader->model]))
            return TRUE;
    return psk_model_file_fail(reader->file, error, "\"%s\" is not %s, %s or %s", word, sections[0],
                               sections[1], sections[2]);
}

static gboolean read_weight(Reader *reader, const char *const *words, guint n_words,
                            PskWeights *weights, GError **error)
{
    PskFeatureScope scope = PSK_SCOPE_EVENT;
    while (scope < PSK_SCOPE_PAIR && !g_str_equal(words[0], psk_feature_scope_get_name(scope)))
        scope++;
    if (n_words != 3 || scope == PSK_SCOPE_PAIR)
        return psk_model_file_fail(reader->file, error,
                                   "expected event, unary or pairwise, then a name and a weight");
    guint index = 0;
    if (!psk_model_file_parse_feature(reader->file, scope, words[1], &index, error))
        return FALSE;
    guint place = psk_vector_get_start(scope) + index;
    if (!psk_model_uses(reader->model, place))
        return psk_model_file_fail(reader->file, error, "%s weighs only pairwise text features",
                                   sections[reader->model]);
    if (reader->seen[reader->model][place])
        return psk_model_file_fail(reader->file, error, "%s %s is given twice", words[0], words[1]);
    reader->seen[reader->model][place] = TRUE;
    return psk_model_file_parse_number(reader->file, words[2],
                                       &weights->vectors[reader->model].values[place], error);
}

PskWeights *psk_weights_parse(const char *name, const char *text, GError **error)
{
    g_autoptr(PskModelFile) file = psk_model_file_open(name, text, FILE_KIND, FILE_VERSION, error);
    if (!file)
        return NULL;
    g_autoptr(PskWeights) weights = g_new0(PskWeights, 1);
    weights->text = g_strdup(text);
    Reader reader = {file, PSK_MODEL_JOINT};
    guint n_words = 0;
    for (const char *const *words; (words = psk_model_file_next(file, &n_words));)
        if (n_words == 1 && words[0][0] == '['
                ? !read_section(&reader, words[0], error)
                : !read_weight(&reader, words, n_words, weights, error))
            return NULL;
    return g_steal_pointer(&weights);
}

PskWeights *psk_weights_load(const char *path, GError **error)
{
    g_autofree char *chosen =
        path ? g_strdup(path) : psk_data_dup_path("weights/newsspike.weights");
    g_autofree char *text = psk_model_file_read(chosen, error);
    return text ? psk_weights_parse(chosen, text, error) : NULL;
}

static void append_weight(GString *text, guint place, double weight)
{
    enum { MEANING_COLUMN = 48 };
    const PskFeature *feature = psk_vector_get_feature(place);
    gsize start = text->len;
    g_string_append_printf(text, "%-8s %-24s",
                           psk_feature_scope_get_name(psk_vector_get_scope(place)), feature->name);
    psk_model_file_append_number(text, weight);
    int padding = MAX(MEANING_COLUMN - (int)(text->len - start), 1);
    g_string_append_printf(text, "%*s# %s\n", padding, "", feature->meaning);
}

PskWeights *psk_weights_new(const PskVector vectors[PSK_N_MODELS], const char *comment)
{
    g_autoptr(GString) text = psk_model_file_begin(FILE_KIND, FILE_VERSION, comment);
    for (PskModelKind model = 0; model < PSK_N_MODELS; model++) {
        g_string_append_printf(text, "\n%s\n", sections[model]);
        for (guint place = 0; place < PSK_VECTOR_LENGTH; place++)
            if (psk_model_uses(model, place))
                append_weight(text, place, vectors[model].values[place]);
    }
    g_autoptr(GError) error = NULL;
    PskWeights *weights = psk_weights_parse("new weights", text->str, &error);
    g_assert_no_error(error);
    return weights;
}

void psk_weights_free(PskWeights *weights)
{
    g_free(weights->text);
    g_free(weights);
}

const PskVector *psk_weights_get_vector(const PskWeights *weights, PskModelKind model)
{
    return &weights->vectors[model];
}

const char *psk_weights_get_text(const PskWeights *weights)
{
    return weights->text;
}

guint64 psk_weights_get_stamp(const PskWeights *weights)
{
    return psk_hash_bytes(weights->vectors, sizeof weights->vectors);
}
