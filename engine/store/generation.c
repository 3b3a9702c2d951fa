/* Each generation has its own tables, named after its number, because dropping a table is far
 * cheaper than deleting its rows. Rows are packed records with only their keys as columns. They
 * wait in memory until there is a batch, so the turn to write is never held while mining thinks. */
#include "store/generation.h"

#include "base/order.h"
#include "model/feature.h"
#include "store/connection.h"
#include "store/event-record.h"
#include "store/records.h"
#include "store/sql.h"

#include <math.h>

enum { BATCH_BYTES = 8 << 20 };

typedef enum {
    STORIES,
    EVENT_HEADS,
    EVENTS,
    BURSTS,
    PAIRS,
    PAIR_FEATURES,
    CLUSTERS,
    RULES,
    SENSES,
    PRIOR,
    N_TABLES
} Table;

/* A table is written from the parameters ?1 (key), ?2 (day), ?3 (score) and ?4 (record). */
static const struct {
    const char *name;
    const char *definition;
    const char *values;
} tables[N_TABLES] = {
    [STORIES] = {"stories", "(id, day, record, UNIQUE (id, day))", "?1, ?2, ?4"},
    [EVENT_HEADS] = {"event_heads", "(day, id, record, PRIMARY KEY (day, id)) WITHOUT ROWID",
                     "?2, ?1, ?4"},
    [EVENTS] = {"events", "(id UNIQUE, record)", "?1, ?4"},
    [BURSTS] = {"bursts", "(day, score, record)", "?2, ?3, ?4"},
    [PAIRS] = {"pairs", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [PAIR_FEATURES] = {"pair_features", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [CLUSTERS] = {"clusters", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [RULES] = {"rules", "(record)", "?4"},
    [SENSES] = {"senses", "(record)", "?4"},
    [PRIOR] = {"prior", "(record)", "?4"},
};

typedef struct {
    Table table;
    guint64 key;
    PskDate day;
    double score;
    gsize end; /* of its record, which starts where the one before ends */
} Row;

struct PskGeneration {
    PskResult result;
    PskJob *job;
    GArray *rows;
    GString *records;
};

/* Drops the tables of the generations that meet the condition, and runs `finish` on their rows. */
static gboolean drop_tables(PskStore *store, const char *condition, const char *finish,
                            GError **error)
{
    /* Going by name also finds the tables that only an earlier version made. */
    g_auto(PskSql) sql = psk_sql_start_printf(
        store,
        "SELECT name FROM generations, sqlite_schema WHERE %s AND type = 'table' "
        "AND name GLOB '*_' || generation AND name NOT GLOB '*[^a-z0-9_]*'",
        condition);
    g_autoptr(GString) script = g_string_new(NULL);
    while (psk_sql_step(&sql))
        g_string_append_printf(script, "DROP TABLE %s;", psk_sql_get_text(&sql, 0));
    g_string_append_printf(script, "%s WHERE %s", finish, condition);
    return psk_sql_finish(&sql, error) && psk_store_begin_write(store, error) &&
           psk_store_end_write(store, psk_store_execute(store, script->str, error), error);
}

/* Only the holder of the job writes generations, so any that is not current has been given up. */
static gboolean drop_unused_generations(PskStore *store, GError **error)
{
    return drop_tables(store, "NOT is_current", "DELETE FROM generations", error);
}

gboolean psk_store_drop_results(PskStore *store, GError **error)
{
    G_STATIC_ASSERT(PSK_LAYOUT_DROPPED == -1);
    return drop_tables(store, "TRUE", "UPDATE generations SET layout = -1", error);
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
    g_autoptr(GString) script = g_string_new(NULL);
    for (Table table = 0; table < N_TABLES; table++)
        g_string_append_printf(script, "CREATE TABLE %s_%" G_GINT64_FORMAT " %s;",
                               tables[table].name, result->generation, tables[table].definition);
    return psk_sql_finish(&sql, error) && psk_store_execute(result->store, script->str, error);
}

PskGeneration *psk_generation_begin(PskStore *store, PskMethod method, GError **error)
{
    g_autoptr(PskGeneration) generation = g_new0(PskGeneration, 1);
    generation->result = (PskResult){.store = store, .method = method};
    generation->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    generation->records = g_string_new(NULL);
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
    g_free(generation);
}

static gboolean insert_rows(const PskGeneration *generation, Table table, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start_printf(
        generation->result.store, "INSERT INTO %s_%" G_GINT64_FORMAT " VALUES (%s)",
        tables[table].name, generation->result.generation, tables[table].values);
    gsize start = 0;
    for (guint i = 0; i < generation->rows->len; i++) {
        const Row *row = &g_array_index(generation->rows, Row, i);
        if (row->table == table) {
            psk_sql_bind_int(&sql, (gint64)row->key);
            psk_sql_bind_int(&sql, row->day);
            psk_sql_bind_double(&sql, row->score);
            psk_sql_bind_blob(&sql, generation->records->str + start, row->end - start);
            psk_sql_step(&sql);
        }
        start = row->end;
    }
    return psk_sql_finish(&sql, error);
}

static gboolean flush(PskGeneration *generation, GError **error)
{
    if (generation->rows->len == 0)
        return TRUE;
    if (!psk_store_begin_write(generation->result.store, error))
        return FALSE;
    gboolean ok = TRUE;
    for (Table table = 0; ok && table < N_TABLES; table++)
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
    return row.end < BATCH_BYTES || flush(generation, error);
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
            !add_row(generation, (Row){STORIES, member->story, day->date}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_generation_add_event(PskGeneration *generation, const PskEvent *event, GError **error)
{
    psk_pack_event_head(generation->records, event);
    if (!add_row(generation, (Row){EVENT_HEADS, event->id, event->day}, error))
        return FALSE;
    psk_pack_event(generation->records, event);
    return add_row(generation, (Row){EVENTS, event->id}, error);
}

gboolean psk_generation_add_burst(PskGeneration *generation, const PskBurst *burst, GError **error)
{
    psk_pack_burst(generation->records, burst);
    return add_row(generation, (Row){BURSTS, .day = burst->day, .score = burst->score}, error);
}

gboolean psk_generation_add_pair(PskGeneration *generation, const PskPair *pair, GError **error)
{
    generation->result.n_pairs++;
    generation->result.is_calibrated |= !isnan(pair->confidence);
    psk_pack_pair(generation->records, pair);
    if (!add_row(generation, (Row){PAIRS, pair->rank}, error))
        return FALSE;
    if (!pair->features)
        return TRUE;
    psk_pack_floats(generation->records, pair->features, PSK_N_PAIR_FEATURES);
    return add_row(generation, (Row){PAIR_FEATURES, pair->rank}, error);
}

gboolean psk_generation_add_cluster(PskGeneration *generation, const PskCluster *cluster,
                                    GError **error)
{
    psk_pack_cluster(generation->records, cluster);
    return add_row(generation, (Row){CLUSTERS, cluster->rank}, error);
}

gboolean psk_generation_add_candidate(PskGeneration *generation, const PskCandidate *candidate,
                                      GError **error)
{
    psk_pack_candidate(generation->records, candidate);
    return add_row(generation, (Row){RULES}, error);
}

gboolean psk_generation_add_sense(PskGeneration *generation, const PskSense *sense, GError **error)
{
    psk_pack_sense(generation->records, sense);
    return add_row(generation, (Row){SENSES}, error);
}

gboolean psk_generation_add_prior(PskGeneration *generation, GBytes *counts, GError **error)
{
    g_string_append_len(generation->records, g_bytes_get_data(counts, NULL),
                        (gssize)g_bytes_get_size(counts));
    return add_row(generation, (Row){PRIOR}, error);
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
    return flush(generation, error) && psk_sql_write(&sql, error);
}
