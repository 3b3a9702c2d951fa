/* Compression, archives and limits. */
#include "../support/support.h"
#include "ingest/limits.h"
#include "reading.h"

static const char TABLE[] = "title,date\nFerry sinks,2020-05-15\n";

static void check(GBytes *bytes, guint n_articles, gboolean fails, const char *message)
{
    g_autoptr(Reading) reading = read_bytes(bytes, NULL);
    if (!strstr(reading->messages->str, message))
        g_assert_cmpstr(reading->messages->str, ==, message);
    g_assert_cmpuint(reading->articles->len, ==, n_articles);
    g_assert_cmpint(reading->failed, ==, fails);
}

static void test_lines(void)
{
    g_autofree char *long_line = g_strnfill(200000, 'x');
    g_autofree char *text = g_strconcat("\ufeffone\r\n\n", long_line, "\nlast", NULL);
    g_autofree char *path = test_write_file("lines.txt", text);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskSource) source = psk_source_open(path, &error);
    const char *expected[] = {"one", "", long_line, "last", NULL};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpstr(psk_source_read_line(source, NULL, &error), ==, expected[i]);
    g_assert_no_error(error);
    g_assert_cmpuint(psk_source_get_line_number(source), ==, 4);
}

static void test_compression(void)
{
    static const char *const filters[] = {"gzip", "bzip2", "xz", "zstd", "lz4"};
    g_autoptr(GBytes) table = bytes_of(TABLE);
    for (guint i = 0; i < G_N_ELEMENTS(filters); i++) {
        g_autoptr(GBytes) packed = pack("raw", filters[i], MEMBERS({"a", table}));
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(packed, 0, g_bytes_get_size(packed) * 2 / 3);
        check(packed, 1, FALSE, "");
        check(cut, 0, TRUE, "in: damaged or cut off");
    }
}

static void test_archives(void)
{
    g_autoptr(GBytes) table = bytes_of(TABLE);
    g_autoptr(GBytes) notes = bytes_of("Some notes.\n");
    g_autoptr(GBytes) undated = bytes_of("title,url\nA,b\n");
    g_autoptr(GBytes) gzipped = pack("raw", "gzip", MEMBERS({"a", table}));
    g_autoptr(GBytes) zip = pack("zip", NULL,
                                 MEMBERS({"README", notes}, {"a.csv", table}, {"b.csv.gz", gzipped},
                                         {"__MACOSX/._a.csv", table}));
    g_autoptr(GBytes) tar = pack("pax", "xz", MEMBERS({"./bad.csv", undated}, {"./may.zip", zip}));
    g_autoptr(GBytes) no_news = pack("zip", NULL, MEMBERS({"README", notes}));
    check(zip, 2, FALSE, "passed over in/README: unknown format");
    check(tar, 2, TRUE, "in/./bad.csv: no column holds dates");
    check(no_news, 0, TRUE, "in: nothing in it is news");
}

static void test_archive_depth(void)
{
    g_autoptr(GBytes) bytes = bytes_of(TABLE);
    for (guint depth = 1; depth <= PSK_MOST_ARCHIVE_DEPTH + 1; depth++) {
        g_autoptr(GBytes) inner = bytes;
        bytes = pack("zip", NULL, MEMBERS({"a", inner}));
        gboolean too_deep = depth > PSK_MOST_ARCHIVE_DEPTH;
        check(bytes, !too_deep, too_deep, too_deep ? "deep, which is the limit" : "");
    }
}

/* `start`, and then a character repeated. */
static GBytes *fill(const char *start, char filler, gsize length, const char *end)
{
    g_autofree char *middle = g_strnfill(length, filler);
    char *text = g_strconcat(start, middle, end, NULL);
    return g_bytes_new_take(text, strlen(text));
}

