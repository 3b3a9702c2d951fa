#include "release/site/pieces.h"

#include "release/site/sketch.h"

#include <string.h>

enum { PIECE_SIZE = 48 << 10, MOST_PIECES = 8000, DEFLATE_LEVEL = 4 };

/* After each key and each record. No sketch holds a control character but the tab and the newline.
 */
#define SEPARATOR '\f'

typedef struct {
    GPtrArray *keys;
    char *name;
    GError *error;
} Piece;

typedef struct {
    GHashTable *records;
    PskFolder *folder;
    GArray *pieces;
} Work;

guint psk_count_pieces(gsize size)
{
    return MIN(size / PIECE_SIZE + 1, MOST_PIECES);
}

static void clear_piece(gpointer data)
{
    Piece *piece = data;
    g_ptr_array_unref(piece->keys);
    g_free(piece->name);
    g_clear_error(&piece->error);
}

static char *dup_deflated(const GString *text, GError **error)
{
    g_autoptr(GZlibCompressor) compressor =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, DEFLATE_LEVEL);
    /* More than deflating can ever need. */
    gsize room = text->len + text->len / 100 + 100;
    g_autofree guint8 *bytes = g_malloc(room);
    gsize n_read;
    gsize n_written;
    if (g_converter_convert(G_CONVERTER(compressor), text->str, text->len, bytes, room,
                            G_CONVERTER_INPUT_AT_END, &n_read, &n_written,
                            error) == G_CONVERTER_ERROR)
        return NULL;
    return g_base64_encode(bytes, n_written);
}

static void write_piece(guint item, guint worker, gpointer user_data)
{
    const Work *work = user_data;
    Piece *piece = &g_array_index(work->pieces, Piece, item);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < piece->keys->len; i++) {
        const char *key = piece->keys->pdata[i];
        g_string_append_c(g_string_append(text, key), SEPARATOR);
        g_string_append_c(g_string_append(text, g_hash_table_lookup(work->records, key)),
                          SEPARATOR);
    }
    g_autofree char *deflated = dup_deflated(text, &piece->error);
    if (!deflated)
        return;
    g_string_printf(text, "paraspike(%u, \"", item);
    g_string_append(g_string_append(text, deflated), "\");\n");
    psk_folder_write(work->folder, piece->name, text->str, (gssize)text->len, &piece->error);
}

gboolean psk_pieces_write(GHashTable *records, const GPtrArray *keys, guint n_pieces,
                          PskFolder *folder, GChecksum *stamp, const PskTask *task, GError **error)
{
    g_assert(n_pieces > 0);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(pieces, clear_piece);
    for (guint i = 0; i < n_pieces; i++) {
        Piece piece = {g_ptr_array_new(), g_strdup_printf("site/pieces/%u.js", i)};
        g_array_append_val(pieces, piece);
    }
    for (guint i = 0; i < keys->len; i++) {
        guint number = psk_hash_key(keys->pdata[i], strlen(keys->pdata[i])) % n_pieces;
        g_ptr_array_add(g_array_index(pieces, Piece, number).keys, keys->pdata[i]);
    }
    if (!psk_task_for_each(task, n_pieces, write_piece, &(Work){records, folder, pieces}, error))
        return FALSE;
    for (guint i = 0; i < n_pieces; i++) {
        Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->error) {
            g_propagate_error(error, g_steal_pointer(&piece->error));
            return FALSE;
        }
        g_checksum_update(stamp, (const guchar *)psk_folder_get_facts(folder, piece->name)->sha256,
                          -1);
    }
    return TRUE;
}
