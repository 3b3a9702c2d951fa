/* For this folder: finds a subject's articles, a day at a time. The query must be held meanwhile.
 */
#pragma once

#include "query/subject.h"
#include "story/index.h"

typedef struct PskMatcher PskMatcher;

/* `outlet` is used where the subject has none, and may be NULL. Without a subject nothing matches,
 * which still gives the days' totals. */
PskMatcher *psk_matcher_new(PskQuery *query, const PskSubject *subject, const char *outlet,
                            GError **error);
void psk_matcher_free(PskMatcher *matcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskMatcher, psk_matcher_free)

gboolean psk_matcher_has_outlets(const PskMatcher *matcher);

typedef struct {
    PskDayIndex *index;
    PskDay *day;      /* NULL unless it was needed */
    GArray *articles; /* guint32, ascending. Copies count once, or once for each chosen outlet. */
    guint total;      /* the day's articles in those outlets, counted in the same way */
} PskMatches;

void psk_matches_clear(PskMatches *matches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskMatches, psk_matches_clear)

/* `matches` starts as zeros. */
gboolean psk_matcher_find(PskMatcher *matcher, PskDate date, PskMatches *matches, GError **error);
gboolean psk_matcher_load_day(PskMatcher *matcher, PskMatches *matches, GError **error);

/* The articles that make up the total. The day must have been loaded. */
GArray *psk_matcher_list_all(const PskMatcher *matcher, const PskMatches *matches);
