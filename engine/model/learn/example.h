/* A labelled pair or rule as the classifier learns from it, and its fold. */
#pragma once

#include <glib.h>

enum { PSK_FOLDS = 5 };

/* The fold of everything that shares a hash. */
static inline guint psk_fold_of(guint64 group)
{
    return group % PSK_FOLDS;
}

typedef struct {
    const float *features; /* those of the constraints' table */
    gboolean right;
    guint64 group;            /* a hash; examples that share it are never in different folds */
    const char *templates[2]; /* NULL where words get no weights */
} PskPairExample;
