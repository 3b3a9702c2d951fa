/* The Release view: a folder, the options, and the way to the site. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskReleaseView, psk_release_view, PSK, RELEASE_VIEW, PskView)

/* As the folder chooser would. */
void psk_release_view_set_folder(PskReleaseView *self, const char *folder);
