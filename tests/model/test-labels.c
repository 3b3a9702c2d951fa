#include "../support/support.h"
#include "model/label/answers.h"
#include "model/label/file.h"
#include "model/learn/trainer.h"
#include "model/search.h"

#define HEADER                                                                                     \
    "{\"format\":\"paraspike-labels\",\"version\":1,\"event\":[\"gone\",\"pair_spike\"],"          \
    "\"unary\":[],\"pairwise\":[\"bias\"],\"pair\":[\"events\"]}\n"
#define PHRASES "\"phrases\":[{\"template\":\"{a0} buy {a1}\"},{\"template\":\"{a0} get {a1}\"}]"
#define EVENT(id, more)                                                                            \
    "{\"kind\":\"event\",\"id\":\"e000000000000000" id "\",\"day\":\"2031-03-01\"," PHRASES        \
    ",\"judge\":\"me\"," more "}\n"
#define GRAPH(id)                                                                                  \
    "\"matched_id\":\"e000000000000000" id "\",\"event\":[9,2.5],\"unary\":[[],[]],"               \
    "\"pairwise\":[[1]],\"articles\":[[1,2]],\"conflicts\":[[2],[]]"

static void count_notice(const char *message, gpointer n_notices)
{
    ++*(guint *)n_notices;
}

static void test_features_go_by_name(void)
{
    g_autofree char *path =
        test_write_file("l", HEADER "\n" EVENT("1", "\"gold\":[2,1]," GRAPH("2")));
    g_autoptr(PskLabels) labels = psk_labels_new();
    guint n_notices = 0;
    g_assert_true(
        psk_labels_read(labels, path, &(PskTask){.notice = count_notice, &n_notices}, NULL));
    const PskLabel *label = psk_labels_get(labels, 0);
    g_assert_cmpuint(n_notices, ==, 1);
    g_assert_cmphex(label->gold, ==, 3);
    g_assert_cmphex(label->graph.articles[0], ==, 3);
    g_assert_cmpfloat(label->graph.event[PSK_EVENT_PAIR_SPIKE], ==, 2.5);

    g_autofree char *text = psk_labels_format(labels);
    g_autofree char *copy_path = test_write_file("copy", text);
    g_autoptr(PskLabels) copy = psk_labels_new();
    g_assert_true(psk_labels_read(copy, copy_path, NULL, NULL));
    g_assert_cmphex(psk_labels_get(copy, 0)->graph.conflicts[0], ==, 2);
    g_assert_cmphex(psk_labels_get(copy, 0)->graph.conflicts[1], ==, 1);
    g_autofree char *again = psk_labels_format(copy);
    g_assert_cmpstr(again, ==, text);
}

