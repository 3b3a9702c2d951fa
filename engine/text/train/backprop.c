#include "text/train/backprop.h"

#include "text/train/matrix.h"

#include <math.h>

enum { ROWS = PSK_BACKPROP_MOST_ROWS, N_MASKS = 1 << 13, LANES = 8 };

/* An arc whose probability is this close to its target is not worth a pass. */
static const float NEGLIGIBLE_ERROR = 1e-3F;

/* What one direction of a layer saw on the way forwards. */
typedef struct {
    float gates[ROWS * PSK_GATES_SIZE];
    float earlier_outputs[ROWS * PSK_STATE_SIZE];
    float earlier_cells[ROWS * PSK_STATE_SIZE];
} Trace;

/* A name that ends in `error` is the gradient of the loss. */
struct PskBackprop {
    float masks[N_MASKS + PSK_CONTEXT_SIZE]; /* each row takes a random stretch */
    const float *row_masks[PSK_N_LAYERS + 1][ROWS];
    float contexts[PSK_N_LAYERS][ROWS * PSK_CONTEXT_SIZE];
    float context_errors[PSK_N_LAYERS][ROWS * PSK_CONTEXT_SIZE];
    Trace traces[PSK_N_LAYERS][PSK_N_DIRECTIONS];
    float roles[ROWS * PSK_ROLES_SIZE];
    float role_errors[ROWS * PSK_ROLES_SIZE];
    float arcs[ROWS * PSK_ARC_SIZE];
    float arc_errors[ROWS * PSK_ARC_SIZE];
    float labels[ROWS * PSK_LABELS_SIZE];
    float states[ROWS * PSK_STATE_SIZE]; /* these three have a row for each sentence */
    float cells[ROWS * PSK_STATE_SIZE];
    float recurrent[ROWS * PSK_GATES_SIZE];
    float transposed[PSK_CONTEXT_SIZE * PSK_ROLES_SIZE];

    GRand *random;
    const PskNetworkWeights *weights;
    PskNetworkWeights *gradient;
    const PskBatch *batch;
    const PskGoldWord *targets;
    double loss;
};

/* A sentence's rows of roles, and of their errors. */
typedef struct {
    int length;
    const float *roles[PSK_PARSER_MOST_TOKENS];
    float *errors[PSK_PARSER_MOST_TOKENS];
} Words;

PskBackprop *psk_backprop_new(float dropout, GRand *random)
{
    PskBackprop *self = g_aligned_alloc0(1, sizeof *self, 64);
    self->random = random;
    for (gsize i = 0; i < G_N_ELEMENTS(self->masks); i++)
        self->masks[i] = g_rand_double(random) < dropout ? 0 : 1 / (1 - dropout);
    return self;
}

void psk_backprop_free(PskBackprop *backprop)
{
    g_aligned_free(backprop);
}

PSK_VECTORIZED static void add_scaled(float *restrict sums, const float *restrict values,
                                      float scale, gsize n)
{
    for (gsize i = 0; i < n; i += LANES)
        for (gsize lane = 0; lane < LANES; lane++)
            sums[i + lane] += scale * values[i + lane];
}

PSK_VECTORIZED static void multiply(float *restrict values, const float *restrict factors, gsize n)
{
    for (gsize i = 0; i < n; i += LANES)
        for (gsize lane = 0; lane < LANES; lane++)
            values[i + lane] *= factors[i + lane];
}

/* Drops from the input of `layer`, or from its error. The roles come after the last layer. */
static void drop(const PskBackprop *self, guint layer, float *rows)
{
    gsize size = psk_layer_input_size(layer);
    for (gsize row = 0; row < self->batch->n_rows; row++)
        multiply(rows + row * size, self->row_masks[layer][row], size);
}

static void apply_linear(const PskBackprop *self, const float *inputs, guint n_inputs,
                         const float *weights, const float *bias, float *outputs, guint n_outputs)
{
    for (gsize row = 0; row < self->batch->n_rows; row++)
        memcpy(outputs + row * n_outputs, bias, n_outputs * sizeof *bias);
    psk_matrix_add_product(outputs, (PskMatrixView){inputs, n_inputs, 1}, weights,
                           self->batch->n_rows, n_inputs, n_outputs);
}

static void add_linear_gradient(const PskBackprop *self, const float *inputs, guint n_inputs,
                                float *weights, float *bias, const float *errors, guint n_outputs)
{
    for (gsize row = 0; bias && row < self->batch->n_rows; row++)
        add_scaled(bias, errors + row * n_outputs, 1, n_outputs);
    psk_matrix_add_product(weights, (PskMatrixView){inputs, 1, n_inputs}, errors, n_inputs,
                           self->batch->n_rows, n_outputs);
}

