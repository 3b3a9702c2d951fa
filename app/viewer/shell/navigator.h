/* The stack of views, and the history of their places that Back steps through.
 *
 * A view is built when it is first shown, which keeps opening a project quick. */
#pragma once

#include "widgets/view.h"

typedef struct PskNavigator PskNavigator;

/* Adds the views' pages to `stack`, and their keys to the widget `owner`. `on_move` is called with
 * `owner` after every move. */
PskNavigator *psk_navigator_new(AdwViewStack *stack, PskDocument *document, PskEdits *edits,
                                void (*on_move)(gpointer owner), gpointer owner);
void psk_navigator_free(PskNavigator *navigator);

/* `place` may be NULL, to leave the view where it is. */
void psk_navigator_go(PskNavigator *navigator, const char *view, GVariant *place);

gboolean psk_navigator_can_go_back(const PskNavigator *navigator);
void psk_navigator_go_back(PskNavigator *navigator);
