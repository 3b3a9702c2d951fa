/* The ways of finding paraphrases. A project keeps the latest result of each. */
#pragma once

#include <glib.h>

typedef enum {
    PSK_METHOD_COMBINED,
    PSK_METHOD_NEWSSPIKE,
    PSK_METHOD_CHIRPS,
    PSK_METHOD_ALL_PHRASES,
    PSK_METHOD_PAIRWISE,
    PSK_METHOD_TEXT_ONLY,
    PSK_METHOD_RESOLVER,
    PSK_METHOD_COSINE,
    PSK_N_METHODS,
} PskMethodKind;

typedef struct {
    PskMethodKind kind;
    /* With the paper's own extractor and matching, and on the same day only. */
    gboolean as_published;
} PskMethod;

static inline gboolean psk_method_equal(PskMethod first, PskMethod second)
{
    return first.kind == second.kind && !first.as_published == !second.as_published;
}

const char *psk_method_get_name(PskMethodKind kind);

/* A NULL name is the default method. Fails for an unknown name, and for `as_published` with a
 * method that has no published form. */
gboolean psk_method_parse(const char *name, gboolean as_published, PskMethod *method,
                          GError **error);

/* Whether the method decides each event on its factor graph's features. */
static inline gboolean psk_method_uses_graphs(PskMethodKind kind)
{
    return kind != PSK_METHOD_CHIRPS && kind != PSK_METHOD_RESOLVER && kind != PSK_METHOD_COSINE;
}
