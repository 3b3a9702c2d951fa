#include "text/decoder.h"

#include "text/network.h"

#include <math.h>

/* Both charts are indexed by a span's head and then by its other end. In an open span that end is
 * the head's dependent; in a closed span it is the head's last descendant on that side. */
typedef struct {
    float score;
    int split;
} Span;

struct PskDecoder {
    Span *open;
    Span *closed;
};

PskDecoder *psk_decoder_new(int most_words)
{
    PskDecoder *decoder = g_new0(PskDecoder, 1);
    decoder->open = g_new(Span, (gsize)most_words * most_words);
    decoder->closed = g_new(Span, (gsize)most_words * most_words);
    return decoder;
}

void psk_decoder_free(PskDecoder *decoder)
{
    g_free(decoder->open);
    g_free(decoder->closed);
    g_free(decoder);
}

/* Whether the heads form a projective tree. Words are joined to a neighbouring head once they have
 * all their dependents; only such a tree is reduced to its root by that. */
static gboolean is_projective_tree(const int *heads, int n, Span *scratch)
{
    int *missing = (int *)scratch;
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

static inline void keep_better(Span *best, float score, int split)
{
    best->split = score > best->score ? split : best->split;
    best->score = score > best->score ? score : best->score;
}

static void fill_spans(PskDecoder *decoder, const float *scores, int n, int first, int last)
{
    Span *open = decoder->open;
    Span *closed = decoder->closed;
    Span best = {-INFINITY, first};
    for (int split = first; split < last; split++)
        keep_better(&best, closed[first * n + split].score + closed[last * n + split + 1].score,
                    split);
    open[first * n + last] = (Span){best.score + scores[last * n + first], best.split};
    open[last * n + first] = (Span){best.score + scores[first * n + last], best.split};

    Span rightward = {-INFINITY, last};
    Span leftward = {-INFINITY, first};
    for (int split = first; split < last; split++) {
        int next = split + 1;
        keep_better(&rightward, open[first * n + next].score + closed[next * n + last].score, next);
        keep_better(&leftward, open[last * n + split].score + closed[split * n + first].score,
                    split);
    }
    closed[first * n + last] = rightward;
    closed[last * n + first] = leftward;
}

static void follow_closed(const PskDecoder *decoder, int n, int head, int end, int *heads)
{
    if (head == end)
        return;
    int dependent = decoder->closed[head * n + end].split;
    int split = decoder->open[head * n + dependent].split;
    heads[dependent] = head;
    follow_closed(decoder, n, MIN(head, dependent), split, heads);
    follow_closed(decoder, n, MAX(head, dependent), split + 1, heads);
    follow_closed(decoder, n, dependent, end, heads);
}

void psk_decoder_find_heads(PskDecoder *decoder, const float *scores, int n, int *heads)
{
    /* Usually each word's best head gives a tree already. */
    for (int word = 0; word < n; word++)
        heads[word] = psk_find_best(&scores[word * n], n);
    if (is_projective_tree(heads, n, decoder->open))
        return;

    Span *closed = decoder->closed;
    for (int word = 0; word < n; word++)
        closed[word * n + word].score = 0;
    for (int width = 1; width < n; width++)
        for (int first = 0; first + width < n; first++)
            fill_spans(decoder, scores, n, first, first + width);
    Span best = {-INFINITY, 0};
    for (int root = 0; root < n; root++)
        keep_better(&best,
                    scores[root * n + root] + closed[root * n].score +
                        closed[root * n + n - 1].score,
                    root);
    heads[best.split] = best.split;
    follow_closed(decoder, n, best.split, 0, heads);
    follow_closed(decoder, n, best.split, n - 1, heads);
}
