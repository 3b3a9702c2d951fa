#include "evaluate/lexicon/scores.h"

#include "base/order.h"

#include <math.h>
#include <stdlib.h>

enum { N_BINS = 10 };

double psk_scores_pearson(const PskScored *items, guint n)
{
    PskScored mean = {0};
    for (guint i = 0; i < n; i++)
        mean = (PskScored){mean.score + items[i].score, mean.gold + items[i].gold};
    double product = 0, score_squares = 0, gold_squares = 0;
    for (guint i = 0; i < n; i++) {
        double score = items[i].score - mean.score / n, gold = items[i].gold - mean.gold / n;
        product += score * gold;
        score_squares += score * score;
        gold_squares += gold * gold;
    }
    return score_squares * gold_squares > 0 ? product / sqrt(score_squares * gold_squares) : NAN;
}

static int compare_scores(const void *first, const void *second)
{
    return PSK_COMPARE(((const PskScored *)second)->score, ((const PskScored *)first)->score);
}

/* The highest score first. */
static PskScored *dup_sorted(const PskScored *items, guint n)
{
    PskScored *sorted = g_memdup2(items, sizeof *items * n);
    if (n > 0)
        qsort(sorted, n, sizeof *sorted, compare_scores);
    return sorted;
}

static guint find_end_of_tie(const PskScored *sorted, guint n, guint start)
{
    guint end = start + 1;
    while (end < n && sorted[end].score == sorted[start].score)
        end++;
    return end;
}

/* Replaces each score by its mean rank, and then exchanges score and gold. */
static PskScored *dup_ranked(const PskScored *items, guint n)
{
    PskScored *sorted = dup_sorted(items, n);
    for (guint start = 0, end; start < n; start = end) {
        end = find_end_of_tie(sorted, n, start);
        for (guint i = start; i < end; i++)
            sorted[i] = (PskScored){sorted[i].gold, (start + end) / 2.0};
    }
    return sorted;
}

double psk_scores_spearman(const PskScored *items, guint n)
{
    g_autofree PskScored *half = dup_ranked(items, n);
    g_autofree PskScored *ranks = dup_ranked(half, n);
    return psk_scores_pearson(ranks, n);
}

PskCalls psk_scores_call(const PskScored *items, guint n, double threshold)
{
    PskCalls calls = {0};
    for (guint i = 0; i < n; i++) {
        gboolean is_called = items[i].score >= threshold, is_true = items[i].gold > 0;
        calls.n_called += is_called;
        calls.n_right += is_called && is_true;
        calls.n_true += is_true;
        calls.n_agreeing += is_called == is_true;
    }
    return calls;
}

PskRankingScore psk_scores_rank(const PskScored *items, guint n, double precision)
{
    g_autofree PskScored *sorted = dup_sorted(items, n);
    double n_true = psk_scores_call(items, n, 0).n_true, n_false = n - n_true, n_right = 0;
    if (n_true == 0 || n_false == 0)
        return (PskRankingScore){NAN, NAN, NAN, NAN};
    PskRankingScore result = {.best_accuracy = n_false / n};
    for (guint start = 0, end; start < n; start = end) {
        end = find_end_of_tie(sorted, n, start);
        double n_new = psk_scores_call(sorted + start, end - start, 0).n_true;
        result.auc += (end - start - n_new) * (n_right + n_new / 2) / (n_true * n_false);
        n_right += n_new;
        result.average_precision += n_new / n_true * n_right / end;
        result.best_accuracy = MAX(result.best_accuracy, (n_right + n_false - (end - n_right)) / n);
        if (n_right / end >= precision)
            result.recall_at_precision = n_right / n_true;
    }
    return result;
}

double psk_scores_calibration_error(const PskScored *items, guint n)
{
    double gaps[N_BINS] = {0}, sum = 0;
    for (guint i = 0; i < n; i++)
        gaps[(int)CLAMP(items[i].score * N_BINS, 0, N_BINS - 1)] += items[i].score - items[i].gold;
    for (int i = 0; i < N_BINS; i++)
        sum += fabs(gaps[i]);
    return n > 0 ? sum / n : NAN;
}
