/* What was read from one article: its cleaned sentences, their propositions and their names. */
#pragma once

#include "core/proposition.h"

typedef enum { PSK_PASSAGE_TITLE, PSK_PASSAGE_LEAD } PskPassageKind;

/* One cleaned sentence. A post's first sentence is its title. */
typedef struct {
    PskPassageKind kind;
    const char *text;
    PskProposition *propositions;
    guint n_propositions;
    PskSpan *names; /* each proper name, without titles, whether an argument or not */
    guint n_names;
} PskPassage;

/* An article in another language has no passages. */
typedef struct {
    const char *id;
    const char *outlet;
    const char *url;
    gint64 published;
    PskPassage *passages;
    guint n_passages;
} PskReading;
