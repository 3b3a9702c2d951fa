#include "ingest/recognition.h"

#include "base/error.h"
#include "ingest/binary-formats.h"
#include "ingest/databases/export-files.h"
#include "ingest/databases/factiva.h"
#include "ingest/databases/gdelt.h"
#include "ingest/formats/file-end.h"
#include "ingest/formats/formats.h"
#include "ingest/office/office.h"

enum { HEAD_BYTES = 32 * 1024, BYTES_WITHOUT_NUL = 16 };

static gboolean matches(const char *pattern, const char *head)
{
    return g_regex_match_simple(pattern, head, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static PskFormatFunc choose_reader(const char *head)
{
    if (matches("^\\s*(\\[\\s*)*(\\{|\\]|\\x1e)|^\\s*window\\.YTD\\.", head))
        return psk_read_json;
    /* The root, after any declarations and comments. */
    if (matches("(?s)^(?>\\s+|<\\?.*?>|<!--.*?-->|<!doctype[^>[]*(\\[.*?\\]\\s*)?>)*+"
                "<(\\w+:)?(rss|feed|rdf)[\\s>]",
                head))
        return psk_read_feed;
    if (matches("^\\s*<", head) && matches("<ppsarticle", head))
        return psk_read_factiva_xml;
    if (matches("^\\s*<", head) && matches("<(!doctype html|html|head|body|meta)[\\s>]", head))
        return psk_read_page;
    /* A comment or a word comes first, and some word has ten columns, the seventh its head. */
    if (matches("^\\s*[#1]", head) &&
        matches("(?m)^\\d+(\\t[^\\t\\n]+){5}\\t(\\d+|_)(\\t[^\\t\\n]+){3}$", head))
        return psk_read_trees;
    /* JSON whose first line is broken or a remark, or an array that starts with a stray element. */
    if (matches("^(.*\\n[\\s[]*|\\s*\\[.*)\\{\\s*\"[^\"\\n]*\"\\s*:", head))
        return psk_read_json;
    if (psk_text_is_gdelt(head))
        return psk_read_gdelt;
    return psk_text_is_export(head) ? psk_read_text_export : psk_read_table;
}

static gboolean refuse(const char *name, const PskBinaryFormat *format, const PskSink *sink,
                       GError **error)
{
    if (format->encoding && psk_sink_has_options(sink))
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "%s: UTF-16 without a byte-order mark; give --encoding %s", name,
                        format->encoding);
    if (!format->advice)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s, not %s", name, format->name,
                        format->encoding ? "UTF-8" : "news");
    /* A command holds the file's name only if neither a shell nor SQL would act on any of it. */
    gboolean is_plain =
        matches("^[\\w ./+,@\\x80-\\xff-]+\\z", name) && g_file_test(name, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GString) advice = g_string_new(format->advice);
    g_string_replace(advice, "FILE", is_plain ? name : "FILE", 1);
    return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s, which is not read; %s", name, format->name,
                    advice->str);
}

static gboolean read_text(PskSource *source, gboolean feeds_only, PskSink *sink, GError **error)
{
    const char *name = psk_source_get_name(source);
    const char *encoding = psk_sink_get_options(sink)->encoding;
    if (encoding && !psk_source_set_encoding(source, encoding, error))
        return FALSE;
    gsize length;
    const char *start = psk_source_peek(source, HEAD_BYTES, &length, error);
    if (!start)
        return FALSE;
    if (strspn(start, " \t\r\n") == length)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: it is empty", name);
    if (memchr(start, '\0', MIN(length, BYTES_WITHOUT_NUL)))
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: unknown format: a binary file", name);
    g_autofree char *head = g_strndup(start, MIN(length, HEAD_BYTES));
    PskFormatFunc read = choose_reader(head);
    if (feeds_only && read == psk_read_json)
        return psk_read_json_feed(source, sink, error);
    if (feeds_only && read != psk_read_feed)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s", name,
                        read == psk_read_page ? "a web page, not a feed" : "not a feed");
    if (read == psk_read_page && psk_html_is_export(source))
        read = psk_read_html_export;
    return read(source, sink, error);
}

/* WARC and RTF say within themselves how their texts are encoded, so they are read as bytes. */
static gboolean read_bytes(PskSource *source, gboolean feeds_only, PskSink *sink, GError **error)
{
    const char *name = psk_source_get_name(source);
    gsize length;
    const char *start = psk_source_peek(source, HEAD_BYTES, &length, error);
    if (!start)
        return FALSE;
    const PskBinaryFormat *format = psk_binary_format_find(start, length);
    if (format && feeds_only && !format->encoding)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s, not a feed", name, format->name);
    if (format && !(format->encoding && psk_sink_get_options(sink)->encoding))
        return refuse(name, format, sink, error);
    const char *first = start + strspn(start, " \t\r\n");
    if (!feeds_only && g_str_has_prefix(first, "WARC/") && g_ascii_isdigit(first[strlen("WARC/")]))
        return psk_read_warc(source, sink, error);
    if (!feeds_only && g_str_has_prefix(first, "{\\rtf"))
        return psk_read_rtf_export(source, sink, error);
    return read_text(source, feeds_only, sink, error);
}

static gboolean read_office_file(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(PskPackage) package = psk_package_load(source, error);
    if (!package)
        return FALSE;
    if (psk_package_has(package, "xl/workbook.xml"))
        return psk_read_xlsx(package, sink, error);
    if (psk_package_has(package, "content.xml"))
        return psk_read_ods(package, sink, error);
    if (!psk_package_has(package, "word/document.xml"))
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s", psk_source_get_name(source),
                        psk_package_has(package, "xl/_rels/workbook.bin.rels")
                            ? "a binary Excel workbook, which is not read; save it as .xlsx"
                            : "an office file that is no workbook and no Word document");
    psk_sink_begin_file(sink, psk_source_get_name(source));
    return psk_end_file(sink, psk_read_docx_export(package, sink, error), error);
}

gboolean psk_source_is_office_file(const PskSource *source)
{
    return psk_source_is_archive(source) && psk_is_office_part(psk_source_peek_member_path(source));
}

gboolean psk_read_file(PskSource *source, PskSink *sink, GError **error)
{
    if (psk_source_is_office_file(source))
        return read_office_file(source, sink, error);
    psk_sink_begin_file(sink, psk_source_get_name(source));
    return psk_end_file(sink, read_bytes(source, FALSE, sink, error), error);
}

gboolean psk_read_feed_file(PskSource *source, PskSink *sink, GError **error)
{
    psk_sink_begin_file(sink, psk_source_get_name(source));
    return psk_end_file(sink, read_bytes(source, TRUE, sink, error), error);
}
