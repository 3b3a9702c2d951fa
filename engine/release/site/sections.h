/* The sections of the site, in the order in which they are made. Each adds its own pages, and
 * leaves notes for the later ones: a pair, for one, notes itself under its phrases and its events.
 */
#pragma once

#include "base/map.h"
#include "query/evidence.h"
#include "release/output/contents.h"
#include "release/site/pages.h"
#include "release/site/search.h"

/* Rows for a page, of which only the first few are kept. */
typedef struct {
    GString *sketch;
    guint n_rows; /* those that were not kept too */
} PskSiteRows;

/* Counts a row, and returns where to sketch it, or NULL once there are `most`. */
GString *psk_site_rows_add(PskSiteRows *rows, guint most);

/* As three values: the rows, their number, and the number left out or nothing. */
void psk_sketch_rows(GString *sketch, const PskSiteRows *rows, guint most);

typedef struct {
    PskSiteRows events;
    PskSiteRows bursts;
} PskHappenings;

typedef struct {
    char *key;
    char *template; /* {a0} comes first */
    PskSiteRows paraphrases;
    PskSiteRows clusters;
    guint support; /* the events of all its pairs */
} PskPhraseNotes;

typedef struct {
    guint phrase;
    char key[32];
} PskQuoteNote;

typedef struct {
    const PskEventHead *head;
    PskSiteRows pairs;
    GArray *quotes; /* of PskQuoteNote */
} PskEventNotes;

typedef struct {
    char *key;
    const char *name; /* its first spelling */
    PskHappenings happenings;
    guint n_articles;
} PskEntityNotes;

typedef struct {
    PskHappenings happenings;
    PskSiteRows names; /* of its strongest bursts */
} PskDayNotes;

typedef struct {
    const PskRelease *release;
    const PskTask *task;
    /* From data/site/site.ini. */
    guint n_leading[PSK_N_ENTRY_KINDS];
    guint most_pair_pages;
    guint most_cluster_pages;
    PskPages *pages;
    PskSearchIndex *search;
    GHashTable *phrases;  /* of PskPhraseNotes, by key */
    GHashTable *entities; /* of PskEntityNotes, by key */
    PskMap *events;       /* of PskEventNotes, by id */
    PskMap *days;         /* of PskDayNotes, by date */
    /* For the home page. */
    PskMap *home_words; /* of the best pairs */
    PskSiteRows showcase;
    PskSiteRows best_pairs;
    PskSiteRows leading_events;
    PskSiteRows leading_phrases;
} PskSite;

typedef gboolean (*PskSectionFunc)(PskSite *site, GError **error);
gboolean psk_site_add_pairs(PskSite *site, GError **error);
gboolean psk_site_add_clusters(PskSite *site, GError **error);
gboolean psk_site_add_phrases(PskSite *site, GError **error);
gboolean psk_site_add_events(PskSite *site, GError **error);
gboolean psk_site_add_days(PskSite *site, GError **error);
gboolean psk_site_add_entities(PskSite *site, GError **error);
gboolean psk_site_add_home(PskSite *site, GError **error);

/* Notes a pair under both of its phrases. `example` may be NULL. */
void psk_site_note_paraphrases(PskSite *site, const PskPairRow *pair,
                               const PskEvidenceExample *example);
PskPhraseNotes *psk_site_find_phrase(const PskSite *site, const char *template);

/* A link to the phrase, where the release has it. With `swapped`, A and B change places. */
void psk_sketch_phrase(GString *sketch, const PskSite *site, const char *template,
                       gboolean swapped);

/* A pair's confidence, or else its score. */
void psk_sketch_measure(GString *sketch, const PskPairRow *pair);

/* `name` must last as long as the site. */
PskEntityNotes *psk_site_note_entity(PskSite *site, const char *name);
void psk_sketch_entity(GString *sketch, const PskEntityNotes *entity, const char *name);

void psk_sketch_happenings(GString *sketch, const PskHappenings *happenings);

/* A day's page and an entity's keep this many events, and as many bursts. */
enum { PSK_MOST_HAPPENINGS = 100 };
enum { PSK_MOST_EVENT_PAIRS = 12, PSK_MOST_PHRASE_CLUSTERS = 8 };

/* Keeps a choice varied. Unless a word of the two texts is taken in this group, takes them all and
 * returns TRUE. Words of one or two letters do not count. */
gboolean psk_claim_words(PskMap *taken, guint32 group, const char *const texts[2]);

/* The values of `phrases` or of `entities`. */
GPtrArray *psk_site_sort_notes(GHashTable *notes, GCompareFunc compare);
