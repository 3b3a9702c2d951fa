#include "release/site/shards.h"

#include "release/output/parallel.h"
#include "release/site/sections.h"

#include <libdeflate.h>

enum { DEFLATE_LEVEL = 1, MOST_SHARDS_OF_KIND = 4000 };

typedef struct {
    const PskEntryClass *class;
    char name[16];
    GPtrArray *entries;
} Shard;

typedef struct {
    PskSite *site;
    PskSiteFunc beside;
    GArray *shards;
    GPtrArray *compressors; /* one for each thread */
} Work;

static void clear_shard(gpointer shard)
{
    g_ptr_array_unref(((Shard *)shard)->entries);
}

static char *dup_path(const Shard *shard)
{
    return g_strconcat("site/shards/", shard->name, ".js", NULL);
}

/* In base 64. */
static char *dup_deflated(struct libdeflate_compressor *compressor, const GString *text)
{
    gsize room = libdeflate_zlib_compress_bound(compressor, text->len);
    g_autofree guint8 *bytes = g_malloc(room);
    return g_base64_encode(bytes,
                           libdeflate_zlib_compress(compressor, text->str, text->len, bytes, room));
}

static gboolean write_shard(const Work *work, const Shard *shard, guint worker, GError **error)
{
    g_autoptr(GString) records = g_string_new(NULL);
    g_autoptr(GString) calls = g_string_new(NULL);
    PskWriter writer = {work->site, NULL, records, work->site->worker_arenas->pdata[worker]};
    for (guint i = 0; i < shard->entries->len && !writer.error; i++) {
        writer.entry = shard->entries->pdata[i];
        shard->class->write(&writer, g_string_truncate(calls, 0), writer.entry);
        psk_writer_add_record(&writer, NULL, calls);
    }
    if (!psk_task_settle(TRUE, writer.error, error))
        return FALSE;
    g_autofree char *deflated = dup_deflated(work->compressors->pdata[worker], records);
    g_autofree char *path = dup_path(shard);
    g_autofree char *text =
        g_strconcat("paraspike(\"", shard->name, "\", \"", deflated, "\");\n", NULL);
    return psk_folder_write(work->site->release->folder, path, text, -1, error);
}

static gboolean do_item(guint item, guint worker, gpointer user_data, GError **error)
{
    const Work *work = user_data;
    if (item == 0)
        return !work->beside || work->beside(work->site, error);
    return write_shard(work, &g_array_index(work->shards, Shard, item - 1), worker, error);
}

static void add_shards(PskSite *site, PskEntryKind kind, GArray *shards)
{
    const PskEntryClass *class = psk_entry_kind_get_class(kind);
    const GPtrArray *entries = site->entries[kind];
    guint first = shards->len;
    guint n = site->n_shards[kind] =
        1 + MIN(entries->len / class->entries_per_shard, MOST_SHARDS_OF_KIND - 1U);
    for (guint i = 0; i < n; i++) {
        Shard shard = {class, .entries = g_ptr_array_new()};
        g_snprintf(shard.name, sizeof shard.name, "%c%u", class->letter, i);
        g_array_append_val(shards, shard);
    }
    for (guint i = 0; i < entries->len; i++) {
        const PskEntry *entry = entries->pdata[i];
        guint place = first + psk_hash_key(entry->key, strlen(entry->key)) % n;
        g_ptr_array_add(g_array_index(shards, Shard, place).entries, (gpointer)entry);
    }
}

gboolean psk_shards_write(PskSite *site, PskEntryKind first, PskEntryKind end, PskSiteFunc beside,
                          GError **error)
{
    g_autoptr(GArray) shards = g_array_new(FALSE, FALSE, sizeof(Shard));
    g_array_set_clear_func(shards, clear_shard);
    for (PskEntryKind kind = first; kind < end; kind++)
        add_shards(site, kind, shards);
    g_autoptr(GPtrArray) compressors =
        g_ptr_array_new_with_free_func((GDestroyNotify)libdeflate_free_compressor);
    for (guint i = 0; i < site->worker_arenas->len; i++) {
        g_ptr_array_add(compressors, libdeflate_alloc_compressor(DEFLATE_LEVEL));
        if (!compressors->pdata[i])
            return psk_fail(error, PSK_ERROR_FAILED,
                            "there is not enough memory to write the site");
    }
    if (!psk_try_each(site->task, 1 + shards->len, do_item,
                      &(Work){site, beside, shards, compressors}, error))
        return FALSE;
    for (guint i = 0; i < shards->len; i++) {
        g_autofree char *path = dup_path(&g_array_index(shards, Shard, i));
        const char *checksum = psk_folder_get_facts(site->release->folder, path)->sha256;
        g_checksum_update(site->stamp, (const guchar *)checksum, -1);
    }
    return TRUE;
}
