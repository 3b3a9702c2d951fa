/* The kinds of entry. Each is in the file of its name, which gathers the entries, writes one, and
 * writes the row that stands for one in a list. */
#pragma once

#include "release/site/writer.h"

typedef struct {
    char letter;        /* starts its keys, and the names of its shards */
    const char *folder; /* of its pages, or NULL */
    PskWriteFunc write;
    guint entries_per_shard; /* so that a shard holds 50 to 100 kB before it is deflated */
} PskEntryClass;

const PskEntryClass *psk_entry_kind_get_class(PskEntryKind kind);

/* In the order in which they gather. */
void psk_site_gather_pairs(PskSite *site);
void psk_site_gather_rules(PskSite *site);
void psk_site_gather_clusters(PskSite *site);
void psk_site_gather_words(PskSite *site);
gboolean psk_site_gather_days(PskSite *site, GError **error);
void psk_site_gather_stories(PskSite *site);
void psk_site_gather_events(PskSite *site);
gboolean psk_site_gather_bursts(PskSite *site, GError **error);

/* Before the events' shards, which then need no query. */
gboolean psk_site_read_events(PskSite *site, GError **error);

/* Beside those shards: they read nothing that it changes. */
gboolean psk_site_gather_members(PskSite *site, GError **error);

/* These two need what the events' shards have left. */
void psk_site_share_events_among_days(PskSite *site);
gboolean psk_site_link_aliases(PskSite *site, GError **error);

void psk_write_word(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_rule(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_cluster(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_phrase(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_pair(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_story(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_event(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_entity(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_day(PskWriter *writer, GString *calls, gconstpointer entry);

void psk_write_rule_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_cluster_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_phrase_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_pair_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_story_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_event_row(PskWriter *writer, GString *calls, gconstpointer entry);
void psk_write_burst_row(PskWriter *writer, GString *calls, gconstpointer burst);

/* The pages that are no entries. They take no item. */
void psk_write_home(PskWriter *writer, GString *calls, gconstpointer unused);
void psk_write_word_index(PskWriter *writer, GString *calls, gconstpointer unused);
void psk_write_phrase_index(PskWriter *writer, GString *calls, gconstpointer unused);
void psk_write_story_timeline(PskWriter *writer, GString *calls, gconstpointer unused);
void psk_write_calendar(PskWriter *writer, GString *calls, gconstpointer unused);
void psk_write_changes(PskWriter *writer, GString *calls, gconstpointer unused);

/* A link to the phrase, or its words alone for NULL. The map renames the template's slots. */
void psk_calls_append_phrase(GString *calls, const PskSitePhrase *phrase, const char *template,
                             PskSlotMap map);

/* Two values: a pair's or a rule's templates. */
void psk_calls_append_templates(GString *calls, const char *const templates[2], PskSlotMap map);

/* A pair's confidence, or else its score. */
void psk_calls_append_measure(GString *calls, const PskPair *pair);

/* A confidence, rounded down so that a filter never lets a lesser one through. */
static inline guint psk_get_percent(double confidence)
{
    return isnan(confidence) ? 0 : (guint)floor(100 * confidence + 1e-9);
}

/* The values of the template "story-row". */
void psk_calls_append_story_values(GString *calls, const PskSiteStory *entry);

/* As a further value of a story's or an event's row: its articles on one day, unless those are all
 * `n_articles` that it has. */
void psk_calls_append_share(GString *calls, const PskSiteShare *share, guint n_articles);
