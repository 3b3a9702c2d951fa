#include "store/results.h"

#include "base/id.h"
#include "base/url.h"
#include "rank/method.h"
#include "store/blocks.h"
#include "store/event-record.h"
#include "store/records.h"
#include "store/sql.h"

static PskUnpacker unpack_column(const PskSql *sql, int column)
{
    gsize size;
    const void *bytes = psk_sql_get_blob(sql, column, &size);
    return psk_unpacker_start(bytes, size);
}

/* A damaged record ends the statement's loop as a failure of the statement would. */
static gboolean is_whole(PskSql *sql, const PskUnpacker *unpacker, const char *what)
{
    if (psk_unpacker_finish(unpacker, what, &sql->error))
        return TRUE;
    g_prefix_error(&sql->error, "%s: ", psk_store_get_path(sql->store));
    return FALSE;
}

static PskSql find_current(PskStore *store, PskMethod method)
{
    PskSql sql =
        psk_sql_start(store, "SELECT layout = ?, generation, summary, layout FROM generations "
                             "WHERE is_current AND method = ? AND as_published = ?");
    psk_sql_bind_int(&sql, (gint64)psk_records_get_layout());
    psk_sql_bind_text(&sql, psk_method_get_name(method));
    psk_sql_bind_int(&sql, method.as_published != FALSE);
    return sql;
}

static void ask_to_mine(PskStore *store, PskMethod method, const char *reason, GError **error)
{
    const char *name = psk_method_get_name(method);
    const char *path = psk_store_get_path(store);
    gboolean is_default = psk_method_equal(method, (PskMethod){0});
    psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: the method %s %s with \"paraspike mine %s%s%s%s\"%s",
             path, name, reason, path, is_default ? "" : " --method ", is_default ? "" : name,
             method.as_published ? " --as-published" : "",
             psk_store_is_writable(store) ? "" : ", on a copy that you can write to");
}

PskResult *psk_store_open_result(PskStore *store, PskMethod method, GError **error)
{
    g_auto(PskSql) sql = find_current(store, method);
    if (!psk_sql_step(&sql)) {
        if (psk_sql_finish(&sql, error))
            ask_to_mine(store, method, "has no result yet; mine it", error);
        return NULL;
    }
    if (!psk_sql_get_int(&sql, 0)) {
        ask_to_mine(
            store, method,
            psk_sql_get_int(&sql, 3) == PSK_LAYOUT_DROPPED
                ? "was mined from articles that have since been removed or changed; mine again"
                : "was mined by another version of Paraspike; mine again",
            error);
        return NULL;
    }
    g_autoptr(PskResult) result = g_new0(PskResult, 1);
    *result = (PskResult){store, psk_sql_get_int(&sql, 1), method};
    PskUnpacker unpacker = unpack_column(&sql, 2);
    psk_unpack_summary(&unpacker, result);
    result->provenance.weights = g_strdup(result->provenance.weights);
    is_whole(&sql, &unpacker, "result");
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&result) : NULL;
}

void psk_result_free(PskResult *result)
{
    g_free((char *)result->provenance.weights);
    g_free(result);
}

GArray *psk_store_list_methods(PskStore *store, GError **error)
{
    g_autoptr(GArray) methods = g_array_new(FALSE, FALSE, sizeof(PskMethod));
    for (int i = 0; psk_method_list()[i / 2]; i++) {
        PskMethod method = {psk_method_list()[i / 2]->name, i % 2};
        g_auto(PskSql) sql = find_current(store, method);
        if (psk_sql_step(&sql) && psk_sql_get_int(&sql, 0))
            g_array_append_val(methods, method);
        if (!psk_sql_finish(&sql, error))
            return NULL;
    }
    return g_steal_pointer(&methods);
}

static PskSql select_records(const PskResult *result, const char *table, const char *clauses)
{
    return psk_sql_start_printf(result->store, "SELECT record FROM %s_%" G_GINT64_FORMAT " %s",
                                table, result->generation, clauses);
}

