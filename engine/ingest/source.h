/* The bytes of a file, of standard input or of an archive's member, as a stream.
 *
 * libarchive undoes gzip, bzip2, xz, zstd and lz4, which it knows by content and not by name. A
 * byte-order mark is dropped, and text that it or the caller says is not UTF-8 is converted.
 * A byte that the encoding lacks becomes PSK_BAD_BYTE. Nothing here checks that the result is
 * UTF-8: a reader does, since it can name the record. Every error message starts with the source's
 * name. */
#pragma once

#include <glib.h>

typedef struct PskSource PskSource;

/* "-" is standard input. */
PskSource *psk_source_open(const char *path, GError **error);
PskSource *psk_source_open_bytes(const char *name, GBytes *bytes, GError **error);
void psk_source_free(PskSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSource, psk_source_free)

/* Bytes that were cut from `whole`, which must outlive the part. What they expand to counts towards
 * its limit. */
PskSource *psk_source_open_part(PskSource *whole, const char *name, GBytes *bytes, GError **error);

/* Standard input, not taken for an archive, whose lines can be read as soon as they come. */
PskSource *psk_source_open_stream(GError **error);

/* Whether a stream's writer has paused after the line that was read last. */
gboolean psk_source_would_wait(const PskSource *source);

/* For messages: "news.csv", "standard input", "dump.zip/may.csv". */
const char *psk_source_get_name(const PskSource *source);

/* Fails, naming the format, if what comes next is the start of a known binary file. Reading the
 * first line does this too. */
gboolean psk_source_check_text(PskSource *source, GError **error);

/* The next line without its LF or CRLF, which the caller may change and which holds until the next
 * call. NULL at the end, and NULL with `error` set on failure. `length` may be NULL. */
char *psk_source_read_line(PskSource *source, gsize *length, GError **error);

/* Of the line that was read last, from 1. */
guint64 psk_source_get_line_number(const PskSource *source);

/* Lends what comes next without using it up: at least `least` bytes unless the source ends first,
 * and then a NUL. NULL on failure. */
const char *psk_source_peek(PskSource *source, gsize least, gsize *length, GError **error);

/* Uses up bytes that a peek has shown. */
void psk_source_skip(PskSource *source, gsize length);

/* Lends all that is left, as a peek does, unless it is more than PSK_MOST_RECORD_BYTES. */
const char *psk_source_peek_all(PskSource *source, gsize *length, GError **error);

/* Call before reading. A byte-order mark overrules it. */
gboolean psk_source_set_encoding(PskSource *source, const char *encoding, GError **error);

/* How many bytes of the file itself, as it lies on disk, have been read. */
guint64 psk_source_get_position(const PskSource *source);

/* A zip or tar file, which has members in place of bytes. */
gboolean psk_source_is_archive(const PskSource *source);

/* The path of an archive's first entry, until a member is opened. "" if there is none. */
const char *psk_source_peek_member_path(const PskSource *source);

/* Opens an archive's next regular file; free it before asking for another. NULL at the end, and
 * NULL with `error` set on failure. */
PskSource *psk_source_open_member(PskSource *source, GError **error);

/* After a failure: whether the archive itself is unreadable, rather than one member. */
gboolean psk_source_has_failed(const PskSource *source);
