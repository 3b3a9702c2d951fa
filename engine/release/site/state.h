/* The site while it is being made: its entries, and the lists that link them.
 *
 * Every entry begins with its key. A list is a GPtrArray that the site owns, or NULL while it is
 * empty. */
#pragma once

#include "model/weights.h"
#include "query/corpus.h"
#include "query/event-table.h"
#include "query/series-table.h"
#include "release/output/cited-news.h"
#include "release/site/keys.h"
#include "release/site/template-calls.h"

typedef enum {
    PSK_ENTRY_EVENT,
    PSK_ENTRY_WORD,
    PSK_ENTRY_RULE,
    PSK_ENTRY_CLUSTER,
    PSK_ENTRY_PHRASE,
    PSK_ENTRY_PAIR,
    PSK_ENTRY_STORY,
    PSK_ENTRY_ENTITY,
    /* The rest share no pages. */
    PSK_ENTRY_DAY,
    PSK_ENTRY_LIST,   /* some rows of a ranked list */
    PSK_ENTRY_SEARCH, /* what the search finds under a word or its beginning */
    PSK_ENTRY_TABLE,  /* a PskSiteTable */
    PSK_N_ENTRY_KINDS,
} PskEntryKind;

enum { PSK_N_LINKED_KINDS = PSK_ENTRY_DAY };

typedef struct {
    const char *key;
} PskEntry;

/* A headword of the dictionary: the head of some predicates. */
typedef struct {
    const char *key;
    const char *text;
    GPtrArray *phrases; /* best supported first */
    GPtrArray *rules;
    GPtrArray *clusters;
    guint n_stories; /* of all its rules */
} PskSiteWord;

typedef struct {
    const char *key;
    const char *template; /* {a0} comes first */
    PskSiteWord *word;    /* NULL for the member of a cluster that has no pair */
    GPtrArray *pairs;
    GPtrArray *rules;
    GPtrArray *clusters;
    guint support; /* the events of its pairs and the stories of its rules */
} PskSitePhrase;

typedef struct {
    const char *key;
    const PskRule *rule;
    PskRuleSupports supports;
    PskSitePhrase *phrases[2];
} PskSiteRule;

typedef struct {
    const char *key;
    const PskCitedPair *cited;
    PskSitePhrase *phrases[2];
    GPtrArray *rules; /* that it supports */
} PskSitePair;

typedef struct {
    const char *key;
    const PskCluster *cluster;
    const PskSense *sense; /* NULL where the method mines no lexicon */
} PskSiteCluster;

typedef struct {
    const char *key;
    const char *name;   /* as its largest event spells it */
    GPtrArray *events;  /* with most articles first */
    GPtrArray *bursts;  /* of PskSiteBurst, strongest first */
    GPtrArray *aliases; /* other entities that may be the same */
    guint n_articles;   /* of its events and bursts */
    PskDate first_day;  /* likewise */
    PskDate last_day;
    const PskCountedSeries *series;
} PskSiteEntity;

typedef struct {
    const PskBurst *burst;
    PskSiteEntity *entities[2]; /* the second may be NULL */
} PskSiteBurst;

typedef struct PskSiteMember {
    PskStoryMember member;
    struct PskSiteMember *next;
} PskSiteMember;

typedef struct {
    const char *key;
    const PskStory *story;
    const char *headline;   /* without its outlet's name */
    PskSiteMember *members; /* earliest first, without copies */
    GPtrArray *events;      /* with most articles first */
} PskSiteStory;

/* Some articles of an event call one of its arguments by another entity's name. */
typedef struct PskSiteVariant {
    PskSiteEntity *entities[2];
    struct PskSiteVariant *next;
} PskSiteVariant;

typedef struct {
    const char *key;
    const PskCitedEvent *cited;
    PskSiteEntity *entities[PSK_MOST_SLOTS]; /* NULL past the last argument */
    const PskSiteStory *story;               /* or NULL */
    PskDayRange days;                        /* of its plot */
    const PskCountedSeries *joint_series;    /* NULL with one argument */
    /* Known once its shard is written. */
    const char *row;      /* the values of the template "news", which lists it */
    const char *wordings; /* calls that say which outlets used which of its phrases */
    const char *words;    /* for the search */
    guint n_articles[2];  /* on its first day and on the next */
    PskSiteVariant *variants;
} PskSiteEvent;

/* A story or an event on one of its days. */
typedef struct {
    gconstpointer entry;
    guint n_articles;
} PskSiteShare;

typedef struct {
    const char *key;
    PskCorpusDay day;
    guint index;
    GPtrArray *stories; /* of PskSiteShare, with most articles first */
    GPtrArray *events;  /* the same */
    GPtrArray *bursts;
} PskSiteDay;

/* Text that the script reads for itself, such as the days of a plot. */
typedef struct {
    const char *key;
    const char *text;
} PskSiteTable;

typedef struct PskSite {
    PskRelease *release;
    const PskTask *task;
    PskArena *arena;
    GPtrArray *worker_arenas; /* one for each thread, which lasts as the site does */
    GPtrArray *lists;
    /* From data/site/site.ini. */
    guint n_leading[PSK_N_LINKED_KINDS];
    guint most_pages[PSK_N_LINKED_KINDS];

    GPtrArray *entries[PSK_N_ENTRY_KINDS]; /* the leading ones first */
    GHashTable *by_key;                    /* words, phrases, entities and tables */
    PskMap *rules;                         /* of PskSiteRule *, by id */
    PskMap *days;                          /* of PskSiteDay *, by date */
    PskSiteEvent *events;                  /* in the order of the evidence's */
    PskEventTable *event_table;            /* while their shards are written */
    PskSeriesTable *series;
    PskWeights *weights; /* NULL where the method has no graph */

    guint n_shards[PSK_N_ENTRY_KINDS];
    /* Of the script, the style sheet and the shards. Its first digits end their addresses, so that
     * no cache mixes two releases. */
    GChecksum *stamp;
} PskSite;

/* A new entry of `size` bytes, all zeros but its key, which is copied. */
gpointer psk_site_add_entry(PskSite *site, PskEntryKind kind, const char *key, gsize size);

/* The same for an entry that is looked up by its key. It may be there already. */
gpointer psk_site_get_entry(PskSite *site, PskEntryKind kind, const char *key, gsize size);

/* Does nothing where the list ends with that item. */
void psk_site_add_to_list(PskSite *site, GPtrArray **list, gconstpointer item);

static inline guint psk_list_get_length(const GPtrArray *list)
{
    return list ? list->len : 0;
}

/* The first `most` entries of a kind. */
GPtrArray *psk_site_list_first(const PskSite *site, PskEntryKind kind, guint most);

/* Each gives NULL where the release has no such entry. */
PskSitePhrase *psk_site_find_phrase(const PskSite *site, const char *template);
PskSiteEntity *psk_site_find_entity(const PskSite *site, const char *name);
PskSiteStory *psk_site_find_story(const PskSite *site, guint64 id);
PskSiteRule *psk_site_find_rule(const PskSite *site, const char *first, const char *second);
PskSiteDay *psk_site_find_day(const PskSite *site, PskDate date);

/* These two add the entry if it is new. The texts must last as long as the site. `head` may be
 * NULL. */
PskSitePhrase *psk_site_get_phrase(PskSite *site, const char *template, const char *head);
PskSiteEntity *psk_site_get_entity(PskSite *site, const char *name);

void psk_site_add_table(PskSite *site, const char *key, const GString *text);
