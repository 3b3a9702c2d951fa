#include "query/event-table.h"

#include "base/id.h"
#include "query/state.h"
#include "query/whole-result.h"

/* An event stays packed, which takes a fraction of the room. */
typedef struct {
    void *record; /* NULL until it is read, and once it is taken */
    gsize size;
    PskEventTitle title;
} Row;

struct PskEventTable {
    PskMap *rows; /* by id */
    PskArena *arena;
};

typedef struct {
    PskEventTable *table;
    PskQuery *query;
    PskTextPolicy policy;
    const GArray *blocks;
    GMutex mutex; /* on the query, the table's arena and the error */
    GError *error;
} Pass;

typedef struct {
    const PskMap *rows;
    GPtrArray *events;
} Block;

static gboolean keep_record(guint64 id, const void *record, gsize size, gpointer data,
                            GError **error)
{
    const Block *block = data;
    Row *row = psk_map_find(block->rows, id);
    if (!row || row->record)
        return TRUE;
    g_autoptr(PskEvent) event = psk_event_record_read(record, size, error);
    if (!event)
        return FALSE;
    if (event->id != id)
        return psk_fail(error, PSK_ERROR_DAMAGED, "the stored event is damaged");
    *row = (Row){g_memdup2(record, size), size};
    g_ptr_array_add(block->events, g_steal_pointer(&event));
    return TRUE;
}

static GBytes *load_block(Pass *pass, guint item)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pass->mutex);
    return pass->error ? NULL
                       : psk_result_load_event_block(pass->query->result,
                                                     g_array_index(pass->blocks, gint64, item),
                                                     &pass->error);
}

static void read_block(guint item, guint worker, gpointer data)
{
    Pass *pass = data;
    g_autoptr(GBytes) bytes = load_block(pass, item);
    if (!bytes)
        return;
    g_autoptr(GPtrArray) events = g_ptr_array_new_with_free_func((GDestroyNotify)psk_event_free);
    g_autoptr(GError) error = NULL;
    psk_event_block_for_each(bytes, keep_record, &(Block){pass->table->rows, events}, &error);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pass->mutex);
    if (!pass->error)
        pass->error = g_steal_pointer(&error);
    for (guint i = 0; i < events->len && !pass->error; i++) {
        PskEvent shown = psk_event_view_best_phrases(events->pdata[i]);
        Row *row = psk_map_find(pass->table->rows, shown.id);
        psk_query_choose_title(pass->query, &shown, pass->policy, pass->table->arena, &row->title,
                               &pass->error);
    }
}

PskEventTable *psk_event_table_new(PskQuery *query, const PskMap *ids, PskTextPolicy policy,
                                   const PskTask *task, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) blocks =
        hold ? psk_result_list_event_blocks(query->result, ids, error) : NULL;
    if (!blocks)
        return NULL;
    g_autoptr(PskEventTable) table = g_new(PskEventTable, 1);
    *table = (PskEventTable){psk_map_new(sizeof(Row)), psk_arena_new()};
    gsize cursor = 0;
    for (guint64 id; psk_map_next(ids, &cursor, &id);)
        psk_map_add(table->rows, id);
    Pass pass = {table, query, policy, blocks};
    g_mutex_init(&pass.mutex);
    gboolean is_finished = psk_task_for_each(task, blocks->len, read_block, &pass, error);
    g_mutex_clear(&pass.mutex);
    return psk_task_settle(is_finished, pass.error, error) ? g_steal_pointer(&table) : NULL;
}

void psk_event_table_free(PskEventTable *table)
{
    gsize cursor = 0;
    guint64 id;
    for (Row *row; (row = psk_map_next(table->rows, &cursor, &id));)
        g_free(row->record);
    psk_map_free(table->rows);
    psk_arena_free(table->arena);
    g_free(table);
}

PskEvent *psk_event_table_take(PskEventTable *table, guint64 id, PskEventTitle *title,
                               GError **error)
{
    Row *row = psk_map_find(table->rows, id);
    if (!row || !row->record) {
        psk_fail(error, PSK_ERROR_DAMAGED, "the stored event %s is damaged; mine again",
                 psk_id_format(PSK_ID_EVENT, id).text);
        return NULL;
    }
    *title = row->title;
    g_autofree void *record = g_steal_pointer(&row->record);
    return psk_event_record_read(record, row->size, error);
}
