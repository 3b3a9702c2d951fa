/* One of a project's views. It looks things up only while it is shown.
 *
 * A place is what a view shows, such as an event, as a GVariant. The action "project.go" takes a
 * view's name and a place, and Back returns to the one before. */
#pragma once

#include "document/edits.h"
#include "query/subject.h"

#include <adwaita.h>

#define PSK_TYPE_VIEW (psk_view_get_type())
G_DECLARE_DERIVABLE_TYPE(PskView, psk_view, PSK, VIEW, AdwBin)

/* Only `refresh` is required. */
struct _PskViewClass {
    AdwBinClass parent_class;
    void (*attached)(PskView *self);
    /* Looks up all that it shows. The document, if it has one, has a result. */
    void (*refresh)(PskView *self);
    GVariant *(*dup_place)(PskView *self);
    /* Only notes the place: `refresh` follows. */
    void (*set_place)(PskView *self, GVariant *place);
};

/* Both must outlive the view. */
void psk_view_attach(PskView *self, PskDocument *document, PskEdits *edits);

/* `widget` is a view, or lies in one. Sending takes the request. */
PskDocument *psk_view_get_document(gpointer widget);
PskEdits *psk_view_get_edits(gpointer widget);
void psk_view_send(gpointer widget, PskRequest *request);

/* Sends a new request that `widget` owns, for `data` that points to nothing. */
void psk_view_request(gpointer widget, const PskRequestKind *kind, gconstpointer data);

/* Not floating. A view without places gives the empty tuple. */
GVariant *psk_view_dup_place(PskView *self);
void psk_view_set_place(PskView *self, GVariant *place);

/* The floating targets of "project.go" for the places that views link to. */
GVariant *psk_place_of_story(guint64 story); /* 0 for the largest ones */
GVariant *psk_place_of_spike(const char *const names[2], PskDate day);
GVariant *psk_place_of_event(guint64 event);
GVariant *psk_place_of_pair(guint64 pair);
GVariant *psk_place_of_pair_in(guint64 pair, guint64 event); /* as seen from that graph */
GVariant *psk_place_of_rule(guint64 rule);
GVariant *psk_place_of_label(guint64 event);

/* A plot of up to six series, with the first selected on that day, or at its peak for 0. */
GVariant *psk_place_of_subjects(const PskSubject *subjects, guint n_subjects, PskDate day);

/* One of them, floating: its names, story, predicate, whether that takes its cluster, and outlets.
 */
#define PSK_SUBJECT_TYPE "(sstsbs)"
GVariant *psk_subject_pack(const PskSubject *subject, gboolean takes_cluster);

/* Takes a floating target. */
void psk_go(gpointer widget, GVariant *target);
