/* A user's correction of the results. It is kept with the articles, so it outlives re-mining. */
#pragma once

#include <glib.h>

typedef enum {
    PSK_CORRECTION_REJECT_PAIR,    /* the pair's two templates */
    PSK_CORRECTION_MERGE_ENTITIES, /* the first name means the second */
    PSK_CORRECTION_SPLIT_ENTITIES, /* the two names never mean the same */
    PSK_CORRECTION_HIDE_ENTITY,    /* the first name; the second is "" */
} PskCorrectionKind;

typedef struct {
    PskCorrectionKind kind;
    const char *first;
    const char *second;
} PskCorrection;
