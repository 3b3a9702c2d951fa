/* The user's labels and corrections. Each is saved at once, and can be undone and redone for as
 * long as the window is open.
 *
 * Signal "edited" (const PskEditReport *): an edit has been saved or taken back. */
#pragma once

#include "document/document.h"

typedef struct {
    const char *what; /* translated */
    gboolean is_undo;
    guint64 event; /* whose label it was, or 0 */
    gboolean is_labelled;
} PskEditReport;

#define PSK_TYPE_EDITS (psk_edits_get_type())
G_DECLARE_FINAL_TYPE(PskEdits, psk_edits, PSK, EDITS, GObject)

PskEdits *psk_edits_new(PskDocument *document);

void psk_edits_add_correction(PskEdits *self, const PskCorrection *correction);
void psk_edits_remove_correction(PskEdits *self, const PskCorrection *correction);

/* Says which of the event's phrases belong together, or takes that back. */
void psk_edits_add_label(PskEdits *self, const PskEvent *event, PskPhraseSet gold);
void psk_edits_remove_label(PskEdits *self, const PskEvent *event);

gboolean psk_edits_can_undo(PskEdits *self);
gboolean psk_edits_can_redo(PskEdits *self);
void psk_edits_undo(PskEdits *self);
void psk_edits_redo(PskEdits *self);

/* Whether an edit that only mining applies has been made since psk_edits_mark_mined(). */
gboolean psk_edits_await_mining(PskEdits *self);
void psk_edits_mark_mined(PskEdits *self);

/* In words, translated. */
char *psk_correction_describe(const PskCorrection *correction);
