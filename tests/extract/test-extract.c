/* The extract command, against tables of invented texts. */
#include "../support/support.h"

#include <json-c/json.h>

enum { TEXT, ARG0, TEMPLATE, ARG1, TENSE, ASSERTED, N_COLUMNS };
enum { MOST_EXTRA_WORDS = 2 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

static char *read_table(const char *name)
{
    return test_read_file(g_test_get_filename(G_TEST_DIST, "extract", name, NULL));
}

static json_object *parse_lines(const char *out)
{
    json_object *rows = json_object_new_array();
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        json_object *row = json_tokener_parse(*line);
        g_assert_nonnull(row);
        json_object_array_add(rows, row);
    }
    return rows;
}

/* `extractor` may be NULL, for both merged. */
static json_object *extract(const char *input, const char *extractor)
{
    g_autoptr(TestRun) run =
        test_run_cli(input, "extract", extractor ? "--extractor" : NULL, extractor, NULL);
    g_assert_cmpint(run->status, ==, 0);
    return parse_lines(run->out);
}

static const char *get(json_object *row, const char *name)
{
    return json_object_get_string(json_object_object_get(row, name));
}

static guint count_spaces(const char *text)
{
    guint n = 0;
    for (; *text; text++)
        n += *text == ' ';
    return n;
}

static gboolean argument_matches(const char *got, const char *expected)
{
    if (!*expected)
        return !*got;
    return strstr(got, expected) && count_spaces(got) <= count_spaces(expected) + MOST_EXTRA_WORDS;
}

static gboolean row_matches(json_object *row, GStrv expected)
{
    const char *asserted = g_str_equal(get(row, "asserted"), "true") ? "1" : "0";
    return argument_matches(get(row, "arg0"), expected[ARG0]) &&
           argument_matches(get(row, "arg1"), expected[ARG1]) &&
           g_str_equal(get(row, "template"), expected[TEMPLATE]) &&
           (!*expected[TENSE] || g_str_equal(get(row, "tense"), expected[TENSE])) &&
           (!*expected[ASSERTED] || g_str_equal(asserted, expected[ASSERTED]));
}

static gboolean has_match(json_object *rows, int line, GStrv expected)
{
    for (gsize i = 0; i < json_object_array_length(rows); i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        if (json_object_get_int(json_object_object_get(row, "line")) == line &&
            row_matches(row, expected))
            return TRUE;
    }
    return FALSE;
}

static void check_table(const char *name, const char *extractor, gboolean is_wanted)
{
    g_autofree char *contents = read_table(name);
    g_auto(GStrv) lines = g_strsplit(contents, "\n", -1);
    g_autoptr(GString) input = g_string_new(NULL);
    for (char **line = lines + 1; *line; line++)
        g_string_append_printf(input, "%.*s\n", (int)strcspn(*line, "\t"), *line);
    g_autoptr(json_object) rows = extract(input->str, extractor);
    for (int i = 1; lines[i] && *lines[i]; i++) {
        g_auto(GStrv) expected = g_strsplit(lines[i], "\t", -1);
        g_assert_cmpuint(g_strv_length(expected), ==, N_COLUMNS);
        if (has_match(rows, i, expected) != is_wanted) {
            g_test_message("%s: %s", is_wanted ? "missing" : "unwanted", lines[i]);
            g_test_fail();
        }
    }
}

/* Each row has a proposition that must be among its text's. An empty `tense` or `asserted`
 * is not checked. */
static void test_table(gconstpointer name)
{
    check_table(name, NULL, TRUE);
}

/* Each row has one that must not be. */
static void test_misreadings(gconstpointer name)
{
    check_table(name, NULL, FALSE);
}

/* Neither extractor may give it, however unsure. */
static void test_never(gconstpointer name)
{
    check_table(name, "tree", FALSE);
    check_table(name, "pattern", FALSE);
}

/* No text may give a proposition with two arguments. */
static void test_nothing(gconstpointer name)
{
    g_autofree char *input = read_table(name);
    g_autoptr(json_object) rows = extract(input, NULL);
    for (gsize i = 0; i < json_object_array_length(rows); i++)
        g_assert_cmpstr(get(json_object_array_get_idx(rows, i), "arg1"), ==, "");
}

