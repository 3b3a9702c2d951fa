/* What a window shows before it has a project. Its rows activate the window's actions. */
#pragma once

#include <adwaita.h>

#define PSK_TYPE_START_PAGE (psk_start_page_get_type())
G_DECLARE_FINAL_TYPE(PskStartPage, psk_start_page, PSK, START_PAGE, AdwBin)

/* `paths` are the recent projects. */
GtkWidget *psk_start_page_new(const char *const *paths);
