/* The timeline of the corpus, with the days and the outlet that a view is narrowed to.
 *
 * Signal "changed": the user has chosen another scope. */
#pragma once

#include "query/query.h"

#include <gtk/gtk.h>

#define PSK_TYPE_SCOPE_BAR (psk_scope_bar_get_type())
G_DECLARE_FINAL_TYPE(PskScopeBar, psk_scope_bar, PSK, SCOPE_BAR, GtkBox)

/* Looks up the days. */
void psk_scope_bar_load(PskScopeBar *self);

/* Its outlet is lent until the next "changed". */
PskScope psk_scope_bar_get_scope(PskScopeBar *self);

/* Back to every day and outlet, without "changed". */
void psk_scope_bar_widen(PskScopeBar *self);