gboolean psk_result_for_each_event(const PskResult *result, PskDate from, PskDate to,
                                   PskEventHeadFunc visit, gpointer user_data, GError **error)
{
    g_auto(PskSql) sql =
        select_records(result, "event_heads", "WHERE day BETWEEN ? AND ? ORDER BY day, id");
    psk_sql_bind_int(&sql, from);
    psk_sql_bind_int(&sql, to);
    g_autoptr(GPtrArray) outlets = g_ptr_array_new();
    while (psk_sql_step(&sql)) {
        PskUnpacker unpacker = unpack_column(&sql, 0);
        PskEventHead head;
        psk_unpack_event_head(&unpacker, &head, outlets);
        if (!is_whole(&sql, &unpacker, "event") ||
            !visit(&head, (const char *const *)outlets->pdata, user_data))
            break;
    }
    return psk_sql_finish(&sql, error);
}

gboolean psk_result_for_each_member(const PskResult *result, guint64 story, PskMemberFunc visit,
                                    gpointer user_data, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start_printf(
        result->store, "SELECT record, id FROM stories_%" G_GINT64_FORMAT " %s", result->generation,
        story ? "WHERE id = ? ORDER BY day" : "ORDER BY rowid");
    if (story)
        psk_sql_bind_int(&sql, (gint64)story);
    while (psk_sql_step(&sql)) {
        PskUnpacker unpacker = unpack_column(&sql, 0);
        PskStoryMember member = {(guint64)psk_sql_get_int(&sql, 1)};
        while (unpacker.next < unpacker.end && !unpacker.failed) {
            psk_unpack_member(&unpacker, &member);
            if (!unpacker.failed)
                visit(&member, user_data);
        }
        is_whole(&sql, &unpacker, "story");
    }
    return psk_sql_finish(&sql, error);
}

gboolean psk_result_for_each_burst(const PskResult *result, PskDate from, PskDate to,
                                   PskBurstFunc visit, gpointer user_data, GError **error)
{
    g_auto(PskSql) sql =
        select_records(result, "bursts", "WHERE day BETWEEN ? AND ? ORDER BY score DESC, day, 1");
    psk_sql_bind_int(&sql, from);
    psk_sql_bind_int(&sql, to);
    while (psk_sql_step(&sql)) {
        PskUnpacker unpacker = unpack_column(&sql, 0);
        PskBurst burst;
        psk_unpack_burst(&unpacker, &burst);
        if (!is_whole(&sql, &unpacker, "burst") || !visit(&burst, user_data))
            break;
    }
    return psk_sql_finish(&sql, error);
}

