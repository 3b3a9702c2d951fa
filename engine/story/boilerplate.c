#include "story/boilerplate.h"

#include "base/hash.h"
#include "base/map.h"

/* Letters and digits in a fingerprint. Leads often open alike, so theirs is longer. */
enum { TITLE_OPENING = 56, LEAD_OPENING = 96 };

/* A wire report is reprinted for a day or two, but not for longer. */
enum { FEWEST_DAYS = 4 };

typedef struct {
    PskDate last_day;
    guint32 n_days;
} Days;

struct PskBoilerplate {
    PskMap *sightings;
    PskMap *found; /* few enough to stay in the cache */
};

guint64 psk_passage_get_fingerprint(const PskPassage *passage)
{
    char opening[LEAD_OPENING];
    gsize most = passage->kind == PSK_PASSAGE_TITLE ? TITLE_OPENING : LEAD_OPENING;
    gsize length = 0;
    /* Without a branch, which would be mispredicted at the end of every word. */
    for (const char *at = passage->text; *at && length < most; at++) {
        opening[length] = (char)(*at | 0x20);
        length += g_ascii_isalnum(*at) ? 1 : 0;
    }
    return length ? psk_hash_bytes(opening, length) : psk_hash_string(passage->text);
}

PskBoilerplate *psk_boilerplate_new(void)
{
    PskBoilerplate *boilerplate = g_new0(PskBoilerplate, 1);
    boilerplate->sightings = psk_map_new(sizeof(Days));
    boilerplate->found = psk_map_new(0);
    return boilerplate;
}

void psk_boilerplate_free(PskBoilerplate *boilerplate)
{
    psk_map_free(boilerplate->sightings);
    psk_map_free(boilerplate->found);
    g_free(boilerplate);
}

void psk_boilerplate_add_day(PskBoilerplate *boilerplate, const PskDay *day)
{
    g_autoptr(GArray) fingerprints = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (guint r = 0; r < day->n_readings; r++) {
        for (guint p = 0; p < day->readings[r].n_passages; p++) {
            guint64 fingerprint = psk_passage_get_fingerprint(&day->readings[r].passages[p]);
            psk_map_prefetch(boilerplate->sightings, fingerprint);
            g_array_append_val(fingerprints, fingerprint);
        }
    }
    for (guint i = 0; i < fingerprints->len; i++) {
        guint64 fingerprint = g_array_index(fingerprints, guint64, i);
        Days *seen = psk_map_get(boilerplate->sightings, fingerprint);
        seen->n_days += seen->n_days == 0 || seen->last_day != day->date;
        seen->last_day = day->date;
        if (seen->n_days == FEWEST_DAYS)
            psk_map_add(boilerplate->found, fingerprint);
    }
}

gboolean psk_boilerplate_has(const PskBoilerplate *boilerplate, guint64 fingerprint)
{
    return psk_map_find(boilerplate->found, fingerprint) != NULL;
}
