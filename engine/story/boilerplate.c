#include "story/boilerplate.h"

/* Letters and digits in a fingerprint. Leads often open alike, so theirs is longer. */
enum { TITLE_OPENING = 56, LEAD_OPENING = 96 };

/* A wire report is reprinted for a day or two, but not for longer. */
enum { FEWEST_DAYS = 4 };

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

void psk_boilerplate_count_day(PskMap *counts, const PskDay *day)
{
    for (guint r = 0; r < day->n_readings; r++)
        for (guint p = 0; p < day->readings[r].n_passages; p++)
            psk_counts_at(counts, psk_passage_get_fingerprint(&day->readings[r].passages[p]))->n =
                1;
}

gboolean psk_boilerplate_has(const PskMap *counts, guint64 fingerprint)
{
    return psk_counts_get(counts, fingerprint).n >= FEWEST_DAYS;
}
