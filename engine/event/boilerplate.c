#include "event/boilerplate.h"

#include "core/hash.h"
#include "core/map.h"

/* Letters and digits in a fingerprint. Leads often open alike, so theirs is longer. */
enum { TITLE_OPENING = 56, LEAD_OPENING = 96 };

/* A wire story is reprinted for a day or two, but not for longer. */
enum { FEWEST_DAYS = 4 };

typedef struct {
    PskDate last_day;
    guint32 n_days;
} Sightings;

struct PskBoilerplate {
    PskMap *sightings;
};

guint64 psk_passage_get_fingerprint(const PskPassage *passage)
{
    char opening[LEAD_OPENING];
    gsize most = passage->kind == PSK_PASSAGE_TITLE ? TITLE_OPENING : LEAD_OPENING;
    gsize length = 0;
    /* Without a branch, which would be mispredicted at the end of every word. */
    for (const char *at = passage->text; *at && length < most; at++) {
        opening[length] = (char)(*at | 0x20);
        length += g_ascii_isalnum(*at);
    }
    return length ? psk_hash_bytes(opening, length) : psk_hash_string(passage->text);
}

PskBoilerplate *psk_boilerplate_new(void)
{
    PskBoilerplate *boilerplate = g_new0(PskBoilerplate, 1);
    boilerplate->sightings = psk_map_new(sizeof(Sightings));
    return boilerplate;
}

void psk_boilerplate_free(PskBoilerplate *boilerplate)
{
    psk_map_free(boilerplate->sightings);
    g_free(boilerplate);
}

void psk_boilerplate_add_day(PskBoilerplate *boilerplate, const PskDay *day)
{
    for (guint r = 0; r < day->n_readings; r++) {
        const PskReading *reading = &day->readings[r];
        for (guint p = 0; p < reading->n_passages; p++) {
            Sightings *seen = psk_map_get(boilerplate->sightings,
                                          psk_passage_get_fingerprint(&reading->passages[p]));
            seen->n_days += seen->n_days == 0 || seen->last_day != day->date;
            seen->last_day = day->date;
        }
    }
}

gboolean psk_boilerplate_has(const PskBoilerplate *boilerplate, guint64 fingerprint)
{
    const Sightings *seen = psk_map_find(boilerplate->sightings, fingerprint);
    return seen && seen->n_days >= FEWEST_DAYS;
}
