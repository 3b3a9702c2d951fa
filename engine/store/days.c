#include "store/days.h"

#include "store/compression.h"
#include "store/sql.h"

/* Parts from 0 up are the shards. */
enum { PART_COUNTS = -3, PART_READINGS = -2, PART_ROSTER = -1 };

G_STATIC_ASSERT(PSK_INDEX_SHARDS <= 8 * sizeof(PskShardSet));

/* The parts' frames, one after another. */
typedef struct {
    GString *frames;
    gsize ends[PSK_INDEX_SHARDS - PART_COUNTS];
} Parts;

static gboolean save_day(PskStore *store, PskDate date, guint64 stamp, const Parts *parts,
                         GError **error)
{
    g_auto(PskSql) rows = psk_sql_start(store, "REPLACE INTO day_parts VALUES (?, ?, ?)");
    for (gsize i = 0, start = 0; i < G_N_ELEMENTS(parts->ends); start = parts->ends[i++]) {
        psk_sql_bind_int(&rows, date);
        psk_sql_bind_int(&rows, PART_COUNTS + (int)i);
        psk_sql_bind_blob(&rows, parts->frames->str + start, parts->ends[i] - start);
        psk_sql_step(&rows);
    }
    g_auto(PskSql) day = psk_sql_start(store, "REPLACE INTO parsed_days VALUES (?, ?, ?)");
    psk_sql_bind_int(&day, date);
    psk_sql_bind_int(&day, PSK_DAY_FORMAT);
    psk_sql_bind_int(&day, (gint64)stamp);
    return psk_sql_finish(&rows, error) && psk_sql_run(&day, error);
}

/* A shard is runs of ascending words, so the steps between them take half the room. */
static GBytes *pack_steps(GBytes *shard)
{
    gsize size;
    const guint32 *words = g_bytes_get_data(shard, &size);
    GString *bytes = g_string_sized_new(size);
    psk_pack_number(bytes, size / sizeof *words);
    for (gsize i = 0; i < size / sizeof *words; i++)
        psk_pack_signed(bytes, (gint64)GUINT32_FROM_LE(words[i]) -
                                   (i > 0 ? GUINT32_FROM_LE(words[i - 1]) : 0));
    return g_string_free_to_bytes(bytes);
}

static GBytes *unpack_steps(GBytes *bytes, GError **error)
{
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gsize n_words = psk_unpack_count(&unpacker);
    g_autofree guint32 *words = g_new(guint32, n_words);
    for (guint32 i = 0, word = 0; i < n_words; i++) {
        word += (guint32)psk_unpack_signed(&unpacker);
        words[i] = GUINT32_TO_LE(word);
    }
    if (!psk_unpacker_finish(&unpacker, "index of a day", error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&words), n_words * sizeof(guint32));
}

gboolean psk_store_save_day(PskStore *store, guint64 stamp, GBytes *readings, GBytes *counts,
                            const PskDayIndex *index, GError **error)
{
    g_autoptr(GString) frames = g_string_new(NULL);
    Parts parts = {frames};
    for (int part = PART_COUNTS; part < PSK_INDEX_SHARDS; part++) {
        g_autoptr(GBytes) bytes = part == PART_COUNTS     ? g_bytes_ref(counts)
                                  : part == PART_READINGS ? g_bytes_ref(readings)
                                  : part == PART_ROSTER   ? g_bytes_ref(index->roster)
                                                          : pack_steps(index->shards[part]);
        psk_compress(frames, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                     part == PART_READINGS ? PSK_COMPRESS_WELL : PSK_COMPRESS_QUICKLY);
        parts.ends[part - PART_COUNTS] = frames->len;
    }
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(store, save_day(store, index->date, stamp, &parts, error), error);
}

gboolean psk_store_delete_day(PskStore *store, PskDate date, GError **error)
{
    g_auto(PskSql) day = psk_sql_start(store, "DELETE FROM parsed_days WHERE day = ?");
    g_auto(PskSql) parts = psk_sql_start(store, "DELETE FROM day_parts WHERE day = ?");
    psk_sql_bind_int(&day, date);
    psk_sql_bind_int(&parts, date);
    return psk_sql_run(&day, error) && psk_sql_run(&parts, error);
}

GArray *psk_store_list_days(PskStore *store, GError **error)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(PskDayStamp));
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT day, stamp FROM parsed_days WHERE format = ? ORDER BY day");
    psk_sql_bind_int(&sql, PSK_DAY_FORMAT);
    while (psk_sql_step(&sql)) {
        PskDayStamp day = {psk_sql_get_int(&sql, 0), psk_sql_get_int(&sql, 1)};
        g_array_append_val(days, day);
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&days) : NULL;
}

static GBytes *load_part(PskStore *store, PskDate date, int part, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT bytes FROM day_parts JOIN parsed_days "
                             "USING (day) WHERE day = ? AND part = ? AND format = ?");
    psk_sql_bind_int(&sql, date);
    psk_sql_bind_int(&sql, part);
    psk_sql_bind_int(&sql, PSK_DAY_FORMAT);
    if (psk_sql_step(&sql)) {
        gsize size;
        const void *frame = psk_sql_get_blob(&sql, 0, &size);
        return psk_decompress(frame, size, "reading of a day", error);
    }
    if (psk_sql_finish(&sql, error))
        psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s has not been parsed; mine the project",
                 psk_store_get_path(store), psk_date_format(date).text);
    return NULL;
}

PskDay *psk_store_load_day(PskStore *store, PskDate date, GError **error)
{
    g_autoptr(GBytes) bytes = load_part(store, date, PART_READINGS, error);
    return bytes ? psk_day_unpack(date, bytes, error) : NULL;
}

GBytes *psk_store_load_day_counts(PskStore *store, PskDate date, GError **error)
{
    return load_part(store, date, PART_COUNTS, error);
}

PskDayIndex *psk_store_load_day_index(PskStore *store, PskDate date, PskShardSet shards,
                                      GError **error)
{
    if (!psk_store_begin_read(store, error))
        return NULL;
    g_autoptr(PskDayIndex) index = g_new0(PskDayIndex, 1);
    index->date = date;
    index->roster = load_part(store, date, PART_ROSTER, error);
    gboolean ok = index->roster != NULL;
    for (int i = 0; ok && i < PSK_INDEX_SHARDS; i++) {
        if (shards >> i & 1) {
            g_autoptr(GBytes) steps = load_part(store, date, i, error);
            index->shards[i] = steps ? unpack_steps(steps, error) : NULL;
            ok = index->shards[i] != NULL;
        }
    }
    psk_store_end_read(store);
    return ok ? g_steal_pointer(&index) : NULL;
}