/* FALSE where the walk ends early. */
static gboolean visit_pairs(PskSql *sql, GArray *instances, PskPairFunc visit, gpointer user_data)
{
    while (psk_sql_step(sql)) {
        PskUnpacker unpacker = unpack_column(sql, 0);
        PskPair pair;
        psk_unpack_pair(&unpacker, &pair, instances);
        if (!is_whole(sql, &unpacker, "pair") || !visit(&pair, user_data))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_result_for_each_pair(const PskResult *result, PskPairFunc visit, gpointer user_data,
                                  GError **error)
{
    g_auto(PskSql) sql = select_records(result, "pairs", "ORDER BY rank");
    g_autoptr(GArray) instances = g_array_new(FALSE, FALSE, sizeof(PskInstance));
    visit_pairs(&sql, instances, visit, user_data);
    return psk_sql_finish(&sql, error);
}

gboolean psk_result_for_each_ranked_pair(const PskResult *result, const GArray *ranks,
                                         PskPairFunc visit, gpointer user_data, GError **error)
{
    g_auto(PskSql) sql = select_records(result, "pairs", "WHERE rank = ?");
    g_autoptr(GArray) instances = g_array_new(FALSE, FALSE, sizeof(PskInstance));
    for (guint i = 0; i < ranks->len; i++) {
        if (i > 0 && g_array_index(ranks, guint, i) == g_array_index(ranks, guint, i - 1))
            continue;
        psk_sql_bind_int(&sql, g_array_index(ranks, guint, i));
        if (!visit_pairs(&sql, instances, visit, user_data))
            break;
    }
    return psk_sql_finish(&sql, error);
}

gboolean psk_result_for_each_cluster(const PskResult *result, PskClusterFunc visit,
                                     gpointer user_data, GError **error)
{
    g_auto(PskSql) sql = select_records(result, "clusters", "ORDER BY rank");
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(PskPhrase));
    while (psk_sql_step(&sql)) {
        PskUnpacker unpacker = unpack_column(&sql, 0);
        PskCluster cluster;
        psk_unpack_cluster(&unpacker, &cluster, members);
        if (!is_whole(&sql, &unpacker, "cluster") || !visit(&cluster, user_data))
            break;
    }
    return psk_sql_finish(&sql, error);
}

/* Version 0.1.0 stored links with their secrets, and a feed may give a link as an item's id. */
static void remove_secrets(const char **link, PskArena *arena)
{
    gboolean had_secrets;
    g_autofree char *clean = psk_url_dup_without_secrets(*link, &had_secrets);
    if (had_secrets)
        *link = psk_arena_string(arena, clean, -1);
}

PskEvent *psk_event_record_read(const void *record, gsize size, GError **error)
{
    PskEvent *event = psk_event_unpack(record, size, error);
    for (guint i = 0; event && i < event->n_mentions; i++) {
        remove_secrets(&event->mentions[i].url, event->arena);
        remove_secrets(&event->mentions[i].article, event->arena);
    }
    return event;
}

static PskMap *find_blocks(const PskResult *result, const PskMap *ids, GError **error)
{
    g_autoptr(PskMap) blocks = psk_map_new(0);
    g_auto(PskSql) sql = psk_sql_start_printf(
        result->store, "SELECT id, block FROM events_%" G_GINT64_FORMAT, result->generation);
    while (psk_sql_step(&sql))
        if (psk_map_find(ids, (guint64)psk_sql_get_int(&sql, 0)))
            psk_map_add(blocks, (guint64)psk_sql_get_int(&sql, 1));
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&blocks) : NULL;
}

GArray *psk_result_list_event_blocks(const PskResult *result, const PskMap *ids, GError **error)
{
    g_autoptr(PskMap) wanted = find_blocks(result, ids, error);
    if (!wanted)
        return NULL;
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_auto(PskSql) sql = psk_sql_start_printf(
        result->store, "SELECT block FROM event_blocks_%" G_GINT64_FORMAT " ORDER BY day, rowid",
        result->generation);
    while (psk_sql_step(&sql)) {
        gint64 block = psk_sql_get_int(&sql, 0);
        if (psk_map_find(wanted, (guint64)block))
            g_array_append_val(blocks, block);
    }
    gboolean ok = psk_sql_finish(&sql, error) &&
                  (blocks->len == psk_map_get_size(wanted) ||
                   psk_fail(error, PSK_ERROR_DAMAGED, "the stored event is damaged"));
    return ok ? g_steal_pointer(&blocks) : NULL;
}

GBytes *psk_result_load_event_block(const PskResult *result, gint64 block, GError **error)
{
    g_auto(PskSql) sql = select_records(result, "event_blocks", "WHERE block = ?");
    psk_sql_bind_int(&sql, block);
    if (psk_sql_step(&sql))
        return psk_sql_dup_bytes(&sql, 0);
    if (psk_sql_finish(&sql, error))
        psk_fail(error, PSK_ERROR_DAMAGED, "the stored event is damaged");
    return NULL;
}

gboolean psk_event_block_for_each(GBytes *block, PskEventRecordFunc visit, gpointer user_data,
                                  GError **error)
{
    return psk_block_for_each(g_bytes_get_data(block, NULL), g_bytes_get_size(block), "event",
                              visit, user_data, error);
}

typedef struct {
    const PskMap *ids;
    PskEventFunc visit;
    gpointer user_data;
} EventWalk;

static gboolean visit_event(guint64 id, const void *record, gsize size, gpointer data,
                            GError **error)
{
    const EventWalk *walk = data;
    if (!psk_map_find(walk->ids, id))
        return TRUE;
    g_autoptr(PskEvent) event = psk_event_record_read(record, size, error);
    return event && walk->visit(event, walk->user_data, error);
}

