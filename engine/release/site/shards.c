#include "release/site/shards.h"

#include "release/site/keys.h"

enum { SHARD_SIZE = 48 << 10, MOST_SHARDS = 8000, DEFLATE_LEVEL = 4 };

/* After each key and each record. No record holds a control character but the tab and the newline.
 */
#define SEPARATOR '\f'

typedef struct {
    GHashTable *records;
    PskFolder *folder;
    GPtrArray *keys; /* an array of them for each shard */
    GError *error;   /* the first, from any thread */
} Work;

guint psk_count_shards(gsize size)
{
    return MIN(size / SHARD_SIZE + 1, MOST_SHARDS);
}

static char *dup_name(guint shard)
{
    return g_strdup_printf("site/shards/%u.js", shard);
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

static void write_shard(guint shard, guint worker, gpointer user_data)
{
    Work *work = user_data;
    const GPtrArray *keys = work->keys->pdata[shard];
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < keys->len; i++) {
        const char *record = g_hash_table_lookup(work->records, keys->pdata[i]);
        g_string_append_c(g_string_append(text, keys->pdata[i]), SEPARATOR);
        g_string_append_c(g_string_append(text, record), SEPARATOR);
    }
    GError *error = NULL;
    g_autofree char *name = dup_name(shard), *deflated = dup_deflated(text, &error);
    if (deflated) {
        g_string_printf(text, "paraspike(%u, \"%s\");\n", shard, deflated);
        psk_folder_write(work->folder, name, text->str, (gssize)text->len, &error);
    }
    if (error && !g_atomic_pointer_compare_and_exchange(&work->error, NULL, error))
        g_error_free(error);
}

gboolean psk_shards_write(GHashTable *records, const GPtrArray *keys, guint n_shards,
                          PskFolder *folder, GChecksum *stamp, const PskTask *task, GError **error)
{
    g_assert(n_shards > 0);
    g_autoptr(GPtrArray) shards = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < n_shards; i++)
        g_ptr_array_add(shards, g_ptr_array_new());
    for (guint i = 0; i < keys->len; i++) {
        guint shard = psk_hash_key(keys->pdata[i], strlen(keys->pdata[i])) % n_shards;
        g_ptr_array_add(shards->pdata[shard], keys->pdata[i]);
    }
    Work work = {records, folder, shards};
    gboolean is_finished = psk_task_for_each(task, n_shards, write_shard, &work, error);
    if (!psk_task_settle(is_finished, work.error, error))
        return FALSE;
    for (guint i = 0; i < n_shards; i++) {
        g_autofree char *name = dup_name(i);
        g_checksum_update(stamp, (const guchar *)psk_folder_get_facts(folder, name)->sha256, -1);
    }
    return TRUE;
}
