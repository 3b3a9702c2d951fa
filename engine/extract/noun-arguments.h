/* Finds the phrases around an event noun that may be its participants. */
#pragma once

#include "extract/confidence.h"
#include "extract/event-noun.h"
#include "extract/nominal.h"

/* One that is absent has no `nominal.head`. */
typedef struct {
    PskNominal nominal;
    const PskNode *preposition; /* NULL where it stands before the noun */
    PskCues cues;
} PskNounArgument;

typedef struct {
    PskNounArgument possessor; /* "Norvik's" takeover */
    PskNounArgument modifier; /* "Tellwave" takeover, "job" cuts: of a kind that the entry allows */
    PskNounArgument name;     /* "Norvik" job cuts, "Norvik" takeover of Tellwave */
    PskNounArgument complement; /* after "of" or the entry's first preposition */
    PskNounArgument oblique;    /* after another of its prepositions */
    PskNounArgument agent;      /* after "by" */
    PskNounArgument subject;    /* of a support verb: "Norvik" completes takeover */
} PskNounArguments;

/* FALSE if there are none. */
gboolean psk_noun_arguments_read(const PskSyntax *tree, const PskEventNouns *nouns,
                                 const PskNode *noun, const PskEventNoun *entry,
                                 PskNounArguments *arguments);
