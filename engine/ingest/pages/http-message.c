#include "ingest/pages/http-message.h"

#include <brotli/decode.h>
#include <gio/gio.h>

enum { BLOCK_BYTES = 16 * 1024, MOST_SIZE_DIGITS = 12 };

gsize psk_headers_measure(const char *text, gsize length)
{
    const char *end = text + length;
    for (const char *c = text; (c = memchr(c, '\n', end - c)) && ++c < end;) {
        const char *last = c + (*c == '\r');
        if (last < end && *last == '\n')
            return last + 1 - text;
    }
    return 0;
}

char *psk_headers_dup_value(const char *headers, const char *name)
{
    gsize length = strlen(name);
    for (const char *line = headers; (line = strchr(line, '\n'));) {
        if (g_ascii_strncasecmp(++line, name, length) == 0 && line[length] == ':')
            return g_strstrip(g_strndup(line + length + 1, strcspn(line + length + 1, "\r\n")));
    }
    return g_strdup("");
}

/* NULL unless the body starts with a chunk. One that was cut off gives what it has. */
static GBytes *join_chunks(const char *body, gsize length)
{
    g_autoptr(GByteArray) joined = g_byte_array_new();
    for (const char *c = body, *end = body + length; c < end;) {
        const char *digit = c, *data = memchr(c, '\n', end - c);
        guint64 size = 0;
        for (; digit < end && digit < c + MOST_SIZE_DIGITS && g_ascii_isxdigit(*digit); digit++)
            size = size * 16 + g_ascii_xdigit_value(*digit);
        if (!data || digit == c || !strchr("\r\n; ", *digit) || size == 0)
            break;
        data++;
        size = MIN(size, (gsize)(end - data));
        g_byte_array_append(joined, (const guint8 *)data, size);
        c = data + size;
        c += c < end && *c == '\r';
        c += c < end && *c == '\n';
    }
    return joined->len > 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&joined)) : NULL;
}

static GBytes *inflate(GBytes *body, GZlibCompressorFormat format, gsize most)
{
    g_autoptr(GInputStream) memory = g_memory_input_stream_new_from_bytes(body);
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) in = g_converter_input_stream_new(memory, G_CONVERTER(decompressor));
    g_autoptr(GByteArray) plain = g_byte_array_new();
    guint8 block[BLOCK_BYTES];
    for (gssize n;
         plain->len <= most && (n = g_input_stream_read(in, block, sizeof block, NULL, NULL)) > 0;)
        g_byte_array_append(plain, block, n);
    return plain->len > 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&plain)) : NULL;
}

static GBytes *undo_brotli(GBytes *body, gsize most)
{
    BrotliDecoderState *decoder = BrotliDecoderCreateInstance(NULL, NULL, NULL);
    g_autoptr(GByteArray) plain = g_byte_array_new();
    size_t in_left;
    const uint8_t *in = g_bytes_get_data(body, &in_left);
    BrotliDecoderResult result = BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT;
    while (decoder && result == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT && plain->len <= most) {
        uint8_t block[BLOCK_BYTES], *out = block;
        size_t out_left = sizeof block;
        result = BrotliDecoderDecompressStream(decoder, &in_left, &in, &out_left, &out, NULL);
        g_byte_array_append(plain, block, out - block);
    }
    BrotliDecoderDestroyInstance(decoder);
    return plain->len > 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&plain)) : NULL;
}

static gboolean starts_as_html(GBytes *body)
{
    gsize length;
    const char *start = g_bytes_get_data(body, &length);
    return length > 0 &&
           g_regex_match_simple("^(\\xef\\xbb\\xbf)?\\s*<[!?a-zA-Z][ -~]{3}",
                                memcpy((char[256]){0}, start, MIN(length, 255)), G_REGEX_RAW, 0);
}

GBytes *psk_http_body_decode(const char *headers, const char *body, gsize length, gsize most)
{
    g_autofree char *transfer = psk_headers_dup_value(headers, "Transfer-Encoding");
    g_autofree char *coding = psk_headers_dup_value(headers, "Content-Encoding");
    g_autoptr(GBytes) whole = strcasestr(transfer, "chunked") ? join_chunks(body, length) : NULL;
    whole = whole ? whole : g_bytes_new(body, length);
    GBytes *plain = NULL;
    if (g_ascii_strcasecmp(coding, "br") == 0 && !starts_as_html(whole)) {
        plain = undo_brotli(whole, most);
    } else if (g_ascii_strcasecmp(coding, "deflate") == 0 && !starts_as_html(whole)) {
        /* Some servers leave out zlib's header. */
        plain = inflate(whole, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, most);
        plain = plain ? plain : inflate(whole, G_ZLIB_COMPRESSOR_FORMAT_RAW, most);
    }
    return plain ? plain : g_steal_pointer(&whole);
}
