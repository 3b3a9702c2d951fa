#include "text/parser-private.h"

#include "core/data.h"
#include "core/hash.h"
#include "text/decoder.h"
#include "text/encoder.h"
#include "text/input.h"
#include "text/lemmatizer.h"
#include "text/model.h"
#include "text/quantized.h"

enum { MOST = PSK_PARSER_MOST_TOKENS, CACHE_SIZE = 1 << 15 };

struct PskParser {
    PskParserModel *model;
    PskWordNet *wordnet;
    PskEncoder *encoder;
    PskLemmatizer *lemmatizer;
};

/* A sentence, or a piece of a very long one. */
typedef struct {
    PskSentence *sentence;
    guint first;
    guint length;
    float *confidences;
} Piece;

/* In both caches a word takes over the one slot that its hash gives it. */
typedef struct {
    guint64 hash;
    guint8 input[PSK_INPUT_SIZE];
} CachedInput;

typedef struct {
    guint64 hash;
    char lemma[24];
} CachedLemma;

struct PskParserScratch {
    PskActivations rows;
    float scores[MOST * MOST];
    CachedInput inputs[CACHE_SIZE];
    CachedLemma lemmas[CACHE_SIZE];
    PskDecoder *decoder;
};

PskParser *psk_parser_load(const char *path, GError **error)
{
    g_autofree char *shipped = psk_data_path("models/parser.model");
    g_autoptr(PskParserModel) model = psk_parser_model_load(path ? path : shipped, error);
    PskWordNet *wordnet = model ? psk_wordnet_load(error) : NULL;
    if (!wordnet)
        return NULL;
    PskParser *parser = g_new0(PskParser, 1);
    parser->wordnet = wordnet;
    parser->encoder = psk_encoder_new(&model->weights);
    parser->lemmatizer = psk_lemmatizer_new(wordnet, model->lemmas);
    parser->model = g_steal_pointer(&model);
    return parser;
}

void psk_parser_free(PskParser *parser)
{
    psk_lemmatizer_free(parser->lemmatizer);
    psk_encoder_free(parser->encoder);
    psk_wordnet_free(parser->wordnet);
    psk_parser_model_free(parser->model);
    g_free(parser);
}

guint64 psk_parser_get_stamp(const PskParser *parser)
{
    return parser->model->stamp;
}

PskParserScratch *psk_parser_scratch_new(const PskParser *parser)
{
    PskParserScratch *scratch = g_aligned_alloc0(1, sizeof *scratch, 64);
    scratch->decoder = psk_decoder_new(MOST);
    return scratch;
}

void psk_parser_scratch_free(PskParserScratch *scratch)
{
    psk_decoder_free(scratch->decoder);
    g_aligned_free(scratch);
}

static const guint8 *get_input(const PskParser *parser, PskParserScratch *scratch,
                               const char *spelling, PskSetting setting)
{
    guint64 hash = psk_hash_join(psk_hash_string(spelling), setting);
    CachedInput *slot = &scratch->inputs[hash % CACHE_SIZE];
    if (slot->hash == hash)
        return slot->input;
    PskWordFeatures features =
        psk_find_features(parser->model->lexicon, parser->wordnet, spelling, setting, FALSE);
    float embedding[PSK_EMBEDDING_SIZE] = {0};
    for (int feature = 0; feature < PSK_N_WORD_FEATURES; feature++) {
        const gint8 *row = parser->model->embeddings[features.embeddings[feature]];
        for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
            embedding[i] += (float)row[i] / PSK_EMBEDDING_UNIT;
    }
    float input[PSK_INPUT_SIZE];
    psk_make_input(features.lexeme, embedding, input);
    psk_quantize(input, PSK_INPUT_SIZE, -1, slot->input);
    slot->hash = hash;
    return slot->input;
}

static void set_inputs(const PskParser *parser, PskParserScratch *scratch, const PskBatch *batch,
                       guint index, const Piece *piece)
{
    const char *spellings[MOST];
    PskSetting settings[MOST];
    guint n = 0;
    do
        spellings[n] = psk_get_spelling(piece->sentence, piece->first + n);
    while (++n < piece->length);
    psk_find_settings(spellings, n, settings);
    for (guint i = 0; i < n; i++)
        memcpy(scratch->rows.inputs[psk_batch_get_row(batch, index, i)],
               get_input(parser, scratch, spellings[i], settings[i]), PSK_INPUT_SIZE);
}

static float find_probability(float *scores, int n, int chosen)
{
    psk_softmax(scores, n);
    return scores[chosen];
}

static void set_heads(const PskParser *parser, PskParserScratch *scratch, const PskBatch *batch,
                      guint index, const Piece *piece)
{
    const PskNetworkWeights *weights = &parser->model->weights;
    int n = (int)piece->length;
    const float *roles[MOST];
    int heads[MOST];
    for (int word = 0; word < n; word++)
        roles[word] = scratch->rows.roles[psk_batch_get_row(batch, index, word)];
    for (int word = 0; word < n; word++)
        psk_network_score_heads(weights, roles, n, word, &scratch->scores[word * n]);
    psk_decoder_find_heads(scratch->decoder, scratch->scores, n, heads);
    for (int word = 0; word < n; word++) {
        float arc[PSK_ARC_SIZE];
        psk_network_get_arc(weights, roles, word, heads[word], arc);
        psk_quantize(arc, PSK_ARC_SIZE, 0,
                     scratch->rows.arcs[psk_batch_get_row(batch, index, word)]);
        piece->sentence->tokens[piece->first + word].head =
            heads[word] == word ? PSK_NO_HEAD : (int)piece->first + heads[word];
        if (piece->confidences)
            piece->confidences[word] = find_probability(&scratch->scores[word * n], n, heads[word]);
    }
}

