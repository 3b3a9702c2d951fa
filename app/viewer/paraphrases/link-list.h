/* A short list under a heading, whose rows hold templates and lead to places. It builds a few rows
 * at a time, has a button for more, and is hidden while it is empty. */
#pragma once

#include <gtk/gtk.h>

#define PSK_TYPE_LINK_LIST (psk_link_list_get_type())
G_DECLARE_FINAL_TYPE(PskLinkList, psk_link_list, PSK, LINK_LIST, GtkBox)

void psk_link_list_reset(PskLinkList *self, const char *heading);

/* Takes the two texts, and a floating target of "project.go". */
void psk_link_list_add(PskLinkList *self, char *text, char *note, GVariant *target);