static void add_input_errors(PskBackprop *self, float *input_errors, guint n_inputs,
                             const float *weights, const float *errors, guint n_outputs)
{
    psk_matrix_transpose(self->transposed, weights, n_inputs, n_outputs);
    psk_matrix_add_product(input_errors, (PskMatrixView){errors, n_outputs, 1}, self->transposed,
                           self->batch->n_rows, n_outputs, n_inputs);
}

static void clear_states(PskBackprop *self)
{
    memset(self->states, 0, sizeof(float) * PSK_STATE_SIZE * self->batch->n_sentences);
    memset(self->cells, 0, sizeof(float) * PSK_STATE_SIZE * self->batch->n_sentences);
}

static void run_lstm(PskBackprop *self, guint layer, PskDirection direction, const float *inputs)
{
    const PskBatch *batch = self->batch;
    const PskLstmWeights *weights = &self->weights->lstm[layer][direction];
    Trace *trace = &self->traces[layer][direction];
    apply_linear(self, inputs, psk_layer_input_size(layer), weights->input, weights->bias,
                 trace->gates, PSK_GATES_SIZE);
    clear_states(self);
    for (guint step = 0; step < batch->n_positions; step++) {
        guint position = direction == PSK_FORWARD ? step : batch->n_positions - 1 - step;
        gsize width = batch->widths[position];
        gsize row = batch->first_rows[position];
        gsize size = width * PSK_STATE_SIZE * sizeof(float);
        memcpy(trace->earlier_outputs + row * PSK_STATE_SIZE, self->states, size);
        memcpy(trace->earlier_cells + row * PSK_STATE_SIZE, self->cells, size);
        memset(self->recurrent, 0, width * PSK_GATES_SIZE * sizeof(float));
        psk_matrix_add_product(self->recurrent, (PskMatrixView){self->states, PSK_STATE_SIZE, 1},
                               weights->recurrent, width, PSK_STATE_SIZE, PSK_GATES_SIZE);
        for (gsize i = 0; i < width; i++, row++) {
            float *state = self->states + i * PSK_STATE_SIZE;
            psk_network_step(trace->gates + row * PSK_GATES_SIZE,
                             self->recurrent + i * PSK_GATES_SIZE, self->cells + i * PSK_STATE_SIZE,
                             state);
            memcpy(self->contexts[layer] + row * PSK_CONTEXT_SIZE + direction * PSK_STATE_SIZE,
                   state, PSK_STATE_SIZE * sizeof(float));
        }
    }
}

/* Replaces the gates by their errors, and moves the errors of the state one step back. The slopes
 * are those of the true tanh and sigmoid. */
PSK_VECTORIZED static void undo_step(float *restrict gates, const float *restrict earlier_cell,
                                     const float *restrict output_error,
                                     float *restrict state_error, float *restrict cell_error)
{
    enum { VALUE = PSK_STATE_SIZE, OUTPUT = 2 * PSK_STATE_SIZE };
    for (int i = 0; i < PSK_STATE_SIZE; i++) {
        float in = gates[i];
        float value = gates[VALUE + i];
        float out = gates[OUTPUT + i];
        float change = value - earlier_cell[i];
        float error = output_error[i] + state_error[i];
        float inner = cell_error[i] + error * out;
        gates[i] = inner * change * in * (1 - in);
        gates[VALUE + i] = inner * in * (1 - value * value);
        gates[OUTPUT + i] = error * (earlier_cell[i] + in * change) * out * (1 - out);
        cell_error[i] = inner * (1 - in);
        state_error[i] = 0;
    }
}

/* Leaves the errors of the gates in the trace. */
static void undo_lstm(PskBackprop *self, guint layer, PskDirection direction, const float *inputs)
{
    const PskBatch *batch = self->batch;
    Trace *trace = &self->traces[layer][direction];
    psk_matrix_transpose(self->transposed, self->weights->lstm[layer][direction].recurrent,
                         PSK_STATE_SIZE, PSK_GATES_SIZE);
    clear_states(self);
    for (guint step = 0; step < batch->n_positions; step++) {
        guint position = direction == PSK_BACKWARD ? step : batch->n_positions - 1 - step;
        gsize first = batch->first_rows[position];
        for (gsize i = 0, row = first; i < batch->widths[position]; i++, row++)
            undo_step(
                trace->gates + row * PSK_GATES_SIZE, trace->earlier_cells + row * PSK_STATE_SIZE,
                self->context_errors[layer] + row * PSK_CONTEXT_SIZE + direction * PSK_STATE_SIZE,
                self->states + i * PSK_STATE_SIZE, self->cells + i * PSK_STATE_SIZE);
        PskMatrixView errors = {trace->gates + first * PSK_GATES_SIZE, PSK_GATES_SIZE, 1};
        psk_matrix_add_product(self->states, errors, self->transposed, batch->widths[position],
                               PSK_GATES_SIZE, PSK_STATE_SIZE);
    }
    PskLstmWeights *gradient = &self->gradient->lstm[layer][direction];
    add_linear_gradient(self, inputs, psk_layer_input_size(layer), gradient->input, gradient->bias,
                        trace->gates, PSK_GATES_SIZE);
    add_linear_gradient(self, trace->earlier_outputs, PSK_STATE_SIZE, gradient->recurrent, NULL,
                        trace->gates, PSK_GATES_SIZE);
}