static void test_bad_files(void)
{
    static const char *const cases[][2] = {
        {"1 y\n", "line 1: a label file has a JSON object on each line"},
        {"{\"format\":\"paraspike-labels\",\"version\":2}", "line 1: a later version"},
        {HEADER "{\"kind\":\"word\"}", "line 2: \"kind\" must be"},
        {HEADER EVENT("1", "\"gold\":[3]"), "line 2: \"gold\" must be numbers of phrases"},
        {HEADER EVENT("1", "\"rank\":1"), "line 2: \"gold\" must be given together with"},
        {HEADER EVENT("1", "\"gold\":[]," GRAPH("1") ",\"event\":[1]"),
         "line 2: \"event\" must be as"},
        {HEADER EVENT("1", "\"gold\":[]," GRAPH("1") ",\"event\":[1,\"2\"]"), "made of numbers"},
        {EVENT("1", "\"gold\":[]," GRAPH("1")), "line 1: \"event\" must be as long as"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("labels%zu", i);
        g_autofree char *path = test_write_file(name, cases[i][0]);
        g_autoptr(PskLabels) labels = psk_labels_new();
        g_autoptr(GError) error = NULL;
        g_assert_false(psk_labels_read(labels, path, NULL, &error));
        if (!strstr(error->message, cases[i][1]))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

/* Event 1 is labelled twice, 2 was held out before, 3 is, and 4 has no features. */
static void test_parts(void)
{
    /* clang-format off */
    g_autofree char *path = test_write_file("l", HEADER
        EVENT("1", "\"gold\":[1,2]," GRAPH("1"))
        EVENT("2", "\"gold\":[],\"held_out\":true," GRAPH("2"))
        EVENT("3", "\"gold\":[],\"held_out\":true," GRAPH("3"))
        EVENT("4", "\"gold\":[]")
        EVENT("2", "\"gold\":[]," GRAPH("2"))
        EVENT("5", "\"gold\":[]," GRAPH("1")));
    /* clang-format on */
    g_autoptr(PskLabels) labels = psk_labels_new();
    g_assert_true(psk_labels_read(labels, path, NULL, NULL));
    g_autoptr(GPtrArray) training =
        psk_labels_select(labels, PSK_LABEL_EVENT, (PskMethod){0}, PSK_PART_TRAINING);
    g_autoptr(GPtrArray) test =
        psk_labels_select(labels, PSK_LABEL_EVENT, (PskMethod){0}, PSK_PART_TEST);
    g_assert_cmpuint(training->len, ==, 1);
    g_assert_true(training->pdata[0] == psk_labels_get(labels, 5));
    g_assert_cmpuint(test->len, ==, 2);
    g_assert_true(test->pdata[0] == psk_labels_get(labels, 4));
    g_assert_true(test->pdata[1] == psk_labels_get(labels, 2));
}

/* One pair is judged on two instances, of which the second is held out. */
static void test_trained_pair_is_not_tested(void)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    PskAnchor anchors[] = {{"first"}, {"second"}};
    float features[PSK_N_PAIR_FEATURES] = {0};
    for (guint i = 0; i < 2; i++) {
        PskLabel *label = psk_labels_add(labels, PSK_LABEL_PAIR, 2);
        label->phrases[0] = (PskLabelledPhrase){"", "", &anchors[i], 1};
        label->features = features;
        label->held_out = i == 1;
    }
    for (PskPart part = PSK_PART_TRAINING; part <= PSK_PART_TEST; part++) {
        g_autoptr(GPtrArray) selected =
            psk_labels_select(labels, PSK_LABEL_PAIR, (PskMethod){0}, part);
        g_assert_cmpuint(selected->len, ==, part == PSK_PART_TRAINING);
    }
}

/* The gold of a sheet's three items in hexadecimal, with "?" where there is none; or the error. */
static char *read_answers(PskLabelKind kind, const char *text)
{
    g_autoptr(PskLabels) key = psk_labels_new();
    for (guint i = 0; i < 3; i++)
        psk_labels_add(key, kind, kind == PSK_LABEL_PAIR ? 2 : 5);
    g_autofree char *name = g_strdup_printf("answers%u", g_str_hash(text));
    g_autofree char *path = test_write_file(name, text);
    g_autoptr(GError) error = NULL;
    if (!psk_answers_read(key, path, "me", &error))
        return g_strdup(error->message + strlen(path));
    GString *golds = g_string_new(NULL);
    for (guint i = 0; i < 3; i++)
        g_string_append_printf(golds, *psk_labels_get(key, i)->judge ? "%x " : "? ",
                               psk_labels_get(key, i)->gold);
    return g_string_free(golds, FALSE);
}

static void test_answers(void)
{
    static const struct {
        PskLabelKind kind;
        const char *text;
        const char *start;
    } cases[] = {
        {PSK_LABEL_PAIR, "1 y 2 n 3 ?", "3 0 ? "},
        {PSK_LABEL_PAIR, "1y 2N\n1Y", "3 0 ? "},
        {PSK_LABEL_PAIR, "\xef\xbb\xbfitem;verdict\r\n\r\n\"3\";\"Yes\"\r\n1;0\r\n;\r\n", "0 ? 3 "},
        {PSK_LABEL_PAIR, "Sheet of 3 May\n#1: right # clearly\n2) wrong.", "3 0 ? "},
        {PSK_LABEL_PAIR, "```\r１ y\r2\xc2\xa0n\r```\r", "3 0 ? "},
        {PSK_LABEL_PAIR, "1 y\n2 maybe", ", line 2: item 2 needs y, n or ?"},
        {PSK_LABEL_PAIR, "1 y 4 n", ", line 1: \"4\" is not an item"},
        {PSK_LABEL_PAIR, "1 y\n1 n", ", line 2: item 1 already has another answer"},
        {PSK_LABEL_PAIR, "1\n", ", line 1: item 1 has no answer"},
        {PSK_LABEL_PAIR, "y\nn\n", " holds no answers"},
        {PSK_LABEL_EVENT, "1: 1 3\n2: none\n3: ?", "5 0 ? "},
        {PSK_LABEL_EVENT, "1\t1,3-5\n2 -\n3 ALL", "1d 0 1f "},
        {PSK_LABEL_EVENT, "1: 1 6", ", line 1: item 1 needs numbers of phrases from 1 to 5"},
        {PSK_LABEL_EVENT, "1: 1 2  2: 3 4", ", line 1: an event or a cluster needs a line"},
        {PSK_LABEL_EVENT, "1: none 2", ", line 1: item 1 needs numbers"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = read_answers(cases[i].kind, cases[i].text);
        found[MIN(strlen(found), strlen(cases[i].start))] = '\0';
        g_assert_cmpstr(found, ==, cases[i].start);
    }
}

/* Only events that spike have paraphrases, and of their three gold phrases two share an article. */
static void test_perceptron(void)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    for (guint i = 0; i < 40; i++) {
        PskLabel *label = psk_labels_add(labels, PSK_LABEL_EVENT, 3);
        label->gold = i % 2 ? 7 : 0;
        label->graph = psk_graph_make(labels->arena, 3, 1);
        label->graph.articles[0] = 6;
        label->graph.event[PSK_EVENT_BIAS] = 1;
        label->graph.event[PSK_EVENT_PAIR_SPIKE] = (float)(i % 2 ? 1000 + i : 900 + i);
        for (guint j = 0; j < 3; j++) {
            label->phrases[j].head = "buy";
            psk_graph_get_unary(&label->graph, j)[PSK_UNARY_BIAS] = 1;
            psk_graph_get_pairwise(&label->graph, j, (j + 1) % 3)[PSK_PAIRWISE_BIAS] = 1;
        }
    }
    for (gboolean discourse_off = FALSE; discourse_off <= TRUE; discourse_off++) {
        PskInferenceOptions options = {.discourse_off = discourse_off};
        PskVector weights = psk_model_train(PSK_MODEL_JOINT, labels->items, &options);
        for (guint i = 0; i < labels->items->len; i++) {
            PskFactors factors;
            psk_factors_init(&factors, &psk_labels_get(labels, i)->graph, &weights, &options);
            g_assert_cmphex(psk_search_solve(&factors).y, ==, i % 2 ? discourse_off ? 7 : 3 : 0);
        }
    }
    PskVector blind = psk_model_train(PSK_MODEL_JOINT, labels->items,
                                      &(PskInferenceOptions){1 << PSK_FAMILY_SPIKE});
    g_assert_cmpfloat(blind.values[PSK_VECTOR_EVENT + PSK_EVENT_PAIR_SPIKE], ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/labels/features-go-by-name", test_features_go_by_name);
    g_test_add_func("/labels/bad-files", test_bad_files);
    g_test_add_func("/labels/parts", test_parts);
    g_test_add_func("/labels/trained-pair", test_trained_pair_is_not_tested);
    g_test_add_func("/labels/answers", test_answers);
    g_test_add_func("/labels/perceptron", test_perceptron);
    return g_test_run();
}