static void test_limits(void)
{
    static const struct {
        const char *start;
        char filler;
        gsize length;
        const char *end, *message;
    } cases[] = {
        {"title,date\n", 'x', PSK_MOST_FIELD_BYTES + 1, ",2020-05-15\n",
         "in:2: skipped: its title is longer than the limit of 1 MB"},
        {"title,date\n", 'x', PSK_MOST_RECORD_BYTES + 1, "",
         "in:2: the row is longer than the limit"},
        {"title,date", ',', PSK_MOST_COLUMNS, "\n", "more columns than the limit"},
        {"{\"title\": \"", 'x', PSK_MOST_RECORD_BYTES, "\"}", "in:1: a record passes the limit"},
        {"{\"a\": ", '[', PSK_MOST_JSON_DEPTH, "", "nested deeper than the limit"},
        {"<rss>", ' ', PSK_MOST_RECORD_BYTES, "</rss>", "in: larger than the limit"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes =
            fill(cases[i].start, cases[i].filler, cases[i].length, cases[i].end);
        check(bytes, 0, TRUE, cases[i].message);
    }
}

static void test_expansion(void)
{
    g_autoptr(GBytes) spaces = fill("[]", ' ', PSK_EXPANSION_ALLOWANCE + 8 * PSK_MEGABYTE, "");
    g_autoptr(GBytes) packed = pack("raw", "zstd", MEMBERS({"a", spaces}));
    check(packed, 0, TRUE, "in: expands more than 200 times");
}

#define START(text) text, sizeof(text) - 1

/* Every command that reads text names these too, and none advises an option. */
static void test_binary_files(void)
{
    static const struct {
        const char *start;
        gsize length;
        const char *name, *advice;
    } cases[] = {
        {START("PAR1\x15\x04"), "a Parquet file", "duckdb -c \"COPY (FROM read_parquet('FILE'))"},
        {START("ARROW1\0\0"), "an Arrow or Feather file", "as CSV"},
        {START("\x80\x04\x95\0"), "a Python pickle", "as CSV"},
        {START("%PDF-1.7\n"), "a PDF file", "as Word, RTF, HTML or text"},
        {START("SQLite format 3\0"), "an SQLite database", "as CSV"},
        {START("SQLite format 3\0"
               "1234567890123456789012345678901234567890123456789012PSPK"),
         "a Paraspike project", "not news"},
        {START("\xd0\xcf\x11\xe0\xa1\xb1"), "an Office file of the old kind", "save it as .xlsx"},
        {START("\x89PNG\r\n"), "an image", "not news"},
        {START("RIFF\0\0\0\0WAVE"), "a sound or video file", "not news"},
        {START("t\0i\0t\0l\0e\0"), "UTF-16", "give --encoding UTF-16LE"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i].start, cases[i].length);
        check(bytes, 0, TRUE, cases[i].name);
        g_autoptr(Reading) reading = read_bytes(bytes, &(PskImportOptions){0});
        g_assert_nonnull(strstr(reading->messages->str, cases[i].advice));
        g_autoptr(Reading) without_options = read_bytes(bytes, NULL);
        g_assert_null(strstr(without_options->messages->str, "--"));
        g_autoptr(GError) error = NULL;
        g_autoptr(PskSource) source = psk_source_open_bytes("in", bytes, &error);
        g_assert_null(psk_source_read_line(source, NULL, &error));
        g_assert_nonnull(strstr(error->message, cases[i].name));
    }
    g_autoptr(GBytes) unknown = g_bytes_new_static(START("\1\2\0\0\0\3"));
    check(unknown, 0, TRUE, "in: unknown format: a binary file");
    check_cases(
        &(ReadingCase){"PAR1 news\ntitle,date\nA,2020-05-15\n", "2020-05-15T00:00:00Z||A|\n"}, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/source/lines", test_lines);
    g_test_add_func("/source/compression", test_compression);
    g_test_add_func("/source/archives", test_archives);
    g_test_add_func("/source/archive-depth", test_archive_depth);
    g_test_add_func("/source/limits", test_limits);
    g_test_add_func("/source/expansion", test_expansion);
    g_test_add_func("/source/binary-files", test_binary_files);
    return g_test_run();
}
