/* A page's time of publication, among all the dates that it states and shows.
 *
 * The candidate of the best rank that really is a date wins. One with a time of day, or with a
 * zone, then takes its place if it falls on about the same day. */
#pragma once

#include "ingest/pages/page-words.h"
#include "ingest/records/record.h"
#include "ingest/records/timestamp.h"

/* Best first. A <meta> tag's rank is PSK_DATE_IN_META plus its place in the word list. */
enum {
    PSK_DATE_OF_ARTICLE,
    PSK_DATE_IN_META,
    PSK_DATE_OF_PAGE = 100,
    PSK_DATE_BELOW_HEADLINE,
    PSK_DATE_ABOVE_HEADLINE,
    PSK_DATE_IN_LINK,
    PSK_DATE_IN_SCRIPT,
    PSK_DATE_BELOW_LEAD,
    PSK_DATE_OF_CHANGE,
};

typedef struct PskPageDates PskPageDates;

PskPageDates *psk_page_dates_new(const PskPageWords *words, GError **error);
void psk_page_dates_free(PskPageDates *dates);

/* `origin` is a PskFieldName.spelling. `text` may be NULL, or no date. */
void psk_page_dates_offer(PskPageDates *dates, guint rank, const char *text, const char *origin);

/* Offers the dates that a reader sees. `headline` and `lead` may be NULL. */
void psk_page_dates_offer_shown(PskPageDates *dates, const xmlNode *root, const xmlNode *headline,
                                const xmlNode *lead);

/* The date in a lead that starts as "NORVIK, May 15, 2020 --" does. */
void psk_page_dates_offer_dateline(PskPageDates *dates, const char *lead);

void psk_page_dates_offer_link(PskPageDates *dates, const char *url);
void psk_page_dates_offer_script(PskPageDates *dates, guint rank, const char *script);

/* Whether a date of at most this rank has been offered. */
gboolean psk_page_dates_has(const PskPageDates *dates, guint rank);

/* Sets the record's date, if there is one, and forgets the page. Returns whether its day and month
 * can be told apart. */
gboolean psk_page_dates_take(PskPageDates *dates, PskRecord *record);
