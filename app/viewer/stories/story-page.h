/* One story: its headline, and a tab each for its outlets, its wording, and its spikes and events.
 * A tab looks its part up when it is first shown. */
#pragma once

#include <gtk/gtk.h>

#define PSK_TYPE_STORY_PAGE (psk_story_page_get_type())
G_DECLARE_FINAL_TYPE(PskStoryPage, psk_story_page, PSK, STORY_PAGE, GtkBox)

/* A story that is gone leads back to all stories. */
void psk_story_page_load(PskStoryPage *self, guint64 story);
