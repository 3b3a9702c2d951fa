#include "escape.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    int descriptor;
    GString *pending; /* between writes, the start of a character that the next one completes */
    GString *escaped;
} Stream;

static gboolean is_control(gunichar c)
{
    return (g_unichar_iscntrl(c) && c != '\n' && c != '\t') || c == 0x061c || c == 0x200e ||
           c == 0x200f || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

static void escape_pending(Stream *stream)
{
    const char *next = stream->pending->str, *end = next + stream->pending->len;
    g_string_truncate(stream->escaped, 0);
    while (next < end) {
        const char *plain = next;
        while (g_ascii_isprint(*next) || *next == '\t' || *next == '\n')
            next++;
        g_string_append_len(stream->escaped, plain, next - plain);
        gunichar c = *next ? g_utf8_get_char_validated(next, end - next) : 0;
        if (next == end || (c == (gunichar)-2 && g_utf8_next_char(next) > end))
            break;
        gboolean is_valid = g_unichar_validate(c);
        const char *after = is_valid ? g_utf8_next_char(next) : next + 1;
        if (!is_valid)
            g_string_append_printf(stream->escaped, "\\x%02x", (guchar)*next);
        else if (is_control(c))
            g_string_append_printf(stream->escaped, "\\u%04x", c);
        else
            g_string_append_len(stream->escaped, next, after - next);
        next = after;
    }
    g_string_erase(stream->pending, 0, next - stream->pending->str);
}

static ssize_t write_escaped(void *data, const char *bytes, size_t size)
{
    Stream *stream = data;
    g_string_append_len(stream->pending, bytes, (gssize)size);
    escape_pending(stream);
    for (gsize done = 0; done < stream->escaped->len;) {
        gssize n =
            write(stream->descriptor, stream->escaped->str + done, stream->escaped->len - done);
        if (n < 0)
            return 0;
        done += n;
    }
    return (ssize_t)size;
}

static FILE *open_escaping(Stream *stream, int descriptor, int buffering)
{
    *stream = (Stream){descriptor, g_string_new(NULL), g_string_new(NULL)};
    FILE *file = fopencookie(stream, "w", (cookie_io_functions_t){.write = write_escaped});
    setvbuf(file, NULL, buffering, 0);
    return file;
}

/* The GNU C library lets a program assign to these two. */
void cli_escape_streams(void)
{
    static Stream output, messages;
    stdout = open_escaping(&output, STDOUT_FILENO, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF);
    stderr = open_escaping(&messages, STDERR_FILENO, _IONBF);
}
