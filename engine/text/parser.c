#include "text/parser.h"

#include "base/data.h"
#include "base/huge.h"
#include "text/decoder.h"
#include "text/encoder.h"
#include "text/quantized.h"
#include "text/word-cache.h"

enum { MOST = PSK_PARSER_MOST_TOKENS, MOST_REPAIRS = 3 };

/* Far below any score, yet finite, so that a tree's score can still be summed. */
static const float FORBIDDEN = -1e4F;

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
    int length;
    float *confidences;
} Piece;

struct PskParserScratch {
    PskActivations rows;
    const PskParser *parser;
    PskWordCache *cache;
    PskDecoder *decoder;
    PskBatch batch;
    float scores[PSK_ENCODER_MOST_ROWS * MOST]; /* a square for each piece of the batch */
};

/* A piece while its batch is parsed. */
typedef struct {
    PskParserScratch *scratch;
    const Piece *piece;
    guint index;
    int length;
    PskToken *tokens;
    float *scores; /* as the decoder takes them */
    int *heads;
    const float **roles;
} Analysis;

PskParser *psk_parser_load(const char *path, GError **error)
{
    g_autofree char *shipped = psk_data_dup_path("models/parser.model");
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

const PskWordNet *psk_parser_get_wordnet(const PskParser *parser)
{
    return parser->wordnet;
}

guint64 psk_parser_get_stamp(const PskParser *parser)
{
    return parser->model->stamp;
}

PskParserScratch *psk_parser_scratch_new(const PskParser *parser)
{
    PskParserScratch *scratch = psk_huge_alloc0(sizeof *scratch);
    scratch->parser = parser;
    scratch->cache = psk_word_cache_new(parser->model, parser->wordnet, parser->lemmatizer);
    scratch->decoder = psk_decoder_new(MOST);
    return scratch;
}

void psk_parser_scratch_free(PskParserScratch *scratch)
{
    psk_word_cache_free(scratch->cache);
    psk_decoder_free(scratch->decoder);
    g_aligned_free(scratch);
}

static gsize get_row(const Analysis *self, int word)
{
    return psk_batch_get_row(&self->scratch->batch, self->index, word);
}

static float *get_relation_scores(const Analysis *self, int word)
{
    return self->scratch->rows.labels[get_row(self, word)] + PSK_FIRST_DEP;
}

static void set_inputs(const Analysis *self)
{
    guint8 *inputs[MOST] = {NULL};
    for (int word = 0; word < self->length; word++) {
        inputs[word] = self->scratch->rows.inputs[get_row(self, word)];
        self->roles[word] = self->scratch->rows.roles[get_row(self, word)];
    }
    psk_word_cache_fill_inputs(self->scratch->cache, self->piece->sentence, self->piece->first,
                               self->length, inputs);
}

static void set_arc(const Analysis *self, int word)
{
    float arc[PSK_ARC_SIZE];
    psk_network_get_arc(&self->scratch->parser->model->weights, self->roles, word,
                        self->heads[word], arc);
    psk_quantize(arc, PSK_ARC_SIZE, 0, self->scratch->rows.arcs[get_row(self, word)]);
}

static void find_heads(const Analysis *self)
{
    int n = self->length;
    for (int word = 0; word < n; word++)
        psk_network_score_heads(&self->scratch->parser->model->weights, self->roles, n, word,
                                &self->scores[word * n]);
    psk_decoder_find_heads(self->scratch->decoder, self->scores, n, self->heads);
    for (int word = 0; word < n; word++)
        set_arc(self, word);
}

/* The tags go by the mean of the arc's opinion and the word's own. */
static void choose_labels(const Analysis *self, int word)
{
    PskToken *token = &self->tokens[word];
    float *restrict labels = self->scratch->rows.labels[get_row(self, word)];
    const float *restrict tags = self->roles[word] + PSK_ROLE_TAGS;
    for (int i = 0; i < PSK_FIRST_DEP; i++)
        labels[i] = (labels[i] + tags[i]) / 2;
    token->upos = psk_find_best(labels, PSK_N_UPOS);
    const float *xpos_scores = labels + PSK_FIRST_XPOS;
    guint64 allowed = self->scratch->parser->model->xpos_sets[token->upos];
    token->xpos = allowed ? __builtin_ctzll(allowed) : PSK_XPOS_NONE;
    for (; allowed; allowed &= allowed - 1)
        if (xpos_scores[__builtin_ctzll(allowed)] > xpos_scores[token->xpos])
            token->xpos = __builtin_ctzll(allowed);
    labels[PSK_FIRST_DEP + PSK_DEP_ROOT] = self->heads[word] == word ? G_MAXFLOAT : -G_MAXFLOAT;
    token->dep = psk_find_best(labels + PSK_FIRST_DEP, PSK_N_DEPS);
}

/* The place that the relation fills, where a head has only one such, or else 0. */
static PskDep get_place(PskDep dep)
{
    if (dep == PSK_DEP_NSUBJ || dep == PSK_DEP_NSUBJ_PASS)
        return PSK_DEP_NSUBJ;
    return dep == PSK_DEP_OBJ ? dep : 0;
}

static gboolean find_rivals(const Analysis *self, int rivals[2])
{
    for (rivals[1] = 1; rivals[1] < self->length; rivals[1]++) {
        PskDep place = get_place(self->tokens[rivals[1]].dep);
        for (rivals[0] = 0; place && rivals[0] < rivals[1]; rivals[0]++)
            if (self->heads[rivals[0]] == self->heads[rivals[1]] &&
                get_place(self->tokens[rivals[0]].dep) == place)
                return TRUE;
    }
    return FALSE;
}

typedef struct {
    float cost; /* in log probability */
    int word;
    PskDep dep; /* the word's new relation, or PSK_N_DEPS if it leaves its head */
    int heads[MOST];
} Repair;

static void consider_relabelling(const Analysis *self, int word, Repair *best)
{
    const float *scores = get_relation_scores(self, word);
    PskDep own = self->tokens[word].dep;
    for (PskDep dep = 0; dep < PSK_N_DEPS; dep++) {
        if (!get_place(dep) && scores[own] - scores[dep] < best->cost) {
            best->cost = scores[own] - scores[dep];
            best->word = word;
            best->dep = dep;
        }
    }
}

static void consider_moving(const Analysis *self, int word, Repair *best)
{
    int n = self->length;
    Repair repair = {0, word, PSK_N_DEPS};
    float *arc = &self->scores[word * n + self->heads[word]];
    float kept = *arc;
    *arc = FORBIDDEN;
    psk_decoder_find_heads(self->scratch->decoder, self->scores, n, repair.heads);
    *arc = kept;
    for (int i = 0; i < n; i++)
        repair.cost += self->scores[i * n + self->heads[i]] - self->scores[i * n + repair.heads[i]];
    if (repair.cost < best->cost)
        *best = repair;
}

/* Arcs are scored one by one, so two words may both be a verb's subject, or both its object. The
 * one that loses least by it then takes another relation or another head. */
static void settle_rivals(const Analysis *self, const int rivals[2])
{
    Repair best = {G_MAXFLOAT, rivals[0], PSK_DEP_DEP};
    for (int i = 0; i < 2; i++) {
        consider_relabelling(self, rivals[i], &best);
        consider_moving(self, rivals[i], &best);
    }
    if (best.dep != PSK_N_DEPS) {
        self->tokens[best.word].dep = best.dep;
        return;
    }
    self->scores[best.word * self->length + self->heads[best.word]] = FORBIDDEN;
    for (int word = 0; word < self->length; word++) {
        if (self->heads[word] == best.heads[word])
            continue;
        self->heads[word] = best.heads[word];
        set_arc(self, word);
        psk_encoder_find_labels(self->scratch->parser->encoder, &self->scratch->rows,
                                get_row(self, word), 1);
        choose_labels(self, word);
    }
}

static float rate_word(const Analysis *self, int word)
{
    const PskToken *token = &self->tokens[word];
    const float *labels = self->scratch->rows.labels[get_row(self, word)];
    return psk_find_probability(&self->scores[word * self->length], self->length,
                                self->heads[word]) *
           fminf(psk_find_probability(labels, PSK_N_UPOS, token->upos),
                 psk_find_probability(labels + PSK_FIRST_DEP, PSK_N_DEPS, token->dep));
}

static void finish(const Analysis *self)
{
    const Piece *piece = self->piece;
    for (int word = 0; word < self->length; word++)
        choose_labels(self, word);
    int rivals[2];
    for (int i = 0; i < MOST_REPAIRS && find_rivals(self, rivals); i++)
        settle_rivals(self, rivals);
    for (int word = 0; word < self->length; word++) {
        int head = self->heads[word];
        self->tokens[word].head = head == word ? PSK_NO_HEAD : (int)piece->first + head;
        if (piece->confidences)
            piece->confidences[word] = rate_word(self, word);
    }
    psk_word_cache_set_lemmas(self->scratch->cache, piece->sentence, piece->first, self->length);
}

/* Parses as many of the pieces as fit in a batch, and returns how many. */
static guint parse_batch(PskParserScratch *scratch, const Piece *pieces, guint available)
{
    Analysis analyses[PSK_ENCODER_MOST_ROWS];
    int heads[PSK_ENCODER_MOST_ROWS];
    const float *roles[PSK_ENCODER_MOST_ROWS];
    float *scores = scratch->scores;
    PskBatch *batch = memset(&scratch->batch, 0, sizeof *batch);
    guint n = 0;
    for (; n < available && batch->n_rows + pieces[n].length <= PSK_ENCODER_MOST_ROWS; n++) {
        const Piece *piece = &pieces[n];
        analyses[n] = (Analysis){scratch,
                                 piece,
                                 n,
                                 piece->length,
                                 piece->sentence->tokens + piece->first,
                                 scores,
                                 heads + batch->n_rows,
                                 roles + batch->n_rows};
        scores += piece->length * piece->length;
        psk_batch_add(batch, piece->length);
    }
    for (guint i = 0; i < n; i++)
        set_inputs(&analyses[i]);
    psk_encoder_find_roles(scratch->parser->encoder, batch, &scratch->rows);
    for (guint i = 0; i < n; i++)
        find_heads(&analyses[i]);
    psk_encoder_find_labels(scratch->parser->encoder, &scratch->rows, 0, batch->n_rows);
    for (guint i = 0; i < n; i++)
        finish(&analyses[i]);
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
    return ((const Piece *)second)->length - ((const Piece *)first)->length;
}

void psk_parser_parse(PskParserScratch *scratch, PskSentence **sentences, guint n,
                      float **confidences)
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
        done += parse_batch(scratch, &g_array_index(pieces, Piece, done), pieces->len - done);
    for (guint i = 0; i < n; i++)
        if (sentences[i]->n_tokens > MOST)
            join_pieces(sentences[i]);
}