/* Replaces scores by their errors. */
static void add_loss(PskBackprop *self, float *scores, int n, int right)
{
    psk_softmax(scores, n);
    self->loss -= logf(fmaxf(scores[right], 1e-6F));
    scores[right] -= 1;
}

static void add_tag_loss(PskBackprop *self, float *scores, const PskGoldWord *target)
{
    add_loss(self, scores, PSK_N_UPOS, target->upos);
    add_loss(self, scores + PSK_FIRST_XPOS, PSK_N_XPOS, target->xpos);
}

static void find_words(PskBackprop *self, guint sentence, Words *words)
{
    const PskBatch *batch = self->batch;
    guint n = 0;
    for (; n < batch->n_positions && sentence < batch->widths[n]; n++) {
        words->roles[n] = self->roles + psk_batch_get_row(batch, sentence, n) * PSK_ROLES_SIZE;
        words->errors[n] = self->role_errors + (words->roles[n] - self->roles);
    }
    words->length = (int)n;
}

/* Leaves the errors of the right arcs' vectors in `arc_errors`. */
static void learn_labels(PskBackprop *self)
{
    const PskNetworkWeights *weights = self->weights;
    for (guint sentence = 0; sentence < self->batch->n_sentences; sentence++) {
        Words words;
        find_words(self, sentence, &words);
        for (int word = 0; word < words.length; word++) {
            gsize row = psk_batch_get_row(self->batch, sentence, word);
            psk_network_get_arc(weights, words.roles, word, self->targets[row].head,
                                self->arcs + row * PSK_ARC_SIZE);
        }
    }
    apply_linear(self, self->arcs, PSK_ARC_SIZE, weights->labels, weights->labels_bias,
                 self->labels, PSK_LABELS_SIZE);
    for (gsize row = 0; row < self->batch->n_rows; row++) {
        float *labels = self->labels + row * PSK_LABELS_SIZE;
        gsize used = self->targets[row].is_doubtful ? 0 : PSK_FIRST_DEP + PSK_N_DEPS;
        memset(labels + used, 0, (PSK_LABELS_SIZE - used) * sizeof *labels);
        if (used) {
            add_tag_loss(self, labels, &self->targets[row]);
            add_loss(self, labels + PSK_FIRST_DEP, PSK_N_DEPS, self->targets[row].dep);
        }
    }
    add_linear_gradient(self, self->arcs, PSK_ARC_SIZE, self->gradient->labels,
                        self->gradient->labels_bias, self->labels, PSK_LABELS_SIZE);
    memset(self->arc_errors, 0, sizeof(float) * PSK_ARC_SIZE * self->batch->n_rows);
    add_input_errors(self, self->arc_errors, PSK_ARC_SIZE, weights->labels, self->labels,
                     PSK_LABELS_SIZE);
}

PSK_VECTORIZED static void undo_clamp(float *restrict errors, const float *restrict arc)
{
    for (int i = 0; i < PSK_ARC_SIZE; i++)
        errors[i] = arc[i] * (2 - arc[i]) > 0 ? errors[i] : 0;
}

/* `error` is that of the arc's score. `label_errors` is NULL for a wrong arc. */
static void learn_arc(PskBackprop *self, const Words *words, int word, int head, float error,
                      const float *label_errors)
{
    float arc[PSK_ARC_SIZE];
    float errors[PSK_ARC_SIZE] = {0};
    psk_network_get_arc(self->weights, words->roles, word, head, arc);
    if (label_errors)
        memcpy(errors, label_errors, sizeof errors);
    add_scaled(errors, self->weights->arc, error, PSK_ARC_SIZE);
    undo_clamp(errors, arc);
    add_scaled(self->gradient->arc, arc, error, PSK_ARC_SIZE);
    add_scaled(self->gradient->distances[psk_distance_index(word, head)], errors, 1, PSK_ARC_SIZE);
    add_scaled(words->errors[word] + PSK_ROLE_DEPENDENT, errors, 1, PSK_ARC_SIZE);
    add_scaled(words->errors[head] + PSK_ROLE_HEAD, errors, 1, PSK_ARC_SIZE);
    add_scaled(words->errors[word] + PSK_ROLE_QUERY, words->roles[head] + PSK_ROLE_KEY, error,
               PSK_KEY_SIZE);
    add_scaled(words->errors[head] + PSK_ROLE_KEY, words->roles[word] + PSK_ROLE_QUERY, error,
               PSK_KEY_SIZE);
}

