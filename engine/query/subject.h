/* What a series counts: the articles on an entity, a pair or a story, perhaps only those that say a
 * given thing of it, in all outlets or in some.
 *
 * Any name may be typed: an article mentions it if its title or lead holds all of the name's words,
 * or of a name that the user has merged with it. */
#pragma once

#include "query/query.h"

/* A text that is NULL or "" sets no condition. Each may hold alternatives: "virus OR covid". */
typedef struct {
    const char *names[2]; /* the second is the other entity of a pair */
    guint64 story;        /* its articles, in place of names */
    /* A predicate that the names must be arguments of. Words, in any inflection, find every
     * predicate that has one of them as its head and holds the others. With slots, as in "A fire
     * B", it is that predicate alone, and the first name must be A. */
    const char *predicate;
    const char *outlets; /* shares are then of these outlets' own articles */
    /* Further templates that count as the predicate, and then NULL. May be NULL. */
    const char *const *paraphrases;
} PskSubject;

/* "virus OR covid" gives two, and NULL or "" none. Only a capital OR between words parts them. */
GStrv psk_split_alternatives(const char *text);

/* The one of the subject's names that the user has hidden, or NULL. The query must be held. A
 * hidden entity has no series and no articles: asking for them fails. */
const char *psk_query_find_hidden(const PskQuery *query, const PskSubject *subject);

/* Puts in each name the one that the user has merged it into. The query must be held. */
void psk_query_choose_names(const PskQuery *query, PskSubject *subject, PskArena *arena);

/* Sets the paraphrases to the members of the predicate's cluster in the project: of several, the
 * one in which it has most events. Fails with PSK_ERROR_NOT_FOUND if no cluster holds it. */
gboolean psk_query_add_cluster(PskQuery *query, PskSubject *subject, double min_confidence,
                               PskArena *arena, GError **error);
