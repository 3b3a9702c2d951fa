/* A cluster: predicates that say one thing. */
#pragma once

#include "core/phrase.h"

typedef struct {
    guint64 id; /* a hash of its members */
    guint rank;
    PskPhrase *members; /* their slots agree with one another */
    guint n_members;
} PskCluster;
