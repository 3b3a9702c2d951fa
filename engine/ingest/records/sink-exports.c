/* Holds back the tweets of an account's export until all its files have been read. */
#include "ingest/records/sink-private.h"
#include "ingest/records/sink.h"

PskAccountExport *psk_sink_get_export(PskSink *sink)
{
    g_autofree char *folder = g_path_get_dirname(sink->file.report.name);
    PskAccountExport *export = g_hash_table_lookup(sink->exports, folder);
    if (!export) {
        export = psk_account_export_new();
        g_hash_table_insert(sink->exports, g_steal_pointer(&folder), export);
    }
    return export;
}

void psk_sink_hold_file(PskSink *sink)
{
    sink->file.export = psk_sink_get_export(sink);
}

static void release_tweets(PskSink *sink, PskAccountExport *export, GError **error)
{
    psk_account_export_name_tweets(export, sink->outlets);
    while (export->kinds->len > 0)
        psk_file_kinds_add(sink->kinds, g_ptr_array_steal_index(export->kinds, 0),
                           sink->most_articles);
    for (guint i = 0; i < export->tweets->len && !sink->stopped; i++)
        sink->stopped =
            !sink->take(psk_article_copy(export->tweets->pdata[i]), sink->user_data, error);
}

gboolean psk_sink_finish(PskSink *sink, GError **error)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, sink->exports);
    for (gpointer folder, value; g_hash_table_iter_next(&entries, &folder, &value);
         g_hash_table_iter_remove(&entries)) {
        PskAccountExport *export = value;
        if (export->is_protected) {
            sink->skipped += export->tweets->len;
            psk_notify_not_public(sink->task, folder, export->tweets->len);
        } else {
            release_tweets(sink, export, error);
        }
    }
    return !sink->stopped;
}
