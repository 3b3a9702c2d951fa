/* A scrolling list of records, two or three lines each, with a sentence in its place when it is
 * empty.
 *
 * Signal "chosen" (const void *record): a row was clicked, or Enter was pressed on it. */
#pragma once

#include "document/request.h"

#include <adwaita.h>

/* The list takes the strings. */
typedef struct {
    char *title;
    char *subtitle;
    char *figure;           /* at the end of the first line; may be NULL */
    char *tooltip;          /* may be NULL */
    char *note;             /* a third line; may be NULL */
    gboolean has_templates; /* their slots are shown as tinted letters */
} PskRowText;

typedef PskRowText (*PskDescribeFunc)(gconstpointer record);

#define PSK_TYPE_RECORD_LIST (psk_record_list_get_type())
G_DECLARE_FINAL_TYPE(PskRecordList, psk_record_list, PSK, RECORD_LIST, AdwBin)

/* `request` and `records` may be NULL. */
void psk_record_list_set(PskRecordList *self, PskRequest *request, const GArray *records,
                         PskDescribeFunc describe, const char *when_empty);

/* As a click would. Returns FALSE if there is no such row. */
gboolean psk_record_list_choose(PskRecordList *self, guint position);

/* Selects a row and scrolls to it, without "chosen". */
void psk_record_list_select(PskRecordList *self, guint position);
void psk_record_list_unselect(PskRecordList *self);
