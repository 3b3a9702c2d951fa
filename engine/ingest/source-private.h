/* What source.c, which gets blocks from libarchive, shares with source-text.c, which buffers and
 * decodes them. */
#pragma once

#include <glib.h>

enum { BLOCK_BYTES = 64 * 1024 };

typedef struct PskSource PskSource;

struct PskSource {
    char *name;
    int descriptor;    /* of a file that we opened, or -1 */
    GBytes *bytes;     /* of a source in memory */
    PskSource *parent; /* of a member */
    PskSource *root;
    guint depth;
    guint64 expanded; /* in the root: all that it and its members have given */

    struct archive *archive;
    struct archive_entry *entry; /* an archive's member that is yet to be opened */
    gboolean is_archive;
    gboolean drained; /* libarchive has no more of this entry */
    GError *failure;  /* once set, every further read fails with it */
    gboolean is_stream;
    const void *pending; /* of a stream: the rest of what libarchive gave last */
    size_t n_pending;

    GString *buffer;
    gsize start; /* what lies before it is used up */
    guint64 line_number;

    gboolean has_encoding;
    char *encoding; /* NULL unless text is converted */
    GIConv converter;
    GString *unconverted;
    char block[BLOCK_BYTES];
};

/* Both return FALSE. */
gboolean psk_source_set_failure(PskSource *source, const char *cause);
gboolean psk_source_pass_on_failure(const PskSource *source, GError **error);

/* Fills `block`. Returns its length: 0 at the end, -1 on failure. */
gssize psk_source_read_block(PskSource *source);
