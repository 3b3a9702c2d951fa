/* Workbooks and Word documents. A fuzzer seldom gets past a zip file's checksums, so the input is
 * the parts themselves: each a path, a line break and XML, with a form feed between them. */
#include "fuzz.h"
#include "ingest/input.h"

#include <archive.h>
#include <archive_entry.h>

static gboolean check_article(PskArticle *taken, gpointer data, GError **error)
{
    g_autoptr(PskArticle) article = taken;
    g_assert_true(g_utf8_validate(article->title, -1, NULL));
    g_assert_true(g_utf8_validate(article->text, -1, NULL));
    g_assert_true(*article->title || *article->text);
    return TRUE;
}

static la_ssize_t append(struct archive *archive, void *data, const void *bytes, size_t length)
{
    g_byte_array_append(data, bytes, length);
    return (la_ssize_t)length;
}

static GBytes *pack_parts(char *parts)
{
    GByteArray *packed = g_byte_array_new();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_zip_set_compression_store(archive);
    archive_write_open(archive, packed, NULL, append, NULL);
    for (char *xml; (xml = strsep(&parts, "\f"));) {
        const char *path = strsep(&xml, "\n");
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, path);
        archive_entry_set_filetype(entry, AE_IFREG);
        if (xml && *path && archive_write_header(archive, entry) == ARCHIVE_OK)
            archive_write_data(archive, xml, strlen(xml));
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_byte_array_free_to_bytes(packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static PskSink *sink;
    if (!sink)
        sink = psk_sink_new(NULL, NULL, check_article, NULL, NULL);
    g_autofree char *parts = g_strndup(size ? (const char *)data : "", size);
    g_autoptr(GBytes) bytes = pack_parts(parts);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskSource) source = psk_source_open_bytes("in", bytes, &error);
    gboolean was_read = source && psk_input_read_source(source, sink, &error);
    g_assert_true(was_read == (error == NULL));
    return 0;
}
