#pragma once

#include <glib.h>

/* The numbers below `n` in random order. Free them with g_free(). */
static inline guint *psk_shuffle(GRand *random, guint n)
{
    guint *order = g_new0(guint, n + 1);
    for (guint i = 0; i < n; i++) {
        guint other = g_rand_int_range(random, 0, (gint32)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}
