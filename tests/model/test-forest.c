#include "../support/support.h"
#include "model/learn/boosting.h"
#include "model/learn/logistic.h"
#include "model/learn/shrinkage.h"

#define HEADER "paraspike-combined 1\n"

enum { N_EXAMPLES = 2000, N_FEATURES_USED = 20 };

typedef struct {
    float features[N_EXAMPLES][PSK_N_PAIR_FEATURES];
    PskPairExample examples[N_EXAMPLES];
} Data;

/* Rises and falls again, which no linear part can follow. All other features are noise. */
static double true_chance(double events)
{
    return psk_sigmoid(2 - 8 * fabs(events - 0.6));
}

static Data *make_data(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Data *data = g_new0(Data, 1);
    for (guint i = 0; i < N_EXAMPLES; i++) {
        for (guint j = 0; j < N_FEATURES_USED; j++)
            data->features[i][j] = (float)g_rand_double(random);
        gboolean right = g_rand_double(random) < true_chance(data->features[i][PSK_PAIR_EVENTS]);
        data->examples[i] = (PskPairExample){data->features[i], right, i};
    }
    return data;
}

static PskForest *train(const Data *data, const PskConstraints *constraints, guint threads,
                        double *confidences)
{
    g_autoptr(GError) error = NULL;
    PskForest *forest = psk_forest_train(data->examples, N_EXAMPLES, constraints, NULL, confidences,
                                         &(PskTask){threads}, &error);
    g_assert_no_error(error);
    return forest;
}

static void test_learns_chances(void)
{
    g_autofree Data *data = make_data();
    g_autofree double *confidences = g_new(double, N_EXAMPLES);
    g_autoptr(PskForest) forest = train(data, &(PskConstraints){0}, 1, confidences);
    double error = 0;
    for (guint i = 0; i < N_EXAMPLES; i++)
        error += fabs(confidences[i] - true_chance(data->features[i][PSK_PAIR_EVENTS]));
    g_assert_cmpfloat(error / N_EXAMPLES, <, 0.09);

    g_autoptr(PskForest) again = train(data, &(PskConstraints){0}, 3, NULL);
    g_assert_cmpstr(again->text, ==, forest->text);
    g_autofree char *rewritten = psk_forest_format(forest, NULL);
    g_assert_cmpstr(rewritten, ==, forest->text);
}

static double get_log_odds(const PskForest *forest, const float *features)
{
    double score = psk_forest_score_pair(forest, features, "{a0} say {a1}", "{a0} go {a1}");
    return forest->slope * score + forest->intercept;
}

static void test_shrinks(void)
{
    g_autoptr(PskForest) base = psk_forest_parse(
        "base",
        HEADER "calibration 0.5 1\nbias -1\nlinear events 2\ntree ( days 1 -1 3 )\nword say -2\n",
        NULL);
    g_autoptr(PskForest) learned = psk_forest_parse(
        "learned",
        HEADER "calibration 2 -3\nlinear days 4\ntree ( events 1 5 0 )\nword say 1\nword go 7\n",
        NULL);
    g_autoptr(PskForest) shrunk = psk_forest_shrink(learned, base, 0.25, NULL, NULL);
    g_assert_cmpfloat(shrunk->slope, ==, base->slope);
    for (guint i = 0; i < 4; i++) {
        float features[PSK_N_PAIR_FEATURES] = {
            [PSK_PAIR_EVENTS] = (float)(i & 2), [PSK_PAIR_DAYS] = (float)(i % 2 * 3)};
        g_assert_cmpfloat_with_epsilon(
            get_log_odds(shrunk, features),
            0.75 * get_log_odds(base, features) + 0.25 * get_log_odds(learned, features), 1e-4);
    }
}

static void test_keeps_signs(void)
{
    g_autofree char *path = test_write_file("signs", "paraspike-constraints 1\nevents +\n");
    PskConstraints constraints;
    g_assert_true(psk_constraints_load(&constraints, path, NULL));
    g_autofree Data *data = make_data();
    g_autoptr(PskForest) forest = train(data, &constraints, 1, NULL);
    for (guint i = 0; i < 100; i++) {
        double scores[51];
        for (gsize step = 0; step < G_N_ELEMENTS(scores); step++) {
            data->features[i][PSK_PAIR_EVENTS] = (float)step / 50;
            scores[step] = psk_forest_score(forest, data->features[i]);
            g_assert_true(step == 0 || scores[step] >= scores[step - 1]);
        }
        g_assert_cmpfloat(scores[50], >, scores[0] + 1);
    }
}