gboolean psk_result_visit_events(const PskResult *result, const PskMap *ids, PskEventFunc visit,
                                 gpointer user_data, GError **error)
{
    EventWalk walk = {ids, visit, user_data};
    g_autoptr(GArray) blocks = psk_result_list_event_blocks(result, ids, error);
    for (guint i = 0; blocks && i < blocks->len; i++) {
        g_autoptr(GBytes) block =
            psk_result_load_event_block(result, g_array_index(blocks, gint64, i), error);
        if (!block || !psk_event_block_for_each(block, visit_event, &walk, error))
            return FALSE;
    }
    return blocks != NULL;
}

PskEvent *psk_result_load_event(const PskResult *result, guint64 id, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start_printf(result->store,
                             "SELECT record FROM events_%" G_GINT64_FORMAT
                             " JOIN event_blocks_%" G_GINT64_FORMAT " USING (block) WHERE id = ?",
                             result->generation, result->generation);
    psk_sql_bind_int(&sql, (gint64)id);
    if (psk_sql_step(&sql)) {
        gsize size;
        const void *frame = psk_sql_get_blob(&sql, 0, &size);
        g_autoptr(GBytes) bytes = psk_block_find(frame, size, id, "event", error);
        return bytes ? psk_event_record_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                             error)
                     : NULL;
    }
    if (psk_sql_finish(&sql, error))
        psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: the method %s has no event %s",
                 psk_store_get_path(result->store), psk_method_get_name(result->method),
                 psk_id_format(PSK_ID_EVENT, id).text);
    return NULL;
}

static gboolean load_features(const PskResult *result, PskPair *pair, PskArena *arena,
                              GError **error)
{
    g_auto(PskSql) sql =
        select_records(result, "pair_features", "WHERE rank <= ? ORDER BY rank DESC");
    psk_sql_bind_int(&sql, pair->rank);
    if (!psk_sql_step(&sql))
        return psk_sql_finish(&sql, error);
    gsize size;
    const void *frame = psk_sql_get_blob(&sql, 0, &size);
    g_autoptr(GBytes) record = psk_block_find(frame, size, pair->rank, "pair", error);
    guint32 words[PSK_N_PAIR_FEATURES];
    if (!record)
        return FALSE;
    if (g_bytes_get_size(record) != sizeof words)
        return psk_fail(error, PSK_ERROR_DAMAGED, "the stored pair is damaged");
    memcpy(words, g_bytes_get_data(record, NULL), sizeof words);
    for (guint i = 0; i < PSK_N_PAIR_FEATURES; i++)
        words[i] = GUINT32_FROM_LE(words[i]);
    pair->features = psk_arena_copy(arena, words, sizeof words);
    return TRUE;
}

PskPair *psk_result_load_pair(const PskResult *result, guint rank, PskArena *arena, GError **error)
{
    g_auto(PskSql) sql = select_records(result, "pairs", "WHERE rank = ?");
    psk_sql_bind_int(&sql, rank);
    if (!psk_sql_step(&sql)) {
        if (psk_sql_finish(&sql, error))
            psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: no pair has the rank %u",
                     psk_store_get_path(result->store), rank);
        return NULL;
    }
    gsize size;
    const void *bytes = psk_sql_get_blob(&sql, 0, &size);
    PskUnpacker unpacker = psk_unpacker_start(psk_arena_copy(arena, bytes, size), size);
    PskPair *pair = psk_arena_array(arena, PskPair, 1);
    g_autoptr(GArray) instances = g_array_new(FALSE, FALSE, sizeof(PskInstance));
    psk_unpack_pair(&unpacker, pair, instances);
    pair->instances = psk_arena_copy(arena, instances->data, instances->len * sizeof(PskInstance));
    is_whole(&sql, &unpacker, "pair");
    return psk_sql_finish(&sql, error) && load_features(result, pair, arena, error) ? pair : NULL;
}
