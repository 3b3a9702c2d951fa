#include "../../support/support.h"
#include "rank/distributional/merge.h"
#include "rank/distributional/similarity.h"

#include <math.h>

static double choose(int n, int k)
{
    return k < 0 || k > n ? 0 : exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1));
}

/* The ways to draw from two urns with `common` balls alike, such that `k` draws agree. */
static double count_draws(int n, int m, int k, int multiple, int common)
{
    double ways = 0;
    for (int r = 0; r <= n - k; r++)
        for (int s = 0; s <= m - k; s++)
            ways += choose(common, k) * choose(common - k, r + s) * choose(r + s, r) *
                    choose(n * multiple - common, n - k - r) *
                    choose(m * multiple - common, m - k - s);
    return ways;
}

static void test_closed_form(void)
{
    static const int cases[][4] = {{3, 5, 0, 4}, {3, 5, 2, 4}, {4, 4, 4, 3}, {6, 9, 3, 10}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int n = cases[i][0], m = cases[i][1], k = cases[i][2], multiple = cases[i][3];
        double sum = 0;
        for (int common = k; common <= n * multiple; common++)
            sum += count_draws(n, m, k, multiple, common);
        g_assert_cmpfloat_with_epsilon(
            psk_shared_property_probability(&(PskOverlap){{m, n}, k}, multiple),
            count_draws(n, m, k, multiple, n * multiple) / sum, 1e-9);
    }
}

static void test_spellings(void)
{
    g_assert_cmpfloat(psk_compare_spellings("{a0} go to {a1}", "{a0} go to {a1}"), ==, 1);
    g_assert_cmpfloat(psk_compare_spellings("{a0} buy {a1}", "{a0} get {a1}"), ==, 0);
    g_assert_cmpfloat_with_epsilon(psk_compare_spellings("{a0} go to {a1}", "{a0} go into {a1}"),
                                   5.0 / 7, 1e-9);
}

static char *describe(const GPtrArray *clusters)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < clusters->len; i++) {
        const GArray *cluster = clusters->pdata[i];
        for (guint j = 0; j < cluster->len; j++)
            g_string_append_printf(
                text, "%s%s", g_array_index(cluster, PskSynonym, j).extension->predicate->template,
                j + 1 < cluster->len ? "," : ";");
    }
    return g_string_free(text, FALSE);
}

/* Cosine wants half of the arguments shared. Resolver is content with a few where the spelling is
 * alike, and so joins the opposites. */
static void test_clusters(void)
{
    static const struct {
        const char *template;
        guint first;
        guint last;
    } uses[] = {
        {"acquire", 1, 200},    {"buy", 21, 220},           {"purchase", 101, 240},
        {"win at", 1001, 1040}, {"not win at", 1033, 1072}, {"sue", 1, 1},
    };
    g_autoptr(PskExtensions) extensions = psk_extensions_new();
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(uses); i++)
        for (guint64 arguments = uses[i / 2].first; arguments <= uses[i / 2].last; arguments++) {
            g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, arguments);
            PskPassage sentence = {.text = text};
            PskProposition proposition = {test_make_phrase(uses[i / 2].template, NULL).predicate,
                                          {{.core = {0, strlen(text)}}},
                                          .sentence = &sentence};
            psk_extensions_add(extensions, &proposition, TRUE);
        }
    g_autoptr(GPtrArray) frequent = psk_extensions_finish(extensions, 2);
    g_assert_cmpuint(frequent->len, ==, 5);
    g_assert_cmpfloat(
        psk_extensions_score(&psk_cosine_similarity, frequent->pdata[0], frequent->pdata[1]), ==,
        0.9);
    g_autoptr(GPtrArray) by_cosine =
        psk_extensions_merge(frequent, &psk_cosine_similarity, NULL, NULL);
    g_autofree char *cosine = describe(by_cosine);
    g_assert_cmpstr(cosine, ==, "acquire,buy,purchase;");
    g_autoptr(GPtrArray) resolved =
        psk_extensions_merge(frequent, &psk_resolver_similarity, NULL, NULL);
    g_autofree char *resolver = describe(resolved);
    g_assert_cmpstr(resolver, ==, "acquire,buy,purchase;not win at,win at;");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/compare/closed-form", test_closed_form);
    g_test_add_func("/compare/spellings", test_spellings);
    g_test_add_func("/compare/clusters", test_clusters);
    return g_test_run();
}
