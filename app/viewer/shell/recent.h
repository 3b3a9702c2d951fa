/* The projects that the start page offers: the sample, and those opened last. */
#pragma once

#include <gio/gio.h>

/* In the user's data folder, so that the sample is mined once and keeps its labels. */
char *psk_dup_sample_path(void);

/* The latest first. */
GStrv psk_recent_list(GSettings *settings);
void psk_recent_add(GSettings *settings, const char *path);
void psk_recent_remove(GSettings *settings, const char *path);
