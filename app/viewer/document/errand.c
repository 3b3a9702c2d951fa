#include "document/errand.h"

typedef struct {
    gpointer thing;
    GDestroyNotify destroy;
} Kept;

PskErrand *psk_errand_new(const PskErrandKind *kind, gpointer owner)
{
    PskErrand *errand = g_atomic_rc_box_new0(PskErrand);
    errand->kind = kind;
    g_weak_ref_init(&errand->owner, owner);
    errand->arena = psk_arena_new();
    errand->data = psk_arena_alloc(errand->arena, kind->size);
    errand->notices = g_string_new(NULL);
    errand->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    return errand;
}

PskErrand *psk_errand_ref(PskErrand *errand)
{
    return g_atomic_rc_box_acquire(errand);
}

static void clear(gpointer data)
{
    PskErrand *errand = data;
    for (guint i = errand->kept->len; i > 0; i--) {
        const Kept *kept = &g_array_index(errand->kept, Kept, i - 1);
        kept->destroy(kept->thing);
    }
    g_array_unref(errand->kept);
    g_string_free(errand->notices, TRUE);
    g_clear_error(&errand->error);
    psk_arena_free(errand->arena);
    g_weak_ref_clear(&errand->owner);
}

void psk_errand_unref(PskErrand *errand)
{
    g_atomic_rc_box_release_full(errand, clear);
}

void psk_errand_set(PskErrand **place, PskErrand *errand)
{
    g_autoptr(PskErrand) former = *place;
    *place = errand ? psk_errand_ref(errand) : NULL;
}

gpointer psk_errand_keep(PskErrand *errand, gpointer thing, GDestroyNotify destroy)
{
    Kept kept = {thing, destroy};
    if (thing)
        g_array_append_val(errand->kept, kept);
    return thing;
}

GArray *psk_errand_keep_array(PskErrand *errand, GArray *array)
{
    return psk_errand_keep(errand, array, (GDestroyNotify)g_array_unref);
}

const char *psk_errand_keep_text(PskErrand *errand, const char *text)
{
    return text ? psk_arena_string(errand->arena, text, -1) : NULL;
}

gboolean psk_errand_deliver(PskErrand *errand)
{
    g_autoptr(GObject) owner = g_weak_ref_get(&errand->owner);
    if (!owner || g_atomic_int_get(&errand->is_superseded))
        return TRUE;
    if (!errand->error)
        errand->kind->show(owner, errand);
    else if (errand->kind->fail)
        errand->kind->fail(owner, errand);
    return !errand->error || errand->kind->fail;
}
