/* A source's buffer: peeking, lines, and conversion to UTF-8. */
#include "base/error.h"
#include "ingest/binary-formats.h"
#include "ingest/limits.h"
#include "ingest/records/record.h"
#include "ingest/source-private.h"
#include "ingest/source.h"

#include <errno.h>

/* Moves whole characters from `unconverted` to `buffer`. What the encoding lacks becomes a mark, so
 * that it costs only the record that it lies in. */
static void convert(PskSource *source)
{
    char *in = source->unconverted->str;
    gsize in_left = source->unconverted->len;
    gsize unit = g_ascii_strncasecmp(source->encoding, "UTF-16", strlen("UTF-16")) == 0 ? 2 : 1;
    while (in_left > 0) {
        char *out = source->block;
        gsize out_left = BLOCK_BYTES;
        gsize status = g_iconv(source->converter, &in, &in_left, &out, &out_left);
        int problem = status == (gsize)-1 ? errno : 0;
        g_string_append_len(source->buffer, source->block, out - source->block);
        if (problem == EINVAL && !source->drained)
            break;
        if (problem != 0 && problem != E2BIG) {
            g_string_append(source->buffer, PSK_BAD_BYTE);
            in += MIN(unit, in_left);
            in_left -= MIN(unit, in_left);
        }
    }
    g_string_erase(source->unconverted, 0, in - source->unconverted->str);
}

static gboolean fill(PskSource *source)
{
    g_string_erase(source->buffer, 0, source->start);
    source->start = 0;
    gssize length = psk_source_read_block(source);
    if (length < 0)
        return FALSE;
    g_string_append_len(source->encoding ? source->unconverted : source->buffer, source->block,
                        length);
    if (source->encoding)
        convert(source);
    return TRUE;
}

const char *psk_source_peek(PskSource *source, gsize least, gsize *length, GError **error)
{
    if (source->is_archive) {
        psk_fail(error, PSK_ERROR_INPUT, "%s: %s", source->name,
                 psk_is_office_part(psk_source_peek_member_path(source))
                     ? "a workbook or another office document; save it as plain text"
                     : "an archive; unpack it first");
        return NULL;
    }
    while (source->buffer->len - source->start < least && (!source->drained || source->failure)) {
        if (!fill(source)) {
            psk_source_pass_on_failure(source, error);
            return NULL;
        }
    }
    *length = source->buffer->len - source->start;
    return source->buffer->str + source->start;
}

void psk_source_skip(PskSource *source, gsize length)
{
    source->start += length;
}

const char *psk_source_peek_all(PskSource *source, gsize *length, GError **error)
{
    const char *text = psk_source_peek(source, PSK_MOST_RECORD_BYTES + 1, length, error);
    if (!text || *length <= PSK_MOST_RECORD_BYTES)
        return text;
    psk_fail(error, PSK_ERROR_INPUT, "%s: larger than the limit of %d MB", source->name,
             PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
    return NULL;
}

gboolean psk_source_check_text(PskSource *source, GError **error)
{
    gsize length;
    const char *start = psk_source_peek(source, 1, &length, error);
    const PskBinaryFormat *format = start ? psk_binary_format_find(start, length) : NULL;
    if (format)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: %s, not %s", source->name, format->name,
                        format->encoding ? "UTF-8" : "text");
    return start != NULL;
}

char *psk_source_read_line(PskSource *source, gsize *length, GError **error)
{
    if (source->line_number == 0 && !psk_source_check_text(source, error))
        return NULL;
    gsize searched = 0, available;
    const char *newline = NULL;
    while (!newline) {
        const char *text = psk_source_peek(source, searched + 1, &available, error);
        if (!text || available == 0)
            return NULL;
        if (available == searched)
            break;
        newline = memchr(text + searched, '\n', available - searched);
        searched = newline ? (gsize)(newline - text) : available;
        if (searched > PSK_MOST_RECORD_BYTES) {
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s:%" G_GUINT64_FORMAT ": the line is longer than the limit of %d MB",
                     source->name, source->line_number + 1, PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
            return NULL;
        }
    }
    char *line = source->buffer->str + source->start;
    source->start += searched + (newline != NULL);
    source->line_number++;
    if (searched > 0 && line[searched - 1] == '\r')
        searched--;
    line[searched] = '\0';
    if (length)
        *length = searched;
    return line;
}

gboolean psk_source_set_encoding(PskSource *source, const char *encoding, GError **error)
{
    if (source->has_encoding)
        return TRUE;
    source->has_encoding = TRUE;
    if (g_ascii_strcasecmp(encoding, "UTF-8") == 0)
        return TRUE;
    source->converter = g_iconv_open("UTF-8", encoding);
    if (source->converter == (GIConv)-1)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: \"%s\" is not a known encoding", source->name,
                        encoding);
    source->encoding = g_strdup(encoding);
    source->unconverted = g_steal_pointer(&source->buffer);
    source->buffer = g_string_new(NULL);
    g_string_erase(source->unconverted, 0, source->start);
    source->start = 0;
    convert(source);
    return TRUE;
}
