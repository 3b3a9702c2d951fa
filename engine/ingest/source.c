#include "ingest/source.h"

#include "base/error.h"
#include "base/url.h"
#include "ingest/limits.h"
#include "ingest/own-files.h"
#include "ingest/source-private.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { LONGEST_MARK = 3 };

gboolean psk_source_set_failure(PskSource *source, const char *cause)
{
    if (!source->failure)
        psk_fail(&source->failure, PSK_ERROR_INPUT, "%s: %s", source->name, cause);
    return FALSE;
}

static gboolean fail_in_libarchive(PskSource *source)
{
    if (source->parent && source->parent->failure && !source->failure)
        source->failure = g_error_copy(source->parent->failure);
    const char *detail = archive_error_string(source->archive);
    g_autofree char *cause =
        g_strdup_printf("damaged or cut off (%s)", detail ? detail : "no reason given");
    return psk_source_set_failure(source, cause);
}

gboolean psk_source_pass_on_failure(const PskSource *source, GError **error)
{
    g_propagate_error(error, g_error_copy(source->failure));
    return FALSE;
}

/* As archive_read_data(), but it does not wait for a whole block. */
static gssize read_available(PskSource *source)
{
    la_int64_t offset;
    int status = source->n_pending > 0 ? ARCHIVE_OK
                                       : archive_read_data_block(source->archive, &source->pending,
                                                                 &source->n_pending, &offset);
    if (status != ARCHIVE_OK)
        return status == ARCHIVE_EOF ? 0 : -1;
    gsize length = MIN(source->n_pending, BLOCK_BYTES);
    memcpy(source->block, source->pending, length);
    source->pending = (const char *)source->pending + length;
    source->n_pending -= length;
    return (gssize)length;
}

gssize psk_source_read_block(PskSource *source)
{
    if (source->failure)
        return -1;
    gssize length = source->drained ? 0
                    : source->is_stream
                        ? read_available(source)
                        : archive_read_data(source->archive, source->block, BLOCK_BYTES);
    if (length < 0) {
        fail_in_libarchive(source);
        return -1;
    }
    source->drained = length == 0;
    source->root->expanded += length;
    if (source->root->expanded >
        PSK_EXPANSION_ALLOWANCE + PSK_MOST_EXPANSION * psk_source_get_position(source)) {
        g_autofree char *cause = g_strdup_printf(
            "expands more than %d times, which is the limit; if it is sound, unpack it first",
            PSK_MOST_EXPANSION);
        psk_source_set_failure(source, cause);
        return -1;
    }
    return length;
}

static gboolean read_byte_order_mark(PskSource *source, GError **error)
{
    static const struct {
        const char *mark, *encoding;
    } marks[] = {{"\xef\xbb\xbf", "UTF-8"}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}};
    gsize length;
    const char *start = psk_source_peek(source, LONGEST_MARK, &length, error);
    for (guint i = 0; start && i < G_N_ELEMENTS(marks); i++) {
        if (g_str_has_prefix(start, marks[i].mark)) {
            psk_source_skip(source, strlen(marks[i].mark));
            return psk_source_set_encoding(source, marks[i].encoding, error);
        }
    }
    return start != NULL;
}

/* Leaves `entry` NULL at the end. */
static gboolean read_header(PskSource *source)
{
    int status = archive_read_next_header(source->archive, &source->entry);
    source->drained = status != ARCHIVE_OK && status != ARCHIVE_WARN;
    if (source->drained)
        source->entry = NULL;
    return !source->drained || status == ARCHIVE_EOF || fail_in_libarchive(source);
}

static PskSource *source_new(const char *name, gboolean is_stream)
{
    PskSource *source = g_new0(PskSource, 1);
    source->is_stream = is_stream;
    source->name = g_utf8_make_valid(name, -1);
    source->descriptor = -1;
    source->root = source;
    source->buffer = g_string_new(NULL);
    /* Not "all": some of libarchive's other filters start outside programs. */
    source->archive = archive_read_new();
    archive_read_support_filter_bzip2(source->archive);
    archive_read_support_filter_gzip(source->archive);
    archive_read_support_filter_lz4(source->archive);
    archive_read_support_filter_xz(source->archive);
    archive_read_support_filter_zstd(source->archive);
    archive_read_support_format_empty(source->archive);
    archive_read_support_format_raw(source->archive);
    /* To recognize these two, libarchive waits for their first 512 bytes. */
    if (!is_stream) {
        archive_read_support_format_tar(source->archive);
        archive_read_support_format_zip(source->archive);
    }
    return source;
}

/* Takes `opened`, for which archive_read_open*() has returned `status`. */
static PskSource *start_reading(PskSource *opened, int status, GError **error)
{
    g_autoptr(PskSource) source = opened;
    if (status != ARCHIVE_OK || !read_header(source)) {
        fail_in_libarchive(source);
        psk_source_pass_on_failure(source, error);
        return NULL;
    }
    int format = archive_format(source->archive) & ARCHIVE_FORMAT_BASE_MASK;
    source->is_archive = format == ARCHIVE_FORMAT_TAR || format == ARCHIVE_FORMAT_ZIP;
    if (!source->is_archive && !read_byte_order_mark(source, error))
        return NULL;
    return g_steal_pointer(&source);
}

