/* The site while it is being made: the entries and lists that its sections fill. */
#pragma once

#include "base/map.h"
#include "query/evidence.h"
#include "release/output/contents.h"
#include "release/site/keys.h"
#include "release/site/pages.h"
#include "release/site/search.h"

/* Rows for a page, of which only the first few are kept. */
typedef struct {
    GString *calls;
    guint n_rows; /* those that were not kept too */
} PskSiteRows;

typedef struct {
    PskSiteRows events;
    PskSiteRows bursts;
} PskActivity;

typedef struct {
    char *key;
    const char *template; /* {a0} comes first */
    PskSiteRows paraphrases;
    PskSiteRows clusters;
    guint support; /* the events of all its pairs */
} PskPhraseEntry;

typedef struct {
    guint phrase;
    char key[32];
} PskQuoteKey;

typedef struct {
    const PskEventHead *head;
    PskSiteRows pairs;
    GArray *quotes; /* of PskQuoteKey */
} PskEventEntry;

typedef struct {
    char *key;
    const char *name; /* its first spelling */
    PskActivity activity;
    guint n_articles;
} PskEntityEntry;

typedef struct {
    PskActivity activity;
    PskSiteRows names; /* of its strongest bursts */
} PskDayEntry;

typedef struct {
    const PskRelease *release;
    const PskTask *task;
    /* From data/site/site.ini. */
    guint n_leading[PSK_N_ENTRY_KINDS];
    guint most_pair_pages;
    guint most_cluster_pages;
    GPtrArray *strings; /* owns the calls of all PskSiteRows; entries are in the release's arena */
    PskPages *pages;
    PskSearchIndex *search;
    GHashTable *phrases;  /* of PskPhraseEntry, by key */
    GHashTable *entities; /* of PskEntityEntry, by key */
    PskMap *events;       /* of PskEventEntry, by id */
    PskMap *days;         /* of PskDayEntry, by date */
    /* For the home page. */
    PskMap *home_words; /* of the best pairs */
    PskSiteRows showcase;
    PskSiteRows best_pairs;
    PskSiteRows leading_events;
    PskSiteRows leading_phrases;
} PskSite;

PskSite psk_site_make(const PskRelease *release, const PskTask *task);
void psk_site_clear(PskSite *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskSite, psk_site_clear)

/* Counts a row, and returns where to append it, or NULL once there are `most`. */
GString *psk_site_add_row(PskSite *site, PskSiteRows *rows, guint most);

/* As three values: the rows, their number, and the number left out or nothing. */
void psk_calls_append_rows(GString *calls, const PskSiteRows *rows, guint most);

/* A pair's confidence, rounded down so that a filter never lets a lesser one through. */
guint psk_site_get_percent(const PskPair *pair);

/* A pair's confidence, or else its score. */
void psk_calls_append_measure(GString *calls, const PskPair *pair);

/* Adds the entry if it is new. `name` must last as long as the site. */
PskEntityEntry *psk_site_get_entity(PskSite *site, const char *name);
void psk_calls_append_entity(GString *calls, const PskEntityEntry *entity, const char *name);

void psk_calls_append_activity(GString *calls, const PskActivity *activity);

/* A day's page and an entity's keep this many events, and as many bursts. */
enum { PSK_MOST_ACTIVITY_ROWS = 100 };
enum { PSK_MOST_EVENT_PAIRS = 12, PSK_MOST_PHRASE_CLUSTERS = 8 };

/* For choosing examples that share no word. If no word of the two texts is taken in this group,
 * takes them all and returns TRUE. Words of one or two letters do not count. */
gboolean psk_take_unused_words(PskMap *taken, guint32 group, const char *const texts[2]);

/* The values of `phrases` or of `entities`, sorted. */
GPtrArray *psk_site_sort_entries(GHashTable *entries, GCompareFunc compare);
