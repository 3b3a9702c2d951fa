#include "rank/distributional/similarity.h"

#include <math.h>

/* With n <= m draws from urns of N <= M, of which k agree, let h(a) be the chance that the m draws
 * hit exactly k of a given balls. If the urns are one, the likelihood is h(n). Over all sizes S of
 * the common part, the number a of the n draws that lie in it is uniform, so the likelihoods sum to
 * (N + 1) / (n + 1) times the sum of h(a) for a from k to n. */
double psk_shared_property_probability(const PskOverlap *overlap, guint urn_multiple)
{
    guint n = MIN(overlap->sizes[0], overlap->sizes[1]), k = overlap->n_shared;
    double m = MAX(overlap->sizes[0], overlap->sizes[1]);
    double larger_urn = m * urn_multiple;
    double ratio = 1, sum = 1; /* h(a) / h(n), and their sum */
    for (guint a = n; a > k && isfinite(sum); a--) {
        ratio *= (double)(a - k) / a * (larger_urn - a + 1) / (larger_urn - a + 1 - (m - k));
        sum += ratio;
    }
    return (n + 1.0) / ((double)n * urn_multiple + 1) / sum;
}

static const char *strip_slots(const char *template, gsize *length)
{
    const gsize slot = strlen("{a0} ");
    const char *words = template + (g_str_has_prefix(template, "{a0} ") ? slot : 0);
    *length = strlen(words) - (g_str_has_suffix(words, " {a1}") ? slot : 0);
    return words;
}

double psk_compare_spellings(const char *first, const char *second)
{
    gsize n = 0, m = 0;
    first = strip_slots(first, &n);
    second = strip_slots(second, &m);
    g_autofree gsize *row = g_new(gsize, m + 1);
    for (gsize j = 0; j <= m; j++)
        row[j] = j;
    for (gsize i = 0; i < n; i++) {
        gsize diagonal = row[0]++;
        for (gsize j = 0; j < m; j++) {
            gsize replaced = diagonal + (first[i] != second[j]);
            diagonal = row[j + 1];
            row[j + 1] = MIN(replaced, MIN(row[j], row[j + 1]) + 1);
        }
    }
    return n + m > 0 ? 1 - (double)row[m] / (double)MAX(n, m) : 1;
}