static PskSource *open_path(const char *path, gboolean is_stream, GError **error)
{
    gboolean is_input = g_str_equal(path, "-");
    int descriptor = -1;
    if (!is_input && psk_is_project_file(path, NULL)) {
        psk_fail(error, PSK_ERROR_INPUT, "%s: a Paraspike project's file, not text", path);
        return NULL;
    }
    if (!is_input && g_file_test(path, G_FILE_TEST_IS_DIR))
        errno = EISDIR;
    else
        descriptor = is_input ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *shown = psk_url_dup_without_secrets(path, NULL);
        psk_fail(error, PSK_ERROR_INPUT, "%s: %s", shown, cause);
        return NULL;
    }
    PskSource *source = source_new(is_input ? "standard input" : path, is_stream);
    source->descriptor = descriptor;
    return start_reading(source, archive_read_open_fd(source->archive, descriptor, BLOCK_BYTES),
                         error);
}

PskSource *psk_source_open(const char *path, GError **error)
{
    return open_path(path, FALSE, error);
}

PskSource *psk_source_open_stream(GError **error)
{
    return open_path("-", TRUE, error);
}

gboolean psk_source_would_wait(const PskSource *source)
{
    return source->is_stream && source->start == source->buffer->len && source->n_pending == 0 &&
           g_poll(&(GPollFD){source->descriptor, G_IO_IN | G_IO_HUP}, 1, 0) == 0;
}

PskSource *psk_source_open_bytes(const char *name, GBytes *bytes, GError **error)
{
    return psk_source_open_part(NULL, name, bytes, error);
}

PskSource *psk_source_open_part(PskSource *whole, const char *name, GBytes *bytes, GError **error)
{
    PskSource *source = source_new(name, FALSE);
    source->root = whole ? whole->root : source;
    source->bytes = g_bytes_ref(bytes);
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    return start_reading(source, archive_read_open_memory(source->archive, size ? data : "", size),
                         error);
}

static la_ssize_t read_from_parent(struct archive *archive, void *data, const void **block)
{
    PskSource *parent = data;
    *block = parent->block;
    return psk_source_read_block(parent);
}

static gboolean find_regular_file(PskSource *source)
{
    while (!source->entry || archive_entry_filetype(source->entry) != AE_IFREG) {
        /* Read rather than skipped, so that what is passed over counts towards the limit too. */
        while (psk_source_read_block(source) > 0)
            continue;
        if (source->failure || !read_header(source) || !source->entry)
            return FALSE;
    }
    return TRUE;
}

const char *psk_source_peek_member_path(const PskSource *source)
{
    const char *path = source->entry ? archive_entry_pathname(source->entry) : NULL;
    return path ? path : "";
}

PskSource *psk_source_open_member(PskSource *source, GError **error)
{
    if (source->depth >= PSK_MOST_ARCHIVE_DEPTH) {
        g_autofree char *cause = g_strdup_printf(
            "archives lie more than %d deep, which is the limit", PSK_MOST_ARCHIVE_DEPTH);
        psk_source_set_failure(source, cause);
    }
    if (source->failure || !find_regular_file(source)) {
        if (source->failure)
            psk_source_pass_on_failure(source, error);
        return NULL;
    }
    const char *path = archive_entry_pathname(g_steal_pointer(&source->entry));
    g_autofree char *name = g_strconcat(source->name, "/", path ? path : "?", NULL);
    PskSource *member = source_new(name, FALSE);
    member->parent = source;
    member->root = source->root;
    member->depth = source->depth + 1;
    int status = archive_read_open(member->archive, source, NULL, read_from_parent, NULL);
    return start_reading(member, status, error);
}

void psk_source_free(PskSource *source)
{
    archive_read_free(source->archive);
    if (source->descriptor >= 0)
        close(source->descriptor);
    if (source->encoding) {
        g_iconv_close(source->converter);
        g_string_free(source->unconverted, TRUE);
    }
    g_clear_pointer(&source->bytes, g_bytes_unref);
    g_clear_error(&source->failure);
    g_string_free(source->buffer, TRUE);
    g_free(source->encoding);
    g_free(source->name);
    g_free(source);
}

const char *psk_source_get_name(const PskSource *source)
{
    return source->name;
}

guint64 psk_source_get_line_number(const PskSource *source)
{
    return source->line_number;
}

guint64 psk_source_get_position(const PskSource *source)
{
    return MAX(archive_filter_bytes(source->root->archive, -1), 0);
}

gboolean psk_source_is_archive(const PskSource *source)
{
    return source->is_archive;
}

gboolean psk_source_has_failed(const PskSource *source)
{
    return source->failure != NULL;
}
