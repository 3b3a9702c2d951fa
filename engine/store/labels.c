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

/* TRUE if the label has changed. */
static gboolean replace_anchors(PskLabel *label, GHashTable *ids)
{
    gboolean has_changed = FALSE;
    guint n_phrases = 0;
    PskPhraseSet gold = 0;
    for (guint i = 0; i < label->n_phrases; i++) {
        PskLabelledPhrase phrase = label->phrases[i];
        phrase.n_anchors = 0;
        for (guint j = 0; j < label->phrases[i].n_anchors; j++) {
            PskAnchor anchor = phrase.anchors[j];
            if (g_hash_table_contains(ids, anchor.article)) {
                anchor.article = g_hash_table_lookup(ids, anchor.article);
                has_changed = TRUE;
            }
            if (anchor.article)
                phrase.anchors[phrase.n_anchors++] = anchor;
        }
        if (phrase.n_anchors > 0 || label->phrases[i].n_anchors == 0) {
            gold |= (PskPhraseSet)psk_phrase_set_has(label->gold, i) << n_phrases;
            label->phrases[n_phrases++] = phrase;
        }
    }
    label->n_phrases = n_phrases;
    label->gold = gold;
    return has_changed;
}

gboolean psk_store_replace_anchors(PskStore *store, GHashTable *ids, guint *n_dropped,
                                   GError **error)
{
    *n_dropped = 0;
    g_autoptr(PskLabels) labels = psk_labels_new();
    if (g_hash_table_size(ids) > 0 && !psk_store_list_labels(store, labels, error))
        return FALSE;
    /* Putting every label again keeps their order, by which the last of several counts. */
    g_auto(PskSql) clear = psk_sql_start(store, "DELETE FROM labels");
    gboolean ok = labels->items->len == 0 || psk_sql_run(&clear, error);
    for (guint i = 0; ok && i < labels->items->len; i++) {
        PskLabel *label = psk_labels_get(labels, i);
        if (replace_anchors(label, ids) && label->n_phrases < 2)
            ++*n_dropped;
        else
            ok = psk_store_put_label(store, label, error);
    }
    return ok;
}
