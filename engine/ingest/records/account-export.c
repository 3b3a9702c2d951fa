#include "ingest/records/account-export.h"

PskAccountExport *psk_account_export_new(void)
{
    PskAccountExport *export = g_new0(PskAccountExport, 1);
    export->tweets = g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
    export->kinds = psk_file_kinds_new();
    return export;
}

void psk_account_export_free(PskAccountExport *export)
{
    g_ptr_array_unref(export->tweets);
    g_ptr_array_unref(export->kinds);
    g_free(export->name);
    g_free(export->changed_at);
    g_free(export);
}

void psk_account_export_note_protection(PskAccountExport *export, const char *time,
                                        gboolean is_protected)
{
    if (g_strcmp0(time, export->changed_at) < 0)
        return;
    g_free(export->changed_at);
    export->changed_at = g_strdup(time);
    export->is_protected = is_protected;
}

/* Returns how many had no outlet. */
static guint name_articles(const GPtrArray *articles, const char *outlet)
{
    guint n_named = 0;
    for (guint i = 0; i < articles->len; i++) {
        PskArticle *article = articles->pdata[i];
        if (*article->outlet)
            continue;
        g_free(article->outlet);
        article->outlet = g_strdup(outlet);
        n_named++;
    }
    return n_named;
}

void psk_account_export_name_tweets(PskAccountExport *export, const PskOutlets *outlets)
{
    if (!export->name)
        return;
    g_autofree char *outlet = psk_outlets_dup_name(outlets, export->name, "", "");
    guint n_named = name_articles(export->tweets, outlet);
    for (guint i = 0; i < export->kinds->len; i++) {
        PskFileKind *kind = export->kinds->pdata[i];
        name_articles(kind->articles, outlet);
        if (i == 0 && n_named > 0)
            psk_file_kind_count_field(kind, PSK_FIELD_OUTLET, "account.js", n_named);
    }
}