static void learn_sentence(PskBackprop *self, guint sentence)
{
    Words words;
    find_words(self, sentence, &words);
    for (int word = 0; word < words.length; word++) {
        gsize row = psk_batch_get_row(self->batch, sentence, word);
        const PskGoldWord *target = &self->targets[row];
        if (target->is_doubtful)
            continue;
        float *tags = words.errors[word] + PSK_ROLE_TAGS;
        memcpy(tags, words.roles[word] + PSK_ROLE_TAGS, PSK_FIRST_DEP * sizeof *tags);
        add_tag_loss(self, tags, target);

        float errors[PSK_PARSER_MOST_TOKENS];
        psk_network_score_heads(self->weights, words.roles, words.length, word, errors);
        add_loss(self, errors, words.length, target->head);
        /* The right arc gains just what the wrong ones lose, or all scores would drift upwards. */
        float lost = 0;
        for (int head = 0; head < words.length; head++) {
            if (head != target->head && errors[head] > NEGLIGIBLE_ERROR) {
                learn_arc(self, &words, word, head, errors[head], NULL);
                lost += errors[head];
            }
        }
        learn_arc(self, &words, word, target->head, -lost, self->arc_errors + row * PSK_ARC_SIZE);
    }
}

static void run_forwards(PskBackprop *self, float *inputs)
{
    for (guint layer = 0; layer <= PSK_N_LAYERS; layer++)
        for (gsize row = 0; row < self->batch->n_rows; row++)
            self->row_masks[layer][row] = self->masks + g_rand_int(self->random) % N_MASKS;
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++) {
        drop(self, layer, inputs);
        run_lstm(self, layer, PSK_FORWARD, inputs);
        run_lstm(self, layer, PSK_BACKWARD, inputs);
        inputs = self->contexts[layer];
    }
    drop(self, PSK_N_LAYERS, inputs);
    apply_linear(self, inputs, PSK_CONTEXT_SIZE, self->weights->roles, self->weights->roles_bias,
                 self->roles, PSK_ROLES_SIZE);
}

/* `input_errors` may be the inputs themselves. */
static void undo_layer(PskBackprop *self, guint layer, const float *inputs, float *input_errors)
{
    guint size = psk_layer_input_size(layer);
    drop(self, layer + 1, self->context_errors[layer]);
    undo_lstm(self, layer, PSK_FORWARD, inputs);
    undo_lstm(self, layer, PSK_BACKWARD, inputs);
    memset(input_errors, 0, sizeof(float) * size * self->batch->n_rows);
    for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++)
        add_input_errors(self, input_errors, size, self->weights->lstm[layer][direction].input,
                         self->traces[layer][direction].gates, PSK_GATES_SIZE);
}

static void run_backwards(PskBackprop *self, float *inputs)
{
    enum { LAST = PSK_N_LAYERS - 1 };
    add_linear_gradient(self, self->contexts[LAST], PSK_CONTEXT_SIZE, self->gradient->roles,
                        self->gradient->roles_bias, self->role_errors, PSK_ROLES_SIZE);
    memset(self->context_errors[LAST], 0, sizeof(float) * PSK_CONTEXT_SIZE * self->batch->n_rows);
    add_input_errors(self, self->context_errors[LAST], PSK_CONTEXT_SIZE, self->weights->roles,
                     self->role_errors, PSK_ROLES_SIZE);
    for (guint layer = LAST; layer > 0; layer--)
        undo_layer(self, layer, self->contexts[layer - 1], self->context_errors[layer - 1]);
    undo_layer(self, 0, inputs, inputs);
    drop(self, 0, inputs);
}

double psk_backprop_run(PskBackprop *backprop, const PskNetworkWeights *weights,
                        const PskBatch *batch, float *inputs, const PskGoldWord *targets,
                        PskNetworkWeights *gradient)
{
    backprop->weights = weights;
    backprop->gradient = gradient;
    backprop->batch = batch;
    backprop->targets = targets;
    backprop->loss = 0;
    run_forwards(backprop, inputs);
    memset(backprop->role_errors, 0, sizeof(float) * PSK_ROLES_SIZE * batch->n_rows);
    learn_labels(backprop);
    for (guint sentence = 0; sentence < batch->n_sentences; sentence++)
        learn_sentence(backprop, sentence);
    run_backwards(backprop, inputs);
    return backprop->loss;
}
