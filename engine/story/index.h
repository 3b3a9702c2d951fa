/* Which of a day's articles hold which terms. An article mentions an entity if its title or lead
 * holds every term of the entity's name, and a pair if it holds those of both.
 *
 * The index is a few blocks of bytes that are stored as they are. A look-up needs only the roster
 * and the shards of its own terms, so a series over a year reads little. */
#pragma once

#include "core/day.h"
#include "story/terms.h"

enum { PSK_INDEX_SHARDS = 32 };

typedef struct {
    PskDate date;
    GBytes *roster;                   /* each article's outlet, and which articles are copies */
    GBytes *shards[PSK_INDEX_SHARDS]; /* NULL where not loaded */
} PskDayIndex;

/* Versions and copies of an article count once. */
typedef struct {
    guint articles; /* that mention it */
    guint outlets;  /* that mention it; the outlets of one text's copies count once */
    guint total;    /* all of the day's articles */
} PskTally;

static inline guint psk_term_get_shard(PskTerm term)
{
    return term % PSK_INDEX_SHARDS;
}

/* Leaves the readings' vectors unusable. */
PskDayIndex *psk_day_index_new(const PskVocabulary *vocabulary, const PskDay *day);

/* Also frees one made with g_new0() and filled from the store. */
void psk_day_index_free(PskDayIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDayIndex, psk_day_index_free)

/* Sets `articles` to the indexes (guint32, ascending) of the day's readings that hold all the
 * terms. No terms match nothing, and so do damaged bytes. */
void psk_day_index_find(const PskDayIndex *index, const PskTerm *terms, guint n_terms,
                        GArray *articles);

/* `outlet` is a key from psk_outlet_key() to count that outlet alone, or 0 for all. */
PskTally psk_day_index_tally(const PskDayIndex *index, const PskTerm *terms, guint n_terms,
                             guint64 outlet);

/* The same for articles that psk_day_index_find() gave. */
PskTally psk_day_index_count(const PskDayIndex *index, const GArray *articles, guint64 outlet);

/* Leaves of such articles those that psk_day_index_count() counts: the first of each source. */
void psk_day_index_drop_copies(const PskDayIndex *index, GArray *articles);

/* The psk_outlet_key() of an article's outlet. */
guint64 psk_day_index_get_outlet(const PskDayIndex *index, guint32 article);

/* A hint that the terms are about to be looked up. Given for many days at once, it lets their waits
 * for memory overlap. */
void psk_day_index_prefetch(const PskDayIndex *index, const PskTerm *terms, guint n_terms);
