/* Web archives. */
#include "../support/support.h"
#include "ingest/limits.h"
#include "reading.h"

#define DATE "<meta property='article:published_time' content='2020-05-15T10:00:00Z'>"
#define PAGE(title) "<html>" DATE "<h1>" title "</h1>"
#define PROSE "<p>The mill will shut before the end of the year."
#define HTML "HTTP/1.1 200 OK\r\nContent-Type: text/html"
#define OK(headers, body) HTML headers "\r\n\r\n" body
#define READ(title) "2020-05-15T10:00:00Z|docks.test|" title "|\n"

/* PAGE("Mill"), as zlib and Brotli pack it. */
#define DEFLATED                                                                                   \
    "\x78\x9c\xb3\xc9\x28\xc9\xcd\xb1\xb3\xc9\x4d\x2d\x49\x54\x28\x28\xca\x2f\x48\x2d\x2a\xa9\xb4" \
    "\x55\x4f\x2c\x2a\xc9\x4c\xce\x49\xb5\x2a\x28\x4d\xca\xc9\x2c\xce\x48\x4d\x89\x2f\xc9\xcc\x4d" \
    "\x55\x57\x48\xce\xcf\x2b\x49\xcd\x2b\xb1\x55\x37\x32\x30\x32\xd0\x35\x30\xd5\x35\x34\x0d\x31" \
    "\x34\xb0\x32\x00\xa1\x28\x75\x3b\x9b\x0c\x43\x3b\xdf\xcc\x9c\x1c\x1b\x7d\x20\x03\x00\xa4\xc0" \
    "\x1d\x22"
#define BROTLI                                                                                     \
    "\x1b\x59\x00\x08\x8c\x94\x6e\xae\x94\x0a\x6a\x72\x86\x4f\xbf\x5d\x6d\x49\x10\x58\x16\x95\x6c" \
    "\x69\x5f\x4e\x39\x70\x4a\xda\x2a\x4f\x23\xbc\xdb\x3d\xc6\x8e\xb3\x18\xae\xbe\x6d\xc1\x8e\xe6" \
    "\xaa\xa9\x92\x94\xf6\x30\xc2\x7a\x41\xfb\x25\x89\x29\x47\x5d\xd0\xa0\xaf\x09\x77\x3b\x71\x02"

#define BLOCK(text) text, sizeof(text) - 1

static void append_record(GString *archive, const char *kind, const char *block, gsize length)
{
    g_string_append_printf(archive,
                           "WARC/1.0\r\nWARC-Type: %s\r\nWARC-Date: 2020-05-16T01:00:00Z\r\n"
                           "WARC-Target-URI: <https://docks.test/a/?token=secret>\r\n"
                           "Content-Type: application/http\r\ncontent-length: %zu\r\n\r\n",
                           kind, length);
    g_string_append(g_string_append_len(archive, block, (gssize)length), "\r\n\r\n");
}

static void check_archive(const GString *archive, const ReadingCase *expected)
{
    g_autoptr(GBytes) bytes = g_bytes_new(archive->str, archive->len);
    check_bytes(bytes, expected);
}

static void test_responses(void)
{
    static const struct {
        const char *block;
        gsize length;
        ReadingCase expected;
    } cases[] = {
        {BLOCK(OK("", PAGE("Mill"))), {"plain", READ("Mill")}},
        {BLOCK("HTTP/2 200\ncontent-type: TEXT/HTML\n\n" PAGE("Mill")), {"LF", READ("Mill")}},
        {BLOCK(OK("; charset=\"windows-1251\"", "<meta charset=utf-8>" PAGE("\xcc\xe8\xf0"))),
         {"HTTP's charset", READ("Мир")}},
        {BLOCK(OK("; charset=none", "<meta charset=latin1>" PAGE("Caf\xe9"))),
         {"the page's charset", READ("Café")}},
        {BLOCK(OK("", PAGE("Caf\xe9"))),
         {"--encoding", READ("Café"), .options.encoding = "latin1"}},
        {BLOCK(OK("", PAGE("Mill") "<script>\xe9</script><p>\xe2\x80")), {"cut", READ("Mill")}},
        {BLOCK(OK("\r\nTransfer-Encoding: chunked",
                  "A;x=1\r\n<h1>Mi</h1\r\n1\r\n>\r\n47\r\n" DATE "\r\n0\r\n\r\n")),
         {"chunks", READ("Mi")}},
        {BLOCK(OK("\r\nTransfer-Encoding: chunked\r\nContent-Encoding: br", PAGE("Mill"))),
         {"stored decoded", READ("Mill")}},
        {BLOCK(OK("\r\nContent-Encoding: deflate", DEFLATED)), {"deflate", READ("Mill")}},
        {BLOCK(OK("\r\nContent-Encoding: br", BROTLI)), {"Brotli", READ("Mill")}},
        {BLOCK(OK("", "<link rel=canonical href=https://wire.test/b>" PAGE("Mill"))),
         {"taken from another outlet", READ("Mill")}},
        {BLOCK(OK("", "<h1>Mill</h1>" PROSE)),
         {"undated", "", "in:3: skipped: https://docks.test/a/: the page gives no date", TRUE}},
        {BLOCK(OK("", "<h1>Mill</h1><p class=date>05/06/2020" PROSE)),
         {"ambiguous", "", "day and month cannot be told apart", TRUE}},
        {BLOCK(OK("", PAGE("About us"))), {"no article", "", "1 item that is no article"}},
        {BLOCK("HTTP/1.1 404 Gone\r\nContent-Type: text/html\r\n\r\n" PAGE("Mill")),
         {"404", "", "a WARC file without web pages", TRUE}},
        {BLOCK("HTTP/1.1 200 OK\r\nContent-Type: image/png\r\n\r\n" PAGE("Mill")),
         {"image", "", "a WARC file without web pages", TRUE}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) archive = g_string_new(NULL);
        append_record(archive, "warcinfo", BLOCK("software: WARC/1.0\r\n\r\n"));
        append_record(archive, "request", BLOCK("GET /a/ HTTP/1.1\r\n\r\n"));
        append_record(archive, "response", cases[i].block, cases[i].length);
        append_record(archive, "metadata", BLOCK(OK("", PAGE("Not a response"))));
        check_archive(archive, &cases[i].expected);
    }
}

