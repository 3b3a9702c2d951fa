#include "text/batch-parser.h"

#include "base/huge.h"
#include "text/decoder.h"

enum { MOST = PSK_PARSER_MOST_TOKENS, ROWS = PSK_ENCODER_MOST_ROWS, MOST_REPAIRS = 3 };
enum { FLOATS_A_CACHE_LINE = 16 };

/* Far below any score, yet finite, so that a tree's score can still be summed. */
static const float FORBIDDEN = -1e4F;

struct PskBatchParser {
    PskActivations rows;
    PskArcScorer scorer;
    const PskFloatKernel *floats;
    const PskParserModel *model;
    const PskEncoder *encoder;
    PskWordCache *cache;
    PskDecoder *decoder;
    float scores[MOST * MOST + PSK_KERNEL_SCORES_PADDING];
};

/* A piece whose words have their roles. */
typedef struct {
    PskBatchParser *parser;
    int length;
    PskParsedWord *words;
    float *scores; /* as the decoder takes them */
    int *heads;
    const float **roles;
} Analysis;

PskBatchParser *psk_batch_parser_new(const PskKernel *kernel, const PskParserModel *model,
                                     const PskEncoder *encoder, PskWordCache *cache)
{
    PskBatchParser *parser = psk_huge_alloc0(sizeof *parser);
    parser->floats = kernel->floats;
    psk_arc_scorer_init(&parser->scorer, &model->weights);
    parser->model = model;
    parser->encoder = encoder;
    parser->cache = cache;
    parser->decoder = psk_decoder_new(kernel, MOST);
    return parser;
}

void psk_batch_parser_free(PskBatchParser *parser)
{
    psk_decoder_free(parser->decoder);
    g_aligned_free(parser);
}

static float *get_relation_scores(const Analysis *self, int word)
{
    return self->parser->rows.labels[word] + PSK_FIRST_DEP;
}

static void set_arc(const Analysis *self, int word)
{
    PskBatchParser *parser = self->parser;
    for (int i = 0; i < PSK_TAGS_SIZE; i += FLOATS_A_CACHE_LINE)
        __builtin_prefetch(self->roles[word] + PSK_ROLE_TAGS + i);
    parser->floats->get_arc(&parser->model->weights, self->roles, word, self->heads[word],
                            parser->rows.arcs[word]);
}

static void find_heads(const Analysis *self)
{
    int n = self->length;
    self->parser->floats->score_heads(&self->parser->scorer, self->roles, n, self->scores);
    psk_decoder_find_heads(self->parser->decoder, self->scores, n, self->heads);
    for (int word = 0; word < n; word++)
        set_arc(self, word);
}

/* The tags go by the mean of the arc's opinion and the word's own. */
static void find_tag_scores(const Analysis *self, int word)
{
    PskActivations *rows = &self->parser->rows;
    float means[PSK_TAGS_SIZE];
    for (int i = 0; i < PSK_TAGS_SIZE; i++)
        means[i] = (rows->labels[word][i] + self->roles[word][PSK_ROLE_TAGS + i]) / 2;
    memcpy(rows->tags[word], means, sizeof means);
    get_relation_scores(self, word)[PSK_DEP_ROOT] =
        self->heads[word] == word ? G_MAXFLOAT : -G_MAXFLOAT;
}

static PskXpos choose_xpos(const float *scores, guint64 allowed)
{
    PskXpos best = PSK_XPOS_NONE;
    float highest = -INFINITY;
    for (; allowed; allowed &= allowed - 1) {
        PskXpos xpos = __builtin_ctzll(allowed);
        best = scores[xpos] > highest ? xpos : best;
        highest = MAX(highest, scores[xpos]);
    }
    return best;
}

static void choose_labels(const Analysis *self, int word)
{
    const PskBatchParser *parser = self->parser;
    PskParsedWord *parsed = &self->words[word];
    const float *tags = parser->rows.tags[word];
    parsed->upos = parser->floats->find_best(tags, PSK_N_UPOS);
    parsed->dep = parser->floats->find_best(get_relation_scores(self, word), PSK_N_DEPS);
    parsed->xpos = choose_xpos(tags + PSK_FIRST_XPOS, parser->model->xpos_sets[parsed->upos]);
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
        PskDep place = get_place(self->words[rivals[1]].dep);
        for (rivals[0] = 0; place && rivals[0] < rivals[1]; rivals[0]++)
            if (self->heads[rivals[0]] == self->heads[rivals[1]] &&
                get_place(self->words[rivals[0]].dep) == place)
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
    PskDep own = self->words[word].dep;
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
    psk_decoder_find_heads(self->parser->decoder, self->scores, n, repair.heads);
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
        self->words[best.word].dep = best.dep;
        return;
    }
    self->scores[best.word * self->length + self->heads[best.word]] = FORBIDDEN;
    for (int word = 0; word < self->length; word++) {
        if (self->heads[word] == best.heads[word])
            continue;
        self->heads[word] = best.heads[word];
        set_arc(self, word);
        psk_encoder_find_labels(self->parser->encoder, &self->parser->rows, word, 1);
        find_tag_scores(self, word);
        choose_labels(self, word);
    }
}

static float rate_word(const Analysis *self, int word)
{
    const PskFloatKernel *floats = self->parser->floats;
    const PskParsedWord *parsed = &self->words[word];
    const float *tags = self->parser->rows.tags[word];
    float head = floats->find_probability(&self->scores[word * self->length], self->length,
                                          self->heads[word]);
    float tag = floats->find_probability(tags, PSK_N_UPOS, parsed->upos);
    float dep = floats->find_probability(get_relation_scores(self, word), PSK_N_DEPS, parsed->dep);
    return head * MIN(tag, dep);
}

static void analyse(const Analysis *self, gboolean wants_confidences)
{
    find_heads(self);
    psk_encoder_find_labels(self->parser->encoder, &self->parser->rows, 0, self->length);
    for (int word = 0; word < self->length; word++)
        find_tag_scores(self, word);
    for (int word = 0; word < self->length; word++)
        choose_labels(self, word);
    int rivals[2];
    for (int i = 0; i < MOST_REPAIRS && find_rivals(self, rivals); i++)
        settle_rivals(self, rivals);
    for (int word = 0; word < self->length; word++) {
        self->words[word].head = self->heads[word];
        self->words[word].confidence = wants_confidences ? rate_word(self, word) : 0;
    }
}

guint psk_batch_parser_parse(PskBatchParser *parser, const PskPiece *const *pieces, guint available)
{
    PskBatch batch = {0};
    guint n = 0;
    for (; n < available && batch.n_rows + pieces[n]->length <= ROWS; n++)
        psk_batch_add(&batch, pieces[n]->length);
    const PskWordKey *keys[ROWS] = {NULL};
    for (guint i = 0; i < n; i++)
        for (int word = 0; word < pieces[i]->length; word++)
            keys[psk_batch_get_row(&batch, i, word)] = &pieces[i]->keys[word];
    psk_word_cache_fill_inputs(parser->cache, keys, batch.n_rows, &parser->rows);
    psk_encoder_find_roles(parser->encoder, &batch, &parser->rows);

    int heads[MOST] = {0};
    const float *roles[MOST] = {NULL};
    for (guint i = 0; i < n; i++) {
        for (int word = 0; word < pieces[i]->length; word++)
            roles[word] = parser->rows.roles[psk_batch_get_row(&batch, i, word)];
        Analysis analysis = {parser, pieces[i]->length, pieces[i]->words, parser->scores, heads,
                             roles};
        analyse(&analysis, pieces[i]->wants_confidences);
    }
    return n;
}
