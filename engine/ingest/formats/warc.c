/* Web archives (ISO 28500), as Common Crawl, wget and Heritrix write them. Only one record is in
 * memory at a time. Each HTML page that was fetched with success is read as a saved page is, and is
 * dated by what it says: the time of the crawl is not that of publication.
 *
 * libarchive reads WARC too, but leaves out the pages whose address ends in a slash. Messages give
 * a record's number where those on other files give a line. */
#include "base/error.h"
#include "base/url.h"
#include "ingest/formats/formats.h"
#include "ingest/limits.h"
#include "ingest/pages/document.h"
#include "ingest/pages/http-message.h"
#include "ingest/pages/page.h"

enum { MOST_HEADER_BYTES = 64 * 1024 };

typedef struct {
    PskSource *source;
    PskSink *sink;
    PskPageReader *reader;
    guint64 number; /* of the record, from 1 */
    guint64 n_pages, n_texts;
    char *address;
} Archive;

G_GNUC_PRINTF(2, 3) static gboolean skip_page(Archive *archive, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *shown = psk_url_dup_without_secrets(archive->address, NULL);
    psk_sink_skip(archive->sink, archive->number, "%s: %s", shown, cause);
    return TRUE;
}

/* The user's choice outranks HTTP's, and that the page's own. Servers also name unknown ones. */
static gboolean set_encoding(Archive *archive, PskSource *page, const char *type, GError **error)
{
    const char *chosen = psk_sink_get_options(archive->sink)->encoding;
    const char *parameter = strcasestr(type, "charset=");
    parameter = parameter ? parameter + strlen("charset=") : "";
    parameter += strspn(parameter, "\"'");
    g_autofree char *charset = g_strndup(parameter, strcspn(parameter, "\"'; ,"));
    g_autofree char *nothing =
        *charset ? g_convert("", 0, "UTF-8", charset, NULL, NULL, NULL) : NULL;
    return !(chosen || nothing) || psk_source_set_encoding(page, chosen ? chosen : charset, error);
}

static char *dup_html(Archive *archive, GBytes *body, const char *type, GError **error)
{
    g_autoptr(PskSource) page = psk_source_open_part(archive->source, "the page", body, error);
    gsize length;
    if (!page || !set_encoding(archive, page, type, error) ||
        !psk_source_peek(page, PSK_MOST_DOWNLOAD_BYTES + 1, &length, error))
        return NULL;
    if (length <= PSK_MOST_DOWNLOAD_BYTES)
        return psk_source_dup_marked_document(page, error);
    psk_fail(error, PSK_ERROR_INPUT, "the page is larger than the limit of %d MB",
             PSK_MOST_DOWNLOAD_BYTES / PSK_MEGABYTE);
    return NULL;
}

static gboolean read_page(Archive *archive, GBytes *body, const char *type, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autofree char *html = dup_html(archive, body, type, &problem);
    if (!html)
        return skip_page(archive, "%s", problem->message);
    g_auto(PskRecord) record = {.line = archive->number};
    PskPageKind kind = psk_page_reader_read(archive->reader, html,
                                            *archive->address ? archive->address : NULL, &record);
    if (kind == PSK_PAGE_UNDATED)
        return skip_page(archive, "the page gives no date of publication");
    /* The other dates of the file are other sites', and settle nothing. */
    if (kind == PSK_PAGE_AMBIGUOUS_DATE && !psk_sink_get_options(archive->sink)->date_order)
        return skip_page(archive, "day and month cannot be told apart in \"%s\"",
                         record.values[PSK_FIELD_DATE]);
    if (kind != PSK_PAGE_NO_ARTICLE)
        return psk_sink_add(archive->sink, &record, error);
    psk_sink_pass_over(archive->sink);
    return TRUE;
}

/* The headers that come next, within `most` bytes, or "". They are not used up. */
static char *dup_headers(PskSource *source, guint64 most, gsize *size, GError **error)
{
    gsize length;
    const char *text = psk_source_peek(source, MIN(most, MOST_HEADER_BYTES), &length, error);
    *size = text ? psk_headers_measure(text, MIN(length, MIN(most, MOST_HEADER_BYTES))) : 0;
    return text ? g_utf8_make_valid(text, (gssize)*size) : NULL;
}

static gboolean is_success(const char *http)
{
    const char *status = strchr(http, ' ');
    return g_str_has_prefix(http, "HTTP/") && status && g_str_has_prefix(status + 1, "200");
}

/* Peeks at a record's block of `size` bytes, which is a response or, with a type, a page itself. */
static gboolean read_block(Archive *archive, guint64 size, const char *own_type, GError **error)
{
    gsize n_header = 0, length;
    g_autofree char *http =
        own_type ? g_strdup("") : dup_headers(archive->source, size, &n_header, error);
    if (!http)
        return FALSE;
    g_autofree char *type =
        own_type ? g_strdup(own_type) : psk_headers_dup_value(http, "Content-Type");
    if (!(own_type || is_success(http)) || !(strcasestr(type, "html") || (!*type && !own_type)))
        return TRUE;
    archive->n_pages++;
    if (size - n_header > PSK_MOST_DOWNLOAD_BYTES)
        return skip_page(archive, "the page is larger than the limit of %d MB",
                         PSK_MOST_DOWNLOAD_BYTES / PSK_MEGABYTE);
    const char *block = psk_source_peek(archive->source, size, &length, error);
    if (!block || length < size)
        return block != NULL;
    g_autoptr(GBytes) body =
        psk_http_body_decode(http, block + n_header, size - n_header, PSK_MOST_DOWNLOAD_BYTES);
    return read_page(archive, body, type, error);
}