static void append_gzipped(GString *out, const char *text, gsize length)
{
    g_autoptr(GBytes) plain = g_bytes_new_static(text, length);
    g_autoptr(GBytes) packed = pack("raw", "gzip", MEMBERS({"a", plain}));
    g_string_append_len(out, g_bytes_get_data(packed, NULL), (gssize)g_bytes_get_size(packed));
}

static void test_gzip(void)
{
    g_autoptr(GString) block = g_string_new(OK("\r\nContent-Encoding: gzip", ""));
    append_gzipped(block, BLOCK(PAGE("Mill")));
    g_autoptr(GString) record = g_string_new(NULL);
    append_record(record, "response", block->str, block->len);
    g_autoptr(GString) archive = g_string_new(NULL);
    for (guint i = 0; i < 2; i++)
        append_gzipped(archive, record->str, record->len);
    check_archive(archive, &(ReadingCase){"a member for each record", READ("Mill") READ("Mill")});
}

static void test_damage(void)
{
    g_autoptr(GString) archive = g_string_new("WARC/1.0\r\nContent-Length: x\r\n\r\nstray");
    append_record(archive, "response", BLOCK(OK("", PAGE("Mill"))));
    check_archive(archive, &(ReadingCase){"no length", READ("Mill"), "in:1: skipped: the record"});
    append_record(archive, "response", BLOCK(OK("", PAGE("Ferry"))));
    g_string_truncate(archive, archive->len - 10);
    check_archive(archive, &(ReadingCase){"cut", READ("Mill"), "in: cut off in record 3", TRUE});
    g_string_truncate(archive, 0);
    for (guint i = 0; i < 2; i++)
        append_record(archive, "response", BLOCK(OK("\r\nA: b\r\nC: d\r\nE: f", PAGE("Mill"))));
    append_record(archive, "metadata", BLOCK(""));
    g_string_replace(archive, "\r", "", 0);
    check_archive(archive, &(ReadingCase){"line endings converted", READ("Mill") READ("Mill")});
    g_string_truncate(archive, 0);
    append_record(archive, "conversion", BLOCK("Mill shuts"));
    check_archive(archive, &(ReadingCase){"WET", "", "in: a WET file", TRUE});
}

static void test_limits(void)
{
    g_autofree char *spaces = g_strnfill(PSK_MOST_DOWNLOAD_BYTES + 1, ' ');
    g_autoptr(GString) plain = g_string_append(g_string_new(OK("", "")), spaces);
    g_autoptr(GString) packed = g_string_new(OK("", ""));
    append_gzipped(packed, spaces, strlen(spaces));
    const GString *blocks[] = {plain, packed};
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autoptr(GString) archive = g_string_new(NULL);
        append_record(archive, "response", blocks[i]->str, blocks[i]->len);
        append_record(archive, "response", BLOCK(OK("", PAGE("Mill"))));
        check_archive(archive, &(ReadingCase){"large", READ("Mill"), "than the limit of 16 MB"});
    }
    /* What the pages expand to counts towards the limit of the file. */
    g_autoptr(GString) archive = g_string_new(NULL);
    for (guint i = 0; i < 20; i++)
        append_record(archive, "response", packed->str, packed->len);
    check_archive(archive, &(ReadingCase){"bomb", "", "in: expands more than 200 times", TRUE});
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/warc/responses", test_responses);
    g_test_add_func("/warc/gzip", test_gzip);
    g_test_add_func("/warc/damage", test_damage);
    g_test_add_func("/warc/limits", test_limits);
    return g_test_run();
}
