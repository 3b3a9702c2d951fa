/* The parser's network: its sizes, its weights, and the arithmetic that parsing and training share.
 *
 * A word's input is its vector from the news, beside the sum of its features' embeddings. Two
 * bidirectional LSTM layers, with coupled input and forget gates, give each word a context, and a
 * linear layer turns that into the word's roles. The arc from word j to word i is the vector
 *
 *     clamp(dependent(i) + head(j) + distance(j - i), 0, 2)
 *
 * and scores its product with a weight vector, plus query(i) . key(j). The root is its own head.
 * The chosen arc's vector gives the relation, and a second opinion on the tags, which keeps tags
 * and tree in agreement.
 *
 * Every layer's input lies in a range of width 2, so that parsing can use 8-bit arithmetic. */
#pragma once

#include "text/sentence.h"

#include <math.h>

/* A longer sentence is parsed in pieces, whose roots hang from the first by `parataxis`. */
enum { PSK_PARSER_MOST_TOKENS = 256 };

enum {
    PSK_VECTOR_SIZE = 64,
    PSK_EMBEDDING_SIZE = 64,
    PSK_INPUT_SIZE = PSK_VECTOR_SIZE + PSK_EMBEDDING_SIZE,
    PSK_N_LAYERS = 2,
    PSK_STATE_SIZE = 96,
    PSK_GATES_SIZE = 3 * PSK_STATE_SIZE, /* input gate, new value, output gate */
    PSK_CONTEXT_SIZE = 2 * PSK_STATE_SIZE,
    PSK_ARC_SIZE = 128,
    PSK_KEY_SIZE = 32,
    PSK_LONGEST_DISTANCE = 12, /* longer arcs share its embedding */

    /* Scores of UPOS, XPOS and relations lie in one row, padded to a multiple of 16. */
    PSK_FIRST_XPOS = PSK_N_UPOS,
    PSK_FIRST_DEP = PSK_FIRST_XPOS + PSK_N_XPOS,
    PSK_TAGS_SIZE = (PSK_FIRST_DEP + 15) / 16 * 16,
    PSK_LABELS_SIZE = (PSK_FIRST_DEP + PSK_N_DEPS + 15) / 16 * 16,

    /* The parts of a word's row of roles. */
    PSK_ROLE_DEPENDENT = 0,
    PSK_ROLE_HEAD = PSK_ROLE_DEPENDENT + PSK_ARC_SIZE,
    PSK_ROLE_QUERY = PSK_ROLE_HEAD + PSK_ARC_SIZE,
    PSK_ROLE_KEY = PSK_ROLE_QUERY + PSK_KEY_SIZE,
    PSK_ROLE_TAGS = PSK_ROLE_KEY + PSK_KEY_SIZE,
    PSK_ROLES_SIZE = PSK_ROLE_TAGS + PSK_TAGS_SIZE,
};

typedef enum { PSK_FORWARD, PSK_BACKWARD, PSK_N_DIRECTIONS } PskDirection;

/* A matrix has a row for each input. */
typedef struct {
    float input[PSK_CONTEXT_SIZE * PSK_GATES_SIZE]; /* the first layer uses fewer rows */
    float recurrent[PSK_STATE_SIZE * PSK_GATES_SIZE];
    float bias[PSK_GATES_SIZE];
} PskLstmWeights;

/* Nothing but floats, so it may be taken as an array of PSK_N_NETWORK_WEIGHTS. */
typedef struct {
    PskLstmWeights lstm[PSK_N_LAYERS][PSK_N_DIRECTIONS];
    float roles[PSK_CONTEXT_SIZE * PSK_ROLES_SIZE];
    float roles_bias[PSK_ROLES_SIZE];
    float distances[2 * PSK_LONGEST_DISTANCE + 1][PSK_ARC_SIZE];
    float arc[PSK_ARC_SIZE];
    float labels[PSK_ARC_SIZE * PSK_LABELS_SIZE];
    float labels_bias[PSK_LABELS_SIZE];
} PskNetworkWeights;

enum { PSK_N_NETWORK_WEIGHTS = sizeof(PskNetworkWeights) / sizeof(float) };

/* Compiles a function of plain loops again for AVX2 and AVX-512, which changes its speed but not
 * its results. ThreadSanitizer cannot run the code that picks among them. */
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define PSK_VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define PSK_VECTORIZED
#endif

static inline guint psk_layer_input_size(guint layer)
{
    return layer == 0 ? PSK_INPUT_SIZE : PSK_CONTEXT_SIZE;
}

static inline int psk_distance_index(int dependent, int head)
{
    return CLAMP(head - dependent, -PSK_LONGEST_DISTANCE, PSK_LONGEST_DISTANCE) +
           PSK_LONGEST_DISTANCE;
}

static inline float psk_clamp(float value, float low, float high)
{
    float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* A rational function close to tanh, which is quick and the same with every C library. */
static inline float psk_squash(float value)
{
    /* Clamps to 3 either way. GCC would not vectorize a branch before a division. */
    float x = 0.5F * (fabsf(value + 3) - fabsf(value - 3));
    return x * (27 + x * x) / (27 + 9 * x * x);
}

/* One step of an LSTM. `gates` comes as the input's share, and leaves as the gates' values. */
void psk_network_step(float *restrict gates, const float *restrict recurrent, float *restrict cell,
                      float *restrict output);

/* The words of a sentence are known by their rows of roles. */
void psk_network_get_arc(const PskNetworkWeights *weights, const float *const *roles, int dependent,
                         int head, float *restrict arc);

/* Scores each of the `n` words as the head of `dependent`. */
void psk_network_score_heads(const PskNetworkWeights *weights, const float *const *roles, int n,
                             int dependent, float *restrict scores);

/* A score this far below the highest has a probability of 0. */
static const float PSK_NEGLIGIBLE_SCORE = -12;

/* Turns scores into probabilities. */
void psk_softmax(float *scores, int n);

/* The first of the highest. */
int psk_find_best(const float *scores, int n);
