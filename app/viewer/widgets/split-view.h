/* A main pane and a side pane that folds away. A tab between them opens and closes the side pane.
 * Where the two do not fit beside each other the view is folded: the side pane starts closed, opens
 * on top of the main one, and closes again at Escape or at a click beside it.
 *
 * Properties:
 *   "content", "side"   the two widgets
 *   "title"             of the side pane, on the tab
 *   "at-start"          the side pane comes first; by default it comes last
 *   "content-width"     the main pane needs this much beside the side pane; 480 by default
 *   "side-width"        300 by default; the pane grows by up to a half in a wide window */
#pragma once

#include <gtk/gtk.h>

#define PSK_TYPE_SPLIT_VIEW (psk_split_view_get_type())
G_DECLARE_FINAL_TYPE(PskSplitView, psk_split_view, PSK, SPLIT_VIEW, GtkWidget)

/* Opens the side pane: for when the user has asked for something that it shows. */
void psk_split_view_show_side(PskSplitView *self);

/* Closes the side pane if it covers the main one: for when the user has chosen something in it. */
void psk_split_view_show_content(PskSplitView *self);
