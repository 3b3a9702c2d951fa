/* Which of a record's dates is the time of publication.
 *
 * The best name that holds a date gives the day. Another value replaces it if it says the same more
 * exactly: a full time for a bare day, a time with a zone for a local one. Among names that may as
 * well mean the time of a crawl, the earliest date wins, since nothing is crawled before it is
 * published. A time of day in a field of its own completes a bare day. */
#pragma once

#include "ingest/records/record.h"
#include "ingest/records/timestamp.h"

typedef struct {
    char *text; /* NULL if the record has no date at all */
    PskTimestamp timestamp;
    const char *spelling;       /* of the date's name */
    const char *clock_spelling; /* of the name of the time of day, if that was apart */
} PskDateChoice;

static inline void psk_date_choice_clear(PskDateChoice *choice)
{
    g_clear_pointer(&choice->text, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskDateChoice, psk_date_choice_clear)

/* Fails as psk_calendar_read() does on the best name's value, if no value can be read. */
gboolean psk_record_choose_date(const PskRecord *record, const PskCalendar *calendar,
                                PskDateChoice *choice, GError **error);
