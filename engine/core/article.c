#include "core/article.h"

#include "base/hash.h"
#include "base/url.h"

PskArticle *psk_article_copy(const PskArticle *article)
{
    PskArticle *copy = g_memdup2(article, sizeof *article);
    char **strings[] = {&copy->id,   &copy->outlet,   &copy->url,   &copy->title,
                        &copy->text, &copy->language, &copy->conllu};
    for (guint i = 0; i < G_N_ELEMENTS(strings); i++)
        *strings[i] = g_strdup(*strings[i]);
    return copy;
}

void psk_article_free(PskArticle *article)
{
    g_free(article->id);
    g_free(article->outlet);
    g_free(article->url);
    g_free(article->title);
    g_free(article->text);
    g_free(article->language);
    g_free(article->conllu);
    g_free(article);
}

/* The time of arrival is left out, so that an undated item is the same one at the next poll. The
 * letter keeps spreadsheets from reading a number. */
char *psk_article_make_id(const PskArticle *article)
{
    guint64 hash = psk_hash_string(*article->url ? article->url : article->outlet);
    hash = psk_hash_join(hash, article->dated_on_arrival ? 0 : article->published);
    hash = psk_hash_join(hash, psk_hash_string(article->title));
    hash = psk_hash_join(hash, psk_hash_string(article->text));
    return g_strdup_printf("a%016" G_GINT64_MODIFIER "x", hash);
}

gboolean psk_article_remove_secrets(PskArticle *article)
{
    g_autofree char *made_id = *article->id ? psk_article_make_id(article) : NULL;
    g_autofree char *url = article->url;
    gboolean had_secrets, id_had_secrets;
    g_free(psk_url_dup_without_secrets(article->id, &id_had_secrets));
    article->restricted |= psk_url_has_user_info(url);
    article->url = psk_url_dup_without_secrets(url, &had_secrets);
    char **others[] = {&article->outlet, &article->title, &article->text, &article->conllu};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        had_secrets |= psk_text_remove_url_secrets(others[i]);
    if (id_had_secrets || (had_secrets && g_strcmp0(article->id, made_id) == 0)) {
        g_free(article->id);
        article->id = psk_article_make_id(article);
    }
    return had_secrets || id_had_secrets;
}
