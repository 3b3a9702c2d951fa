#include "core/article.h"

PskArticle *psk_article_new(void)
{
    PskArticle *article = g_new0(PskArticle, 1);
    article->id = g_strdup("");
    article->outlet = g_strdup("");
    article->url = g_strdup("");
    article->title = g_strdup("");
    article->text = g_strdup("");
    article->language = g_strdup("");
    article->conllu = g_strdup("");
    return article;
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
