/* A sentence from the news with its arguments and predicate marked, and where it is from. */
#pragma once

#include "core/event.h"

#include <gtk/gtk.h>

#define PSK_TYPE_QUOTE (psk_quote_get_type())
G_DECLARE_FINAL_TYPE(PskQuote, psk_quote, PSK, QUOTE, GtkBox)

GtkWidget *psk_quote_new(const PskMention *mention);