static void test_file(void)
{
    static const struct {
        float events;
        double score;
    } cases[] = {{-5, -1 + 0 - 3}, {1, -1 + 2 - 3}, {1.5F, -1 + 3 + 4}, {9, -1 + 4 + 5}};
    g_autoptr(PskForest) forest =
        psk_forest_parse("f",
                         HEADER "calibration 2 -4\nbias -1\nlinear events 2 0 2\n"
                                "tree ( events 1 -3 ( events 2 4 5 ) )\n",
                         NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        float features[PSK_N_PAIR_FEATURES] = {[PSK_PAIR_EVENTS] = cases[i].events};
        g_assert_cmpfloat(psk_forest_score(forest, features), ==, cases[i].score);
    }
    g_assert_cmpfloat(psk_forest_calibrate(forest, 2), ==, 0.5);
}

/* The features say nothing, and "say" marks the wrong pairs. */
static void test_words(void)
{
    static const float features[PSK_N_PAIR_FEATURES];
    PskPairExample examples[200];
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++)
        examples[i] = (PskPairExample){
            features, i % 2, i, {"{a0} buy {a1}", i % 2 ? "{a0} buy up {a1}" : "{a0} say {a1}"}};
    g_autoptr(PskForest) forest = psk_forest_train(examples, G_N_ELEMENTS(examples),
                                                   &(PskConstraints){0}, NULL, NULL, NULL, NULL);
    double plain = psk_forest_score(forest, features);
    g_assert_cmpfloat(psk_forest_score_pair(forest, features, "{a0} win", "{a0} say"), <,
                      plain - 0.5);
    g_assert_cmpfloat(psk_forest_score_pair(forest, features, "{a0} win up", "{a0} win"), >,
                      plain + 0.5);
    g_assert_cmpfloat(psk_forest_score_pair(forest, features, "{a0} say", "{a0} say so"), ==,
                      plain);
}

static void test_bad_files(void)
{
    static const char *const cases[][2] = {
        {HEADER "tree ( events 1 2 3", "f, line 2: a \")\" is missing"},
        {HEADER "tree ( events 1", "f, line 2: a number is missing"},
        {HEADER "tree ( events 1 ( events 1 ( events 1 ( events 1 ( events 1",
         "f, line 2: a tree is deeper than 4"},
        {HEADER "bias 1 2", "f, line 2: unexpected \"2\""},
        {HEADER "event bias 1", "f, line 2: expected calibration, bias, linear, tree or word"},
        {HEADER "word", "f, line 2: a word is missing"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(psk_forest_parse("f", cases[i][0], &error));
        g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

/* One in four is right at 0 and three in four at 1; the second column is constant. */
static void test_logistic(void)
{
    const float values[] = {0, 7, 1, 7}, targets[] = {0.25F, 0.75F};
    PskLogisticProblem problem = {2, 2, values, targets, (float[]){100, 100}, NULL, 1e-6};
    double weights[2];
    g_assert_cmpfloat_with_epsilon(psk_logistic_fit(&problem, weights), -log(3), 1e-3);
    g_assert_cmpfloat_with_epsilon(weights[0], 2 * log(3), 1e-3);
    g_assert_cmpfloat(weights[1], ==, 0);
    problem.signs = (gint8[]){-1, 0};
    g_assert_cmpfloat_with_epsilon(psk_logistic_fit(&problem, weights), 0, 1e-3);
    g_assert_cmpfloat(weights[0], ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/forest/logistic", test_logistic);
    g_test_add_func("/forest/file", test_file);
    g_test_add_func("/forest/words", test_words);
    g_test_add_func("/forest/bad-files", test_bad_files);
    g_test_add_func("/forest/learns-chances", test_learns_chances);
    g_test_add_func("/forest/keeps-signs", test_keeps_signs);
    g_test_add_func("/forest/shrinks", test_shrinks);
    return g_test_run();
}