static gboolean skip_block(Archive *archive, guint64 size, GError **error)
{
    for (gsize length; size > 0; size -= MIN(length, size)) {
        if (!psk_source_peek(archive->source, 1, &length, error))
            return FALSE;
        if (length == 0)
            return psk_fail(error, PSK_ERROR_INPUT, "%s: cut off in record %" G_GUINT64_FORMAT,
                            psk_source_get_name(archive->source), archive->number);
        psk_source_skip(archive->source, MIN(length, size));
    }
    return TRUE;
}

/* A block has shrunk if its line endings were converted, and its stated length then takes in the
 * start of the next record. */
static gboolean correct_size(PskSource *source, guint64 *size, GError **error)
{
    static const char start[] = "\nWARC/1.";
    gsize length, most = *size + 2 * sizeof start;
    if (*size > PSK_MOST_DOWNLOAD_BYTES)
        return TRUE;
    const char *block = psk_source_peek(source, most, &length, error);
    if (!block)
        return FALSE;
    const char *after = block + MIN(*size, length);
    after += strspn(after, "\r\n");
    if (length >= *size && (after == block + length || g_str_has_prefix(after, start + 1)))
        return TRUE;
    const char *next = memmem(block, MIN(length, most), start, strlen(start));
    if (next)
        *size = MIN(*size, (gsize)(next - block));
    return TRUE;
}

static gboolean read_record(Archive *archive, GError **error)
{
    gsize n_header;
    g_autofree char *headers = dup_headers(archive->source, G_MAXUINT64, &n_header, error);
    if (!headers)
        return FALSE;
    g_autofree char *size_text = psk_headers_dup_value(headers, "Content-Length");
    g_autofree char *kind = psk_headers_dup_value(headers, "WARC-Type");
    g_autofree char *type = psk_headers_dup_value(headers, "Content-Type");
    g_autofree char *address = psk_headers_dup_value(headers, "WARC-Target-URI");
    guint64 size;
    if (!g_ascii_string_to_unsigned(size_text, 10, 0, G_MAXINT64, &size, NULL)) {
        psk_sink_skip(archive->sink, archive->number, "the record has no Content-Length");
        /* Without a blank line within reach, no record starts nearby either. */
        gsize length;
        if (!psk_source_peek(archive->source, 1, &length, error))
            return FALSE;
        psk_source_skip(archive->source, n_header ? n_header : MIN(length, MOST_HEADER_BYTES / 2));
        return TRUE;
    }
    psk_source_skip(archive->source, n_header);
    if (!correct_size(archive->source, &size, error))
        return FALSE;
    /* WARC 1.0's grammar put the address in brackets, and wget follows it. */
    archive->address = g_strstrip(g_strdelimit(address, "<>", ' '));
    archive->n_texts += g_str_equal(kind, "conversion");
    gboolean is_page = g_str_equal(kind, "resource") && g_str_has_prefix(address, "http");
    return (!(is_page || g_str_equal(kind, "response")) ||
            read_block(archive, size, is_page ? type : NULL, error)) &&
           skip_block(archive, size, error);
}

/* Passes the blank lines after a record, and whatever a wrong length has left. */
static gboolean find_record(Archive *archive, gboolean *is_found, GError **error)
{
    static const char start[] = "WARC/";
    for (;;) {
        gsize length;
        const char *text = psk_source_peek(archive->source, MOST_HEADER_BYTES, &length, error);
        if (!text || length <= strlen(start))
            return text != NULL;
        const char *found = memmem(text, length - 1, start, strlen(start));
        *is_found = found && g_ascii_isdigit(found[strlen(start)]);
        psk_source_skip(archive->source,
                        found ? (gsize)(found - text) + !*is_found : length - strlen(start));
        if (*is_found)
            return TRUE;
    }
}

gboolean psk_read_warc(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(PskPageReader) reader = psk_page_reader_new(error);
    Archive archive = {source, sink, reader};
    psk_sink_set_format(sink, "WARC");
    for (gboolean is_found = reader != NULL; is_found;) {
        is_found = FALSE;
        archive.number++;
        if (!psk_task_check(psk_sink_get_task(sink), error) ||
            !find_record(&archive, &is_found, error) || (is_found && !read_record(&archive, error)))
            return FALSE;
    }
    return reader &&
           (archive.n_pages > 0 ||
            psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s", psk_source_get_name(source),
                     archive.n_texts > 0 ? "a WET file, whose texts have no dates; import "
                                           "the WARC file that it was made from"
                                         : "a WARC file without web pages"));
}
