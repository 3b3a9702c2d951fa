#include "text/train/optimizer.h"

#include "text/input.h"
#include "text/train/backprop.h"

enum { ROWS = PSK_BACKPROP_MOST_ROWS, WARM_UP_STEPS = 200 };

static const float PEAK_RATE = 2e-3F;
/* Of the peak rate. The running average of the weights does the rest of the settling. */
static const double LAST_PACE = 0.08;
static const float MOMENTUM = 0.9F;
static const float VARIANCE_MEMORY = 0.98F;
static const float AVERAGED_STEPS = 1000;
static const float WEIGHT_DECAY = 0.02F;
static const float EMBEDDING_RATE = 0.08F;
static const float FIRST_EMBEDDING_VARIANCE = 0.1F;
static const float DROPOUT = 0.16F;
static const double HIDDEN_NAMES = 0.25;
static const double HIDDEN_WORDS = 0.04;
static const double HIDDEN_WORD_EMBEDDINGS = 0.25; /* the word's vector stays */

struct PskOptimizer {
    PskNetworkWeights weights;
    PskNetworkWeights average;
    PskNetworkWeights gradient;
    PskNetworkWeights mean;
    PskNetworkWeights variance;
    float embeddings[PSK_N_EMBEDDINGS][PSK_EMBEDDING_SIZE];
    float embedding_variances[PSK_N_EMBEDDINGS];

    float inputs[ROWS][PSK_INPUT_SIZE];
    float errors[ROWS][PSK_INPUT_SIZE];
    PskGoldWord targets[ROWS];
    PskWordFeatures features[ROWS];
    int first_features[ROWS];

    const GArray *lexemes;
    const PskWordNet *wordnet;
    GRand *random;
    PskBackprop *backprop;
    guint steps;
};

static void randomize(GRand *random, float *weights, gsize n_inputs, gsize n_outputs)
{
    double reach = sqrt(3.0 / (double)n_inputs);
    for (gsize i = 0; i < n_inputs * n_outputs; i++)
        weights[i] = (float)g_rand_double_range(random, -reach, reach);
}

PskOptimizer *psk_optimizer_new(const GArray *lexemes, const PskWordNet *wordnet, GRand *random)
{
    PskOptimizer *self = g_aligned_alloc0(1, sizeof *self, 64);
    self->lexemes = lexemes;
    self->wordnet = wordnet;
    self->random = random;
    self->backprop = psk_backprop_new(DROPOUT, random);
    PskNetworkWeights *weights = &self->weights;
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++) {
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++) {
            PskLstmWeights *lstm = &weights->lstm[layer][direction];
            randomize(random, lstm->input, psk_layer_input_size(layer), PSK_GATES_SIZE);
            randomize(random, lstm->recurrent, PSK_STATE_SIZE, PSK_GATES_SIZE);
        }
    }
    randomize(random, weights->roles, PSK_CONTEXT_SIZE, PSK_ROLES_SIZE);
    randomize(random, weights->arc, PSK_ARC_SIZE, 1);
    randomize(random, weights->labels, PSK_ARC_SIZE, PSK_LABELS_SIZE);
    return self;
}

void psk_optimizer_free(PskOptimizer *optimizer)
{
    psk_backprop_free(optimizer->backprop);
    g_aligned_free(optimizer);
}

static void set_input(PskOptimizer *self, gsize row, const PskWord *word, PskSetting setting)
{
    double chance = g_rand_double(self->random);
    gboolean is_open = word->upos == PSK_UPOS_NOUN || word->upos == PSK_UPOS_VERB ||
                       word->upos == PSK_UPOS_ADJ || word->upos == PSK_UPOS_ADV;
    double hidden = word->upos == PSK_UPOS_PROPN ? HIDDEN_NAMES : is_open ? HIDDEN_WORDS : 0;
    PskWordFeatures *features = &self->features[row];
    *features =
        psk_find_features(self->lexemes, self->wordnet, word->form, setting, chance < hidden);
    self->first_features[row] = PSK_WORD_FEATURE + (hidden && chance > 1 - HIDDEN_WORD_EMBEDDINGS);
    float embedding[PSK_EMBEDDING_SIZE] = {0};
    for (int feature = self->first_features[row]; feature < PSK_N_WORD_FEATURES; feature++)
        for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
            embedding[i] += self->embeddings[features->embeddings[feature]][i];
    psk_make_input(features->lexeme, embedding, self->inputs[row]);
}

static void set_rows(PskOptimizer *self, const PskBatch *batch, guint index, PskExample tree)
{
    const char *spellings[PSK_PARSER_MOST_TOKENS] = {NULL};
    PskSetting settings[PSK_PARSER_MOST_TOKENS];
    for (int i = 0; i < tree.length; i++)
        spellings[i] = tree.words[i].form;
    psk_find_settings(spellings, tree.length, settings);
    for (int i = 0; i < tree.length; i++) {
        const PskWord *word = &tree.words[i];
        gsize row = psk_batch_get_row(batch, index, i);
        set_input(self, row, word, settings[i]);
        self->targets[row] = (PskGoldWord){word->head == PSK_NO_HEAD ? i : word->head, word->upos,
                                           word->xpos, word->dep, word->is_doubtful};
    }
}

