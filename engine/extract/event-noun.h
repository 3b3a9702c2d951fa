/* Which nouns name an event, and the verb that each comes from.
 *
 * A noun is a candidate if event-nouns.txt lists it or WordNet derives a verb from it. Only some
 * candidates name an event in their sentence ("the building of the dam", not "a tall building"), so
 * a logistic regression on the noun and its neighbours in the tree decides. It is trained on QANom
 * (Klein and others, 2020) by evaluate/extraction/qanom.h. */
#pragma once

#include "extract/syntax.h"
#include "text/wordnet.h"

/* event-nouns.txt explains these two. */
typedef enum { PSK_NOUN_INTRANSITIVE, PSK_NOUN_TRANSITIVE, PSK_NOUN_AGENTIVE } PskNounValency;
typedef enum {
    PSK_THING_PERSON = 1 << 0,
    PSK_THING_PLACE = 1 << 1,
    PSK_THING_OTHER = 1 << 2,
    PSK_THING_NAMED = 1 << 3, /* another thing, called by a name */
} PskThingKinds;

enum { PSK_MOST_VERB_BYTES = 32 };

typedef struct {
    char verb[PSK_MOST_VERB_BYTES];
    PskNounValency valency;
    PskThingKinds modifiers;
    const char *const *prepositions; /* at least one, and then NULL */
    gboolean is_listed;
    /* Listed, or else spelt unlike its verb and first of all an act, event or process in WordNet.
     */
    gboolean is_act;
} PskEventNoun;

/* Read-only once loaded. */
typedef struct PskEventNouns PskEventNouns;

/* It borrows `wordnet`. */
PskEventNouns *psk_event_nouns_load(const PskWordNet *wordnet, GError **error);
void psk_event_nouns_free(PskEventNouns *nouns);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEventNouns, psk_event_nouns_free)

/* A hash of the list and the weights. */
guint64 psk_event_nouns_get_stamp(const PskEventNouns *nouns);

/* Fills `entry` from the list, or else from WordNet if `asks_wordnet`. FALSE for no candidate. */
gboolean psk_event_nouns_find(const PskEventNouns *nouns, const PskNode *noun,
                              gboolean asks_wordnet, PskEventNoun *entry);

/* Calls `visit` with the name of each feature of a candidate, such as "dep=obj". */
void psk_event_nouns_visit_features(const PskEventNouns *nouns, const PskNode *noun,
                                    const PskEventNoun *entry, GFunc visit, gpointer user_data);

/* Whether the classifier takes the candidate for an event. */
gboolean psk_event_nouns_is_event(const PskEventNouns *nouns, const PskNode *noun,
                                  const PskEventNoun *entry);

/* What a noun or a name may be, by its first sense in WordNet; 0 for a time or an amount. A name
 * that WordNet lacks may be a person or another thing. */
PskThingKinds psk_event_nouns_classify(const PskEventNouns *nouns, const PskNode *word);
