#include "release/site/writer.h"

/* After each key and each record of a shard. No record holds a control character but the tab and
 * the newline.
 */
#define SEPARATOR '\f'

enum { MOST_ROWS = 2000 };

static const char *get_key(const PskWriter *writer)
{
    return ((const PskEntry *)writer->entry)->key;
}

void psk_writer_add_record(PskWriter *writer, const char *name, const GString *calls)
{
    if (psk_writer_is_plain(writer))
        return;
    g_string_append(writer->shard, get_key(writer));
    if (name)
        g_string_append(g_string_append_c(writer->shard, '.'), name);
    g_string_append_c(writer->shard, SEPARATOR);
    g_string_append_len(writer->shard, calls->str, (gssize)calls->len);
    g_string_append_c(writer->shard, SEPARATOR);
}

GMutexLocker *psk_writer_lock_query(const PskWriter *writer)
{
    return g_mutex_locker_new(&writer->site->release->mutex);
}

static char *dup_part_name(const PskRowsClass *class, guint start)
{
    return g_strdup_printf("%s-%u", class->name, start);
}

/* Returns where the next part starts. */
static guint write_part(PskWriter *writer, GString *calls, const PskRowsClass *class,
                        const GPtrArray *items, guint start)
{
    guint end = start + (start == 0 ? class->n_first : class->n_next);
    /* A button takes the room of a row. */
    end = end + 1 >= items->len ? items->len : end;
    for (guint i = start; i < end; i++)
        class->write_row(writer, calls, items->pdata[i]);
    if (end < items->len && end >= (class->most ? class->most : MOST_ROWS)) {
        psk_calls_printf(calls, "{left-out|%u}", items->len - end);
        return items->len;
    }
    if (end < items->len) {
        g_autofree char *name = dup_part_name(class, end);
        psk_calls_printf(calls, "{more|%s.%s|%u|%u}", get_key(writer), name, end, items->len);
    }
    return end;
}

void psk_write_rows(PskWriter *writer, GString *calls, const PskRowsClass *class,
                    const GPtrArray *items)
{
    guint start = items ? write_part(writer, calls, class, items, 0) : 0;
    while (!psk_writer_is_plain(writer) && start < psk_list_get_length(items)) {
        g_autofree char *name = dup_part_name(class, start);
        g_autoptr(GString) part = g_string_new(NULL);
        start = write_part(writer, part, class, items, start);
        psk_writer_add_record(writer, name, part);
    }
}

void psk_write_counted_rows(PskWriter *writer, GString *calls, const PskRowsClass *class,
                            const GPtrArray *items)
{
    psk_calls_printf(calls, "|%u|", psk_list_get_length(items));
    psk_write_rows(writer, calls, class, items);
}
