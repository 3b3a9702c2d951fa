/* The list of a project's events, to search, to sort, and to narrow to those that a heuristic
 * decides. It lies in a view, and looks events up only while it is shown.
 *
 * Signal "chosen" (const PskEventPlace *): an event, with the list's heuristic switched off. */
#pragma once

#include "query/explain.h"

#include <gtk/gtk.h>

#define PSK_TYPE_EVENT_BROWSER (psk_event_browser_get_type())
G_DECLARE_FINAL_TYPE(PskEventBrowser, psk_event_browser, PSK, EVENT_BROWSER, GtkBox)

/* The project's results have changed. */
void psk_event_browser_reload(PskEventBrowser *self);

/* Lists the events that the switch changes, and scrolls to this one. */
void psk_event_browser_list_changes(PskEventBrowser *self, PskHeuristic heuristic, guint64 event);

/* Unselects the chosen row, unless it is this event's. */
void psk_event_browser_follow(PskEventBrowser *self, guint64 event);
