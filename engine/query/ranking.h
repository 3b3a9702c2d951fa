/* The ranked pairs, their phrases and their clusters. */
#pragma once

#include "query/query.h"

/* The id of the pair of two templates over the same arguments, however they are ordered. */
guint64 psk_templates_identify(const char *first, const char *second);

typedef enum {
    PSK_SORT_RANK,
    PSK_SORT_TEMPLATE1, /* A to Z */
    PSK_SORT_TEMPLATE2,
    PSK_SORT_SCORE, /* this and the rest: highest first, and then by rank */
    PSK_SORT_EVENTS,
    PSK_SORT_OUTLETS,
} PskPairSort;

/* Zeros, or a NULL pointer, give the whole ranking. */
typedef struct {
    /* Each word must begin a word of the templates, or be an inflected form of one. */
    const char *search;
    /* Only the pairs of this phrase: a template from psk_query_find_phrases(). */
    const char *phrase;
    double min_confidence; /* ignored where the method is not calibrated */
    gboolean diverse_only;
    PskScope scope; /* pairs with an instance there; their counts stay those of the whole corpus */
    PskPairSort sort;
    gboolean reversed;
} PskPairFilter;

/* For a single look-up: from now on the query may know only the pairs that have each word of `text`
 * in some inflection or as a beginning, and reads no others. Ranks stay those of the whole ranking.
 * NULL ends that.
 */
gboolean psk_query_focus(PskQuery *query, const char *text, GError **error);

/* A list in memory that never changes and needs no query: any thread may read it, and a row costs
 * nothing to get. */
typedef struct PskRanking PskRanking;

PskRanking *psk_query_rank(PskQuery *query, const PskPairFilter *filter, GError **error);
void psk_ranking_free(PskRanking *ranking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRanking, psk_ranking_free)

guint psk_ranking_get_length(const PskRanking *ranking);
guint psk_ranking_count_diverse(const PskRanking *ranking);

/* Its rank leaves no gaps where pairs were rejected. It has no instances or features. */
const PskPair *psk_ranking_get_row(const PskRanking *ranking, guint position);

/* The other template of a pair of `phrase`, with the slots as they are when the phrase has {a0}
 * first. */
char *psk_pair_dup_paraphrase(const PskPair *pair, const char *phrase);

/* The templates, with {a0} first, that `text` stands for, the one with the best pair first. It may
 * be a template, or words as they are in the news: "bought", "has snapped up", "X buys Y". */
GPtrArray *psk_query_find_phrases(PskQuery *query, const char *text, PskArena *arena,
                                  GError **error);

/* Of PskCluster, best first. A member needs a pair of at least this confidence with another, and is
 * left out if its pair with a better one was rejected. */
GArray *psk_query_list_clusters(PskQuery *query, double min_confidence, PskArena *arena,
                                GError **error);

/* All that had been found by the end of a day. A pair counts from its first instance. */
typedef struct {
    PskDate date;
    guint64 n_articles;
    guint n_pairs;
    guint n_diverse_pairs;
} PskGrowthDay;

/* The PskGrowthDay of each day that was mined, for the pairs of a ranking. */
GArray *psk_query_measure_growth(PskQuery *query, const PskRanking *ranking, GError **error);
