/* What a project holds, whether or not it has been mined, and the names of its entities. */
#pragma once

#include "base/map.h"
#include "core/article.h"
#include "query/query.h"

typedef struct {
    PskDate date;
    guint n_articles; /* as imported, with every version and every outlet */
    guint n_distinct; /* of the scope's outlet; copies count once; 0 until the day is mined */
    gboolean is_thin; /* far fewer than usual */
} PskCorpusDay;

/* The PskCorpusDay of each day with articles, earliest first. */
GArray *psk_query_list_days(PskQuery *query, const PskScope *scope, GError **error);

typedef struct {
    const char *name; /* of an outlet or an entity, in its commonest spelling */
    guint64 n_articles;
} PskNameCount;

/* Of PskNameCount, with most articles first. */
GArray *psk_query_list_outlets(PskQuery *query, PskArena *arena, GError **error);

/* Where the project has articles and fewer than two outlets, which is why it lacks stories, bursts
 * and rules, gives a sentence that says so and is marked for translation. Otherwise gives NULL. */
gboolean psk_query_check_outlets(PskQuery *query, const char **shortage, GError **error);

/* PskNameCount by outlet, with most articles first, from a PskNameCount for each spelling. An
 * outlet keeps its first. */
GArray *psk_outlets_add_up(const GArray *spellings);

/* The outlets whose names hold the text, in any letter case. One that is the text comes first. */
GArray *psk_query_find_outlets(PskQuery *query, const char *typed, PskArena *arena, GError **error);

/* The PskNameCount of up to `most` entities of bursts and events, with most articles in those
 * first, in whose names each typed word begins a word. 0 is no limit, and "" gives all. */
GArray *psk_query_complete_entity(PskQuery *query, const char *typed, guint most, PskArena *arena,
                                  GError **error);

/* The set of psk_hash_string() of the ids of the articles from feeds that needed credentials. */
PskMap *psk_query_list_restricted(PskQuery *query, GError **error);

/* Returning FALSE ends the walk, which is no failure. */
typedef gboolean (*PskArticleVisitor)(const PskArticle *article, gpointer user_data);

/* Every version of every article, earliest first. */
gboolean psk_query_for_each_article(PskQuery *query, const PskScope *scope, PskArticleVisitor visit,
                                    gpointer user_data, GError **error);
