#include "core/article.h"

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