static void update_embeddings(PskOptimizer *self, gsize row, float pace)
{
    float errors[PSK_EMBEDDING_SIZE];
    float variance = 0;
    for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
        errors[i] = self->errors[row][i] * (1 - self->inputs[row][i] * self->inputs[row][i]);
    for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
        variance += errors[i] * errors[i] / PSK_EMBEDDING_SIZE;
    for (int feature = self->first_features[row]; feature < PSK_N_WORD_FEATURES; feature++) {
        guint index = self->features[row].embeddings[feature];
        self->embedding_variances[index] += variance;
        float rate = pace * EMBEDDING_RATE /
                     sqrtf(FIRST_EMBEDDING_VARIANCE + self->embedding_variances[index]);
        for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
            self->embeddings[index][i] -= rate * errors[i];
    }
}

/* Also clears the gradient. */
PSK_VECTORIZED static void update_weights(float *restrict weights, float *restrict gradient,
                                          float *restrict mean, float *restrict variance,
                                          float rate)
{
    /* Keeps an idle weight's moments from sinking into denormal numbers, which are slow. */
    const float least = 1e-12F;
    for (gsize i = 0; i < PSK_N_NETWORK_WEIGHTS; i++) {
        mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i] + least;
        variance[i] = VARIANCE_MEMORY * variance[i] +
                      (1 - VARIANCE_MEMORY) * gradient[i] * gradient[i] + least;
        /* Bits that approximate a square root within 4%: sqrtf() would not be vectorized. */
        union {
            float value;
            guint32 bits;
        } root = {variance[i]};
        root.bits = (root.bits >> 1) + 0x1fbb4f2eU;
        weights[i] -= rate * (mean[i] / root.value + WEIGHT_DECAY * weights[i]);
        gradient[i] = 0;
    }
}

PSK_VECTORIZED static void update_average(float *restrict average, const float *restrict weights,
                                          float share)
{
    for (gsize i = 0; i < PSK_N_NETWORK_WEIGHTS; i++)
        average[i] += share * (weights[i] - average[i]);
}

static double learn_batch(PskOptimizer *self, const PskExample *trees, guint n, double progress)
{
    PskBatch batch = {0};
    for (guint i = 0; i < n; i++)
        psk_batch_add(&batch, trees[i].length);
    for (guint i = 0; i < n; i++)
        set_rows(self, &batch, i, trees[i]);
    memcpy(self->errors, self->inputs, batch.n_rows * sizeof self->inputs[0]);
    double loss = psk_backprop_run(self->backprop, &self->weights, &batch, (float *)self->errors,
                                   self->targets, &self->gradient);
    self->steps++;
    float pace =
        (float)(MIN(1, (double)self->steps / WARM_UP_STEPS) * (1 - (1 - LAST_PACE) * progress));
    for (gsize row = 0; row < batch.n_rows; row++)
        update_embeddings(self, row, pace);
    update_weights((float *)&self->weights, (float *)&self->gradient, (float *)&self->mean,
                   (float *)&self->variance, pace * PEAK_RATE);
    update_average((float *)&self->average, (const float *)&self->weights,
                   1 / MIN(AVERAGED_STEPS, (float)self->steps));
    return loss;
}

static int compare_longest_first(gconstpointer first, gconstpointer second)
{
    return ((const PskExample *)second)->length - ((const PskExample *)first)->length;
}

static void shuffle(GRand *random, GArray *trees)
{
    PskExample *all = (PskExample *)trees->data;
    for (guint i = trees->len; i > 1; i--) {
        guint other = g_rand_int_range(random, 0, (gint32)i);
        PskExample kept = all[i - 1];
        all[i - 1] = all[other];
        all[other] = kept;
    }
}

double psk_optimizer_learn(PskOptimizer *optimizer, GArray *trees, double start, double end)
{
    shuffle(optimizer->random, trees);
    g_autoptr(GArray) batch = g_array_new(FALSE, FALSE, sizeof(PskExample));
    double loss = 0;
    guint64 words = 0;
    for (guint next = 0; next < trees->len;) {
        g_array_set_size(batch, 0);
        for (int rows = 0; next < trees->len; next++) {
            PskExample tree = g_array_index(trees, PskExample, next);
            if (tree.length > PSK_PARSER_MOST_TOKENS)
                continue;
            if ((rows += tree.length) > ROWS)
                break;
            g_array_append_val(batch, tree);
            words += tree.length;
        }
        g_array_sort(batch, compare_longest_first);
        loss += learn_batch(optimizer, (const PskExample *)batch->data, batch->len,
                            start + (end - start) * next / trees->len);
    }
    return loss / (double)MAX(words, 1);
}

void psk_optimizer_export(const PskOptimizer *optimizer, PskParserModel *model)
{
    model->weights = optimizer->average;
    for (gsize row = 0; row < PSK_N_EMBEDDINGS; row++)
        for (int i = 0; i < PSK_EMBEDDING_SIZE; i++)
            model->embeddings[row][i] = (gint8)lrintf(psk_clamp(
                optimizer->embeddings[row][i] * PSK_EMBEDDING_UNIT, G_MININT8, G_MAXINT8));
}