static void set_lemma(const PskParser *parser, PskParserScratch *scratch, PskSentence *sentence,
                      PskToken *token)
{
    token->lemma = token->form;
    if (token->upos == PSK_UPOS_PROPN || token->upos == PSK_UPOS_PUNCT)
        return;
    guint64 hash = psk_hash_join(psk_hash_string(token->form), token->xpos);
    CachedLemma *slot = &scratch->lemmas[hash % CACHE_SIZE];
    g_autofree char *found = NULL;
    if (slot->hash != hash) {
        found = psk_lemmatizer_dup_lemma(parser->lemmatizer, token->form, token->xpos);
        gboolean fits = g_strlcpy(slot->lemma, found, sizeof slot->lemma) < sizeof slot->lemma;
        slot->hash = fits ? hash : 0;
    }
    const char *lemma = found ? found : slot->lemma;
    if (!g_str_equal(lemma, token->form))
        token->lemma = g_string_chunk_insert(sentence->strings, lemma);
}

/* `labels` is the arc's opinion, and `tags` the word's own. */
static void choose_labels(const PskParserModel *model, float *restrict labels,
                          const float *restrict tags, PskToken *token)
{
    for (int i = 0; i < PSK_FIRST_DEP; i++)
        labels[i] = (labels[i] + tags[i]) / 2;
    token->upos = psk_find_best(labels, PSK_N_UPOS);
    for (int xpos = 0; xpos < PSK_N_XPOS; xpos++)
        if (!(model->xpos_sets[token->upos] >> xpos & 1))
            labels[PSK_FIRST_XPOS + xpos] = -G_MAXFLOAT;
    token->xpos = psk_find_best(labels + PSK_FIRST_XPOS, PSK_N_XPOS);
    gboolean is_root = token->head == PSK_NO_HEAD;
    labels[PSK_FIRST_DEP + PSK_DEP_ROOT] = is_root ? G_MAXFLOAT : -G_MAXFLOAT;
    token->dep = psk_find_best(labels + PSK_FIRST_DEP, PSK_N_DEPS);
}

static void set_labels(const PskParser *parser, PskParserScratch *scratch, const PskBatch *batch,
                       guint index, const Piece *piece)
{
    for (guint word = 0; word < piece->length; word++) {
        gsize row = psk_batch_get_row(batch, index, word);
        PskToken *token = &piece->sentence->tokens[piece->first + word];
        float *labels = scratch->rows.labels[row];
        choose_labels(parser->model, labels, scratch->rows.roles[row] + PSK_ROLE_TAGS, token);
        set_lemma(parser, scratch, piece->sentence, token);
        if (piece->confidences)
            piece->confidences[word] *=
                MIN(find_probability(labels, PSK_N_UPOS, token->upos),
                    find_probability(labels + PSK_FIRST_DEP, PSK_N_DEPS, token->dep));
    }
}

/* Parses as many of the pieces as fit in a batch, and returns how many. */
static guint parse_batch(const PskParser *parser, PskParserScratch *scratch, const Piece *pieces,
                         guint available)
{
    PskBatch batch = {0};
    guint n = 0;
    for (; n < available && batch.n_rows + pieces[n].length <= PSK_ENCODER_MOST_ROWS; n++)
        psk_batch_add(&batch, pieces[n].length);
    for (guint i = 0; i < n; i++)
        set_inputs(parser, scratch, &batch, i, &pieces[i]);
    psk_encoder_find_roles(parser->encoder, &batch, &scratch->rows);
    for (guint i = 0; i < n; i++)
        set_heads(parser, scratch, &batch, i, &pieces[i]);
    psk_encoder_find_labels(parser->encoder, &batch, &scratch->rows);
    for (guint i = 0; i < n; i++)
        set_labels(parser, scratch, &batch, i, &pieces[i]);
    return n;
}

static void join_pieces(PskSentence *sentence)
{
    int root = PSK_NO_HEAD;
    for (guint i = 0; i < sentence->n_tokens; i++) {
        PskToken *token = &sentence->tokens[i];
        if (token->head == PSK_NO_HEAD && root == PSK_NO_HEAD) {
            root = (int)i;
        } else if (token->head == PSK_NO_HEAD) {
            token->head = root;
            token->dep = PSK_DEP_PARATAXIS;
        }
    }
}

static int compare_longest_first(gconstpointer first, gconstpointer second)
{
    return (int)((const Piece *)second)->length - (int)((const Piece *)first)->length;
}

void psk_parser_parse_and_rate(const PskParser *parser, PskParserScratch *scratch,
                               PskSentence **sentences, guint n, float **confidences)
{
    g_autoptr(GArray) pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), n);
    for (guint i = 0; i < n; i++) {
        for (guint first = 0; first < sentences[i]->n_tokens; first += MOST) {
            Piece piece = {sentences[i], first, MIN(MOST, sentences[i]->n_tokens - first),
                           confidences ? confidences[i] + first : NULL};
            g_array_append_val(pieces, piece);
        }
    }
    g_array_sort(pieces, compare_longest_first);
    for (guint done = 0; done < pieces->len;)
        done += parse_batch(parser, scratch, &g_array_index(pieces, Piece, done), pieces->len - done);
    for (guint i = 0; i < n; i++)
        if (sentences[i]->n_tokens > MOST)
            join_pieces(sentences[i]);
}

void psk_parser_parse(const PskParser *parser, PskParserScratch *scratch, PskSentence **sentences,
                      guint n)
{
    psk_parser_parse_and_rate(parser, scratch, sentences, n, NULL);
}
