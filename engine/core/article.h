/* A dated news item, as imported. */
#pragma once

#include "base/date.h"

/* Strings are valid UTF-8 without markup, and never NULL: what is not known is "". */
typedef struct {
    char *id;         /* the source's own, or else a hash of the URL, the time and the text */
    gint64 published; /* Unix seconds */
    char *outlet;
    char *url;
    char *title;               /* "" for a post that has only a text */
    char *text;                /* the lead, or the post */
    char *language;            /* the tag that the source gives, such as "en-US" */
    char *conllu;              /* the user's own trees, which then stand in for our parser's */
    gboolean dated_on_arrival; /* the source gave no date: `published` is when it was first seen */
    gboolean restricted;       /* it came from a feed that needed credentials */
} PskArticle;

PskArticle *psk_article_copy(const PskArticle *article);
void psk_article_free(PskArticle *article);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskArticle, psk_article_free)

/* The id of an article whose source gives none. */
char *psk_article_make_id(const PskArticle *article);

/* Takes the secrets (base/url.h) out of every link in the article's fields, and returns whether
 * there were any. An id that held a secret, or was hashed from one, is made anew by
 * psk_article_make_id(). A link with a user name or a password makes the article restricted. */
gboolean psk_article_remove_secrets(PskArticle *article);
