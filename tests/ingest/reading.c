#include "reading.h"

#include <archive.h>
#include <archive_entry.h>

static gboolean keep_article(PskArticle *article, gpointer data, GError **error)
{
    g_ptr_array_add(((Reading *)data)->articles, article);
    return TRUE;
}

static void keep_message(const char *message, gpointer data)
{
    g_string_append_printf(((Reading *)data)->messages, "%s\n", message);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(PskArticle *const *)a)->published,
           second = (*(PskArticle *const *)b)->published;
    return (first > second) - (first < second);
}

/* Reads `path`, or else `bytes`. */
static Reading *read_either(const char *path, GBytes *bytes, const PskImportOptions *options)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free),
                         g_string_new(NULL)};
    PskTask task = {.notice = keep_message, .user_data = reading};
    g_autoptr(GError) error = NULL;
    g_autoptr(PskSink) sink = psk_sink_new(options, &task, keep_article, reading, &error);
    g_assert_no_error(error);
    g_autoptr(PskSource) source =
        path ? psk_source_open(path, &error) : psk_source_open_bytes("in", bytes, &error);
    reading->failed = !source || !psk_input_read_source(source, sink, &error);
    if (reading->failed)
        keep_message(error->message, reading);
    reading->n_skipped = psk_sink_count_skipped(sink);
    g_ptr_array_sort(reading->articles, compare_times);
    return reading;
}

Reading *read_bytes(GBytes *bytes, const PskImportOptions *options)
{
    return read_either(NULL, bytes, options);
}

Reading *read_path(const char *path)
{
    return read_either(path, NULL, NULL);
}

GBytes *bytes_of(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

Reading *read_text(const char *text, const PskImportOptions *options)
{
    g_autoptr(GBytes) bytes = bytes_of(text);
    return read_bytes(bytes, options);
}

void reading_free(Reading *reading)
{
    g_ptr_array_unref(reading->articles);
    g_string_free(reading->messages, TRUE);
    g_free(reading);
}

char *reading_describe(const Reading *reading)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < reading->articles->len; i++) {
        const PskArticle *article = reading->articles->pdata[i];
        g_string_append_printf(lines, "%s|%s|%s|%s\n", psk_time_format(article->published).text,
                               article->outlet, article->title, article->text);
    }
    return g_string_free(lines, FALSE);
}

void check_bytes(GBytes *bytes, const ReadingCase *one)
{
    g_autoptr(Reading) reading = read_bytes(bytes, &one->options);
    g_autofree char *articles = reading_describe(reading);
    const char *messages = reading->messages->str;
    if (g_str_equal(articles, one->articles) && reading->failed == one->fails &&
        (one->message ? strstr(messages, one->message) != NULL : *messages == '\0'))
        return;
    g_autofree char *input = g_strescape(one->input, "\"");
    g_test_message("Read %s\nand %s with\n%s%s", input, reading->failed ? "failed" : "succeeded",
                   articles, messages);
    g_test_fail();
}

void check_cases(const ReadingCase *cases, guint n_cases)
{
    for (const ReadingCase *one = cases; one < cases + n_cases; one++) {
        g_autoptr(GBytes) bytes = bytes_of(one->input);
        check_bytes(bytes, one);
    }
}

static la_ssize_t append(struct archive *archive, void *data, const void *bytes, size_t length)
{
    g_byte_array_append(data, bytes, length);
    return (la_ssize_t)length;
}

GBytes *pack(const char *format, const char *filter, const Member *members)
{
    GByteArray *packed = g_byte_array_new();
    struct archive *archive = archive_write_new();
    g_assert_cmpint(archive_write_set_format_by_name(archive, format), ==, ARCHIVE_OK);
    if (filter)
        g_assert_cmpint(archive_write_add_filter_by_name(archive, filter), ==, ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, packed, NULL, append, NULL);
    for (const Member *member = members; member->name; member++) {
        gsize size;
        const void *contents = g_bytes_get_data(member->contents, &size);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, member->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)size);
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        archive_write_data(archive, contents, size);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_byte_array_free_to_bytes(packed);
}
