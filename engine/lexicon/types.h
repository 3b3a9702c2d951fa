/* The type of an argument, from its words alone. A common noun has the type of its commonest sense
 * in WordNet. A name is looked up there too, and otherwise goes by its form and by the cues in
 * data/words/name-types.txt. Single arguments are often mistaken, so a rule takes a majority. */
#pragma once

#include "lexicon/lexicon.h"
#include "rank/evidence.h"
#include "text/wordnet.h"

typedef struct {
    PskType type;
    const char *noun; /* its head, where that is a common noun in lower case, or else NULL */
} PskFiller;

/* One thread uses it at a time. */
typedef struct PskTyper PskTyper;

/* Keeps the pointer. */
PskTyper *psk_typer_new(const PskWordNet *wordnet, GError **error);
void psk_typer_free(PskTyper *typer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTyper, psk_typer_free)

/* The noun belongs to the typer. */
PskFiller psk_typer_read(PskTyper *typer, const char *argument);

/* Sets the types and nouns of the event's arguments. */
void psk_typer_read_event(PskTyper *typer, PskEvidence *event);

/* How often each type has filled each slot. */
typedef struct {
    float counts[PSK_MOST_SLOTS][PSK_N_TYPES];
} PskTypeCounts;

/* Adds `more`, whose slots the map takes to those of `sum`. */
void psk_type_counts_add(PskTypeCounts *sum, const PskTypeCounts *more, PskSlotMap map);

/* The type that fills the slot at least half of the time, or PSK_TYPE_ANY. */
PskType psk_type_counts_get_usual(const PskTypeCounts *counts, guint slot);
float psk_type_counts_get_share(const PskTypeCounts *counts, guint slot, PskType type);

/* The cosine of the two, in the less alike slot. */
float psk_type_counts_compare(const PskTypeCounts *first, const PskTypeCounts *second,
                              PskSlotMap map);
