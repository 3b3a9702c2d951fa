/* Rows wait in memory until there is a batch, so the turn to write is never held while mining
 * thinks. */
#include "store/generation.h"

#include "base/order.h"
#include "model/feature.h"
#include "store/compression.h"
#include "store/event-record.h"
#include "store/generation-state.h"

#include <math.h>

enum { BATCH_BYTES = 8 << 20 };

typedef struct {
    PskResultTable table;
    guint64 key;
    PskDate day;
    double score;
    guint64 block; /* in place of a record */
    gsize end;     /* of its record, which starts where the one before ends */
} Row;

/* Only the holder of the job writes generations, so any that is not current has been given up. */
static gboolean drop_unused_generations(PskStore *store, GError **error)
{
    return psk_result_tables_drop(store, "NOT is_current", "DELETE FROM generations", error);
}

gboolean psk_store_drop_results(PskStore *store, GError **error)
{
    G_STATIC_ASSERT(PSK_LAYOUT_DROPPED == -1);
    return psk_result_tables_drop(store, "TRUE", "UPDATE generations SET layout = -1", error);
}

static gboolean create_tables(PskResult *result, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        result->store, "INSERT INTO generations (method, as_published, layout, is_current) "
                       "VALUES (?, ?, ?, FALSE) RETURNING generation");
    psk_sql_bind_text(&sql, psk_method_get_name(result->method));
    psk_sql_bind_int(&sql, result->method.as_published != FALSE);
    psk_sql_bind_int(&sql, (gint64)psk_records_get_layout());
    while (psk_sql_step(&sql))
        result->generation = psk_sql_get_int(&sql, 0);
    return psk_sql_finish(&sql, error) &&
           psk_result_tables_create(result->store, result->generation, error);
}

PskGeneration *psk_generation_begin(PskStore *store, PskMethod method, GError **error)
{
    g_autoptr(PskGeneration) generation = g_new0(PskGeneration, 1);
    generation->result = (PskResult){.store = store, .method = method};
    generation->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    generation->records = g_string_new(NULL);
    generation->scratch = g_string_new(NULL);
    generation->forgotten = g_array_new(FALSE, FALSE, sizeof(PskDate));
    generation->events.bytes = g_string_new(NULL);
    generation->features.bytes = g_string_new(NULL);
    generation->words = psk_pair_words_new();
    generation->job = psk_job_start(store, PSK_JOB_MINE, error);
    if (!generation->job || !drop_unused_generations(store, error) ||
        !psk_store_begin_write(store, error) ||
        !psk_store_end_write(store, create_tables(&generation->result, error), error))
        return NULL;
    return g_steal_pointer(&generation);
}

/* What cannot be dropped now, on a full disk for example, is dropped by the next mine. */
void psk_generation_free(PskGeneration *generation)
{
    if (generation->job) {
        drop_unused_generations(generation->result.store, NULL);
        psk_job_free(generation->job);
    }
    g_array_unref(generation->rows);
    g_string_free(generation->records, TRUE);
    g_string_free(generation->scratch, TRUE);
    g_array_unref(generation->forgotten);
    g_string_free(generation->events.bytes, TRUE);
    g_string_free(generation->features.bytes, TRUE);
    psk_pair_words_free(generation->words);
    g_free(generation);
}

static gboolean insert_rows(const PskGeneration *generation, PskResultTable table, GError **error)
{
    g_auto(PskSql) sql = psk_result_table_start_insert(generation->result.store,
                                                       generation->result.generation, table);
    gsize start = 0;
    for (guint i = 0; i < generation->rows->len; i++) {
        const Row *row = &g_array_index(generation->rows, Row, i);
        if (row->table == table) {
            psk_sql_bind_int(&sql, (gint64)row->key);
            psk_sql_bind_int(&sql, row->day);
            psk_sql_bind_double(&sql, row->score);
            if (table == PSK_TABLE_EVENTS)
                psk_sql_bind_int(&sql, (gint64)row->block);
            else
                psk_sql_bind_blob(&sql, generation->records->str + start, row->end - start);
            psk_sql_step(&sql);
        }
        start = row->end;
    }
    return psk_sql_finish(&sql, error);
}

gboolean psk_generation_flush(PskGeneration *generation, GError **error)
{
    if (generation->rows->len == 0)
        return TRUE;
    if (!psk_store_begin_write(generation->result.store, error))
        return FALSE;
    gboolean ok = TRUE;
    for (PskResultTable table = 0; ok && table < PSK_N_TABLES; table++)
        ok = insert_rows(generation, table, error);
    if (!psk_store_end_write(generation->result.store, ok, error))
        return FALSE;
    g_array_set_size(generation->rows, 0);
    g_string_truncate(generation->records, 0);
    return TRUE;
}

/* Makes a row of the record that has just been packed. */
static gboolean add_row(PskGeneration *generation, Row row, GError **error)
{
    row.end = generation->records->len;
    g_array_append_val(generation->rows, row);
    return row.end < BATCH_BYTES || psk_generation_flush(generation, error);
}

gboolean psk_generation_add_compressed(PskGeneration *generation, PskResultTable table, guint64 key,
                                       PskDate day, const GString *bytes, GError **error)
{
    /* What every mine writes anew is the most pressed for time. */
    psk_compress(generation->records, bytes->str, bytes->len,
                 table < PSK_TABLE_PAIRS ? PSK_COMPRESS_WELL : PSK_COMPRESS_QUICKLY);
    return add_row(generation, (Row){table, key, day}, error);
}

static gboolean end_block(PskGeneration *generation, PskResultTable table, GError **error)
{
    PskBlock *block = table == PSK_TABLE_EVENT_BLOCKS ? &generation->events : &generation->features;
    gboolean ok = block->bytes->len == 0 ||
                  psk_generation_add_compressed(generation, table, block->key,
                                                generation->events_day, block->bytes, error);
    g_string_truncate(block->bytes, 0);
    return ok;
}

