/* What the look-ups find, as TSV with a header, for the apps to save or print. Texts are made safe
 * for spreadsheets as in a release's tables. */
#pragma once

#include "core/coverage.h"
#include "query/series.h"

/* In a column that names the outlets that were counted. */
#define PSK_ALL_OUTLETS "all outlets"

/* Of PskStorySeries: a row for each story, or for each of its days with an article. */
void psk_tsv_append_stories(GString *tsv, const GArray *stories);
void psk_tsv_append_story_days(GString *tsv, const GArray *stories);

/* Of PskBurst, with their headlines looked up. */
void psk_tsv_append_bursts(GString *tsv, const GArray *bursts);

/* Of PskArticleRow. `subject` says what they are about. */
void psk_tsv_append_articles(GString *tsv, const GArray *articles, const char *subject);

/* A row for each outlet, or for each hour. */
void psk_tsv_append_outlets(GString *tsv, const PskStory *story, const PskCoverage *coverage);
void psk_tsv_append_hours(GString *tsv, const PskStory *story, const PskCoverage *coverage);

/* A row for each cell that is not empty, or for each use with its sentence. */
void psk_tsv_append_wordings(GString *tsv, const PskWording *tables, guint n_tables);
void psk_tsv_append_uses(GString *tsv, const PskWording *tables, guint n_tables);

/* The header of a table of series, and the row of one of their points. */
void psk_tsv_append_series_header(GString *tsv);
void psk_tsv_append_point(GString *tsv, const PskSubject *subject, PskStep step,
                          const PskSeriesDay *point);

/* A copy of a table with more columns at its end, each of which has one value in every row. `names`
 * ends in NULL. */
char *psk_tsv_dup_extended(const char *tsv, const char *const *names, const char *const *values);
