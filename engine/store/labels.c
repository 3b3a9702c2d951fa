#include "store/labels.h"

#include "model/label/file.h"
#include "store/sql.h"

gboolean psk_store_put_label(PskStore *store, const PskLabel *label, GError **error)
{
    g_autofree char *key = psk_label_dup_key(label);
    g_autofree char *document = psk_label_format(label);
    g_auto(PskSql) sql = psk_sql_start(store, "REPLACE INTO labels VALUES (?, ?, ?)");
    psk_sql_bind_text(&sql, psk_label_kind_get_name(label->kind));
    psk_sql_bind_text(&sql, key);
    psk_sql_bind_text(&sql, document);
    return psk_sql_write(&sql, error);
}

gboolean psk_store_remove_label(PskStore *store, const PskLabel *label, GError **error)
{
    g_autofree char *key = psk_label_dup_key(label);
    g_auto(PskSql) sql = psk_sql_start(store, "DELETE FROM labels WHERE kind = ? AND key = ?");
    psk_sql_bind_text(&sql, psk_label_kind_get_name(label->kind));
    psk_sql_bind_text(&sql, key);
    return psk_sql_write(&sql, error);
}

gboolean psk_store_list_labels(PskStore *store, PskLabels *labels, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "SELECT document FROM labels ORDER BY rowid");
    while (psk_sql_step(&sql))
        if (!psk_labels_parse(labels, psk_sql_get_text(&sql, 0), error)) {
            g_prefix_error(error, "%s has a damaged label: ", psk_store_get_path(store));
            return FALSE;
        }
    return psk_sql_finish(&sql, error);
}