static int compare_by_story(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE((*(const PskReading *const *)a)->story,
                       (*(const PskReading *const *)b)->story);
}

gboolean psk_generation_add_stories(PskGeneration *generation, const PskDay *day, GError **error)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    for (guint i = 0; i < day->n_readings; i++)
        if (day->readings[i].story)
            g_ptr_array_add(members, &day->readings[i]);
    g_ptr_array_sort(members, compare_by_story);
    for (guint i = 0; i < members->len; i++) {
        const PskReading *member = members->pdata[i];
        psk_pack_member(generation->records, member);
        if ((i + 1 == members->len || compare_by_story(&member, &members->pdata[i + 1]) != 0) &&
            !add_row(generation, (Row){PSK_TABLE_STORIES, member->story, day->date}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_generation_add_event(PskGeneration *generation, const PskEvent *event, GError **error)
{
    psk_pack_event_head(generation->records, event);
    if (!add_row(generation, (Row){PSK_TABLE_EVENT_HEADS, event->id, event->day}, error))
        return FALSE;
    PskBlock *block = &generation->events;
    if ((psk_block_is_full(block) || event->day != generation->events_day) &&
        !end_block(generation, PSK_TABLE_EVENT_BLOCKS, error))
        return FALSE;
    generation->events_day = event->day;
    psk_pack_event(g_string_truncate(generation->scratch, 0), event);
    psk_block_add(block, event->id, generation->scratch->str, generation->scratch->len);
    return add_row(generation, (Row){PSK_TABLE_EVENTS, event->id, .block = block->key}, error);
}

gboolean psk_generation_add_burst(PskGeneration *generation, const PskBurst *burst, GError **error)
{
    psk_pack_burst(generation->records, burst);
    return add_row(generation, (Row){PSK_TABLE_BURSTS, .day = burst->day, .score = burst->score},
                   error);
}

gboolean psk_generation_add_pair(PskGeneration *generation, const PskPair *pair, GError **error)
{
    generation->result.n_pairs++;
    generation->result.is_calibrated |= !isnan(pair->confidence);
    psk_pair_words_add(generation->words, pair);
    psk_pack_pair(generation->records, pair);
    if (!add_row(generation, (Row){PSK_TABLE_PAIRS, pair->rank}, error))
        return FALSE;
    if (!pair->features)
        return TRUE;
    /* Whole words compress better and sooner than packed numbers. */
    guint32 words[PSK_N_PAIR_FEATURES];
    memcpy(words, pair->features, sizeof words);
    for (guint i = 0; i < PSK_N_PAIR_FEATURES; i++)
        words[i] = GUINT32_TO_LE(words[i]);
    psk_block_add(&generation->features, pair->rank, words, sizeof words);
    return !psk_block_is_full(&generation->features) ||
           end_block(generation, PSK_TABLE_PAIR_FEATURES, error);
}

gboolean psk_generation_add_cluster(PskGeneration *generation, const PskCluster *cluster,
                                    GError **error)
{
    psk_pack_cluster(generation->records, cluster);
    return add_row(generation, (Row){PSK_TABLE_CLUSTERS, cluster->rank}, error);
}

gboolean psk_generation_add_candidate(PskGeneration *generation, const PskCandidate *candidate,
                                      GError **error)
{
    psk_pack_candidate(generation->records, candidate);
    return add_row(generation, (Row){PSK_TABLE_RULES}, error);
}

gboolean psk_generation_add_sense(PskGeneration *generation, const PskSense *sense, GError **error)
{
    psk_pack_sense(generation->records, sense);
    return add_row(generation, (Row){PSK_TABLE_SENSES}, error);
}

gboolean psk_generation_add_prior(PskGeneration *generation, GBytes *counts, GError **error)
{
    g_string_append_len(generation->records, g_bytes_get_data(counts, NULL),
                        (gssize)g_bytes_get_size(counts));
    return add_row(generation, (Row){PSK_TABLE_PRIOR}, error);
}

static gboolean add_pair_words(PskGeneration *generation, GError **error)
{
    gsize cursor = 0;
    guint64 word;
    for (const GString *ranks; (ranks = psk_pair_words_next(generation->words, &cursor, &word));) {
        g_string_append_len(generation->records, ranks->str, (gssize)ranks->len);
        if (!add_row(generation, (Row){PSK_TABLE_PAIR_WORDS, word}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_generation_commit(PskGeneration *generation, const PskProvenance *provenance,
                               GError **error)
{
    PskResult result = generation->result;
    result.provenance = *provenance;
    g_autoptr(GString) summary = g_string_new(NULL);
    psk_pack_summary(summary, &result);
    g_auto(PskSql) sql = psk_sql_start(
        result.store, "UPDATE generations SET is_current = (generation = ?), summary = ? "
                      "WHERE method = ? AND as_published = ?");
    psk_sql_bind_int(&sql, result.generation);
    psk_sql_bind_blob(&sql, summary->str, summary->len);
    psk_sql_bind_text(&sql, psk_method_get_name(result.method));
    psk_sql_bind_int(&sql, result.method.as_published != FALSE);
    return end_block(generation, PSK_TABLE_EVENT_BLOCKS, error) &&
           end_block(generation, PSK_TABLE_PAIR_FEATURES, error) &&
           add_pair_words(generation, error) && psk_generation_flush(generation, error) &&
           psk_store_begin_write(result.store, error) &&
           psk_store_end_write(
               result.store, psk_generation_inherit(generation, error) && psk_sql_run(&sql, error),
               error);
}
