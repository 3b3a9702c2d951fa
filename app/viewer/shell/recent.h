/* The projects that were opened last, which the start page offers. */
#pragma once

#include <gio/gio.h>

/* The latest first. */
GStrv psk_recent_list(GSettings *settings);
void psk_recent_add(GSettings *settings, const char *path);
void psk_recent_remove(GSettings *settings, const char *path);
