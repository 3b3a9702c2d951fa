#include "text/decoder.h"

#include <math.h>

/* The spans of one width are scored this many at a time. Past the last, a chart holds leftovers. */
enum { BLOCK = 8 };

/* A chart has the best score of each span, by its width and then by its first word. A rightward
 * span's head is its first word, and a leftward span's its last. In an open span the other end is
 * the head's dependent; in a closed span it is the head's last descendant on that side. */
enum { RIGHT_OPEN, LEFT_OPEN, RIGHT_CLOSED, LEFT_CLOSED, N_CHARTS };

struct PskDecoder {
    const PskKernel *kernel;
    float *charts[N_CHARTS];
    gssize stride;
    int *counts; /* two for each word */
};

/* The ways to make a span of two parts: way k scores left[k * left_step] + right[k * right_step].
 */
typedef struct {
    const float *left, *right;
    gssize left_step, right_step;
} Splits;

PskDecoder *psk_decoder_new(const PskKernel *kernel, int most_words)
{
    PskDecoder *decoder = g_new0(PskDecoder, 1);
    decoder->kernel = kernel;
    for (int chart = 0; chart < N_CHARTS; chart++)
        decoder->charts[chart] = g_new0(float, (gsize)most_words *(most_words + BLOCK));
    decoder->counts = g_new(int, (gsize)2 * most_words);
    return decoder;
}

void psk_decoder_free(PskDecoder *decoder)
{
    for (int chart = 0; chart < N_CHARTS; chart++)
        g_free(decoder->charts[chart]);
    g_free(decoder->counts);
    g_free(decoder);
}

/* Whether the heads form a projective tree. Words are joined to a neighbouring head once they have
 * all their dependents; only such a tree is reduced to its root by that. */
static gboolean is_projective_tree(const int *heads, int n, int *scratch)
{
    int *missing = scratch;
    int *stack = missing + n;
    memset(missing, 0, n * sizeof *missing);
    for (int word = 0; word < n; word++)
        missing[heads[word]]++;
    int depth = 0;
    for (int word = 0; word < n; word++) {
        stack[depth++] = word;
        for (; depth >= 2; depth--) {
            int left = stack[depth - 2];
            int right = stack[depth - 1];
            if (heads[left] == right && !missing[left])
                stack[depth - 2] = right;
            else if (heads[right] != left || missing[right])
                break;
            missing[stack[depth - 2]]--;
        }
    }
    return depth == 1;
}

static inline float *get_span(const PskDecoder *decoder, int chart, int first, int width)
{
    return decoder->charts[chart] + width * decoder->stride + first;
}

/* Way k has a left part that ends k words after `first`, or k + 1 in a rightward closed span. */
static inline Splits get_splits(const PskDecoder *decoder, int chart, int first, int width)
{
    Splits splits = {.left_step = decoder->stride, .right_step = 1 - decoder->stride};
    if (chart == RIGHT_CLOSED) {
        splits.left = get_span(decoder, RIGHT_OPEN, first, 1);
        splits.right = get_span(decoder, RIGHT_CLOSED, first + 1, width - 1);
    } else if (chart == LEFT_CLOSED) {
        splits.left = get_span(decoder, LEFT_CLOSED, first, 0);
        splits.right = get_span(decoder, LEFT_OPEN, first, width);
    } else {
        splits.left = get_span(decoder, RIGHT_CLOSED, first, 0);
        splits.right = get_span(decoder, LEFT_CLOSED, first + 1, width - 1);
    }
    return splits;
}

/* Gives each span of this width the score of its best split. */
static inline void fill_spans(PskDecoder *decoder, int chart, int n, int width)
{
    for (int first = 0; first + width < n; first += BLOCK) {
        Splits splits = get_splits(decoder, chart, first, width);
        float best[BLOCK];
        for (int i = 0; i < BLOCK; i++)
            best[i] = splits.left[i] + splits.right[i];
        for (int k = 1; k < width; k++) {
            const float *left = splits.left + k * splits.left_step;
            const float *right = splits.right + k * splits.right_step;
#pragma GCC unroll 2
            for (int i = 0; i < BLOCK; i++)
                best[i] = MAX(best[i], left[i] + right[i]);
        }
        memcpy(get_span(decoder, chart, first, width), best, sizeof best);
    }
}

static void fill_charts(PskDecoder *decoder, const float *scores, int n)
{
    decoder->stride = n + BLOCK;
    memset(decoder->charts[RIGHT_CLOSED], 0, n * sizeof(float));
    memset(decoder->charts[LEFT_CLOSED], 0, n * sizeof(float));
    for (int width = 1; width < n; width++) {
        fill_spans(decoder, RIGHT_OPEN, n, width);
        for (int first = 0, last = width; last < n; first++, last++) {
            float *parts = get_span(decoder, RIGHT_OPEN, first, width);
            *get_span(decoder, LEFT_OPEN, first, width) = *parts + scores[first * n + last];
            *parts += scores[last * n + first];
        }
        fill_spans(decoder, RIGHT_CLOSED, n, width);
        fill_spans(decoder, LEFT_CLOSED, n, width);
    }
}

/* Where the left part ends, in the first of the best ways to make the span. */
static int find_split(const PskDecoder *decoder, int chart, int first, int last)
{
    Splits splits = get_splits(decoder, chart, first, last - first);
    float highest = -INFINITY;
    int best = 0;
    for (int k = 0; k < last - first; k++) {
        float score = splits.left[k * splits.left_step] + splits.right[k * splits.right_step];
        best = score > highest ? k : best;
        highest = MAX(highest, score);
    }
    return first + best + (chart == RIGHT_CLOSED);
}

static void follow_closed(const PskDecoder *decoder, int head, int end, int *heads)
{
    if (head == end)
        return;
    int dependent = head < end ? find_split(decoder, RIGHT_CLOSED, head, end)
                               : find_split(decoder, LEFT_CLOSED, end, head);
    int split = find_split(decoder, RIGHT_OPEN, MIN(head, dependent), MAX(head, dependent));
    heads[dependent] = head;
    follow_closed(decoder, MIN(head, dependent), split, heads);
    follow_closed(decoder, MAX(head, dependent), split + 1, heads);
    follow_closed(decoder, dependent, end, heads);
}

void psk_decoder_find_heads(PskDecoder *decoder, const float *scores, int n, int *heads)
{
    /* Usually each word's best head gives a tree already. */
    for (int word = 0; word < n; word++)
        heads[word] = decoder->kernel->floats->find_best(&scores[word * n], n);
    if (is_projective_tree(heads, n, decoder->counts))
        return;

    fill_charts(decoder, scores, n);
    float highest = -INFINITY;
    int root = 0;
    for (int word = 0; word < n; word++) {
        float score = scores[word * n + word] + *get_span(decoder, LEFT_CLOSED, 0, word) +
                      *get_span(decoder, RIGHT_CLOSED, word, n - 1 - word);
        root = score > highest ? word : root;
        highest = MAX(highest, score);
    }
    heads[root] = root;
    follow_closed(decoder, root, 0, heads);
    follow_closed(decoder, root, n - 1, heads);
}
