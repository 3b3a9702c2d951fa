/* data/words/pages.txt, ready for use: what the classes of elements and the phrases of pages mean.
 */
#pragma once

#include "ingest/pages/markup.h"

typedef enum {
    PSK_ROLE_BOILERPLATE = 1 << 0,
    PSK_ROLE_ASIDE = 1 << 1, /* boilerplate that is no byline, and so has not the article's date */
    PSK_ROLE_STANDFIRST = 1 << 2,
    PSK_ROLE_DATE = 1 << 3,
    PSK_ROLE_UNSEEN = 1 << 4,
} PskRoles;

typedef enum {
    PSK_PHRASE_REMARK,
    PSK_PHRASE_CREDIT,
    PSK_PHRASE_BYLINE,
    PSK_PHRASE_DATELINE,
    PSK_PHRASE_CHANGE,
    PSK_PHRASE_LIST_PATH,
    PSK_PHRASE_SERVICE_TITLE,
    PSK_N_PAGE_PHRASES,
} PskPagePhrase;

typedef struct PskPageWords PskPageWords;

PskPageWords *psk_page_words_load(GError **error);
void psk_page_words_free(PskPageWords *words);

/* By the element's tag, class, id and role. "related-stories" and "RelatedStories" are alike. */
PskRoles psk_page_words_get_roles(const PskPageWords *words, const xmlNode *element);

gboolean psk_page_words_match(const PskPageWords *words, PskPagePhrase phrase, const char *text);

/* The line of the list that names this <meta> tag, such as "title", or NULL. `place` is set to its
 * place in the line, and `spelling` to the name, which lasts as long as the program. */
const char *psk_page_words_find_meta(const PskPageWords *words, const char *name, guint *place,
                                     const char **spelling);