static void test_spans_of_tokenized_line(void)
{
    g_autoptr(json_object) rows = extract("12 , 000 e - bikes recalled\n", NULL);
    g_assert_cmpuint(json_object_array_length(rows), ==, 1);
    json_object *row = json_object_array_get_idx(rows, 0);
    g_assert_cmpstr(get(row, "arg0"), ==, "12,000 e-bikes");
    g_assert_cmpstr(json_object_to_json_string_ext(json_object_object_get(row, "spans"), 0), ==,
                    "{\"arg0\":[0,18],\"predicate\":[19,27],\"arg1\":[0,0],"
                    "\"whole0\":[0,18],\"whole1\":[0,0]}");
}

static void test_spans_count_characters_of_the_line(void)
{
    g_autoptr(json_object) rows =
        extract("\nWATCH: Société Norvik buys the app Tellwave - Gazette\r\n", NULL);
    g_assert_cmpuint(json_object_array_length(rows), ==, 1);
    json_object *row = json_object_array_get_idx(rows, 0);
    g_assert_cmpstr(get(row, "line"), ==, "2");
    g_assert_cmpstr(json_object_to_json_string_ext(json_object_object_get(row, "spans"), 0), ==,
                    "{\"arg0\":[7,21],\"predicate\":[22,26],\"arg1\":[35,43],"
                    "\"whole0\":[7,21],\"whole1\":[27,43]}");
}

/* The pattern takes the nearest noun for the subject, and the tree does not. */
static void test_one_extractor(void)
{
    static const char text[] = "The owner of Tellwave bought Altacore.\n";
    static const char *const subjects[][2] = {{"pattern", "Tellwave"}, {"tree", "owner"}};
    for (guint i = 0; i < G_N_ELEMENTS(subjects); i++) {
        g_autoptr(TestRun) run = test_run_cli(text, "extract", "--extractor", subjects[i][0], NULL);
        g_autoptr(json_object) rows = parse_lines(run->out);
        g_assert_cmpuint(json_object_array_length(rows), ==, 1);
        g_assert_true(
            g_str_has_prefix(get(json_object_array_get_idx(rows, 0), "arg0"), subjects[i][1]));
    }
    g_autoptr(json_object) merged = extract(text, NULL);
    g_assert_cmpuint(json_object_array_length(merged), ==, 1);
    g_autoptr(TestRun) unknown = test_run_cli(text, "extract", "--extractor", "other", NULL);
    g_assert_cmpint(unknown->status, ==, 2);
}

static void test_threads_give_the_same_bytes(void)
{
    g_autoptr(GString) input = g_string_new(NULL);
    for (int i = 0; i < 400; i++)
        g_string_append_printf(input, "Norvik cuts %d jobs in Leeds\n", i + 2);
    g_autoptr(TestRun) one = test_run_cli(input->str, "extract", "-j", "1", NULL);
    g_autoptr(TestRun) three = test_run_cli(input->str, "extract", "-j", "3", NULL);
    g_assert_nonnull(strstr(one->out, "\"line\":400,"));
    g_assert_cmpstr(one->out, ==, three->out);
}

static void test_bad_line_is_skipped(void)
{
    g_autofree char *path =
        test_write_file("texts.txt", "Caf\xe9 opens\nNorvik buys Tellwave\nOne\rTwo\n");
    g_autoptr(TestRun) run = test_run_cli(NULL, "extract", path, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_nonnull(strstr(run->err, "line 1: skipped, as it is not UTF-8"));
    g_assert_nonnull(strstr(run->err, "line 3: skipped, as it holds a carriage return"));
    g_assert_true(g_str_has_prefix(run->out, "{\"line\":2,\"arg0\":\"Norvik\""));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/extract/headlines", "headlines.tsv", test_table);
    g_test_add_data_func("/extract/constructions", "constructions.tsv", test_table);
    g_test_add_data_func("/extract/misreadings", "misreadings.tsv", test_misreadings);
    g_test_add_data_func("/extract/polarity", "polarity.tsv", test_table);
    g_test_add_data_func("/extract/never-asserted", "never-asserted.tsv", test_never);
    g_test_add_data_func("/extract/predicates", "predicates.tsv", test_table);
    g_test_add_data_func("/extract/no-predicates", "no-predicates.tsv", test_misreadings);
    g_test_add_func("/extract/tokenized-spans", test_spans_of_tokenized_line);
    g_test_add_data_func("/extract/nothing", "nothing.txt", test_nothing);
    g_test_add_data_func("/extract/no-arguments", "no-arguments.txt", test_nothing);
    g_test_add_func("/extract/spans", test_spans_count_characters_of_the_line);
    g_test_add_func("/extract/one-extractor", test_one_extractor);
    g_test_add_func("/extract/threads", test_threads_give_the_same_bytes);
    g_test_add_func("/extract/bad-line", test_bad_line_is_skipped);
    return g_test_run();
}
