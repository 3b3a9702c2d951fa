/* Asking for files with the desktop's own dialog. */
#pragma once

#include "pipeline/paths.h"

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    GtkFileChooserAction action;
    gboolean takes_several;
    const char *name;        /* the one to propose when saving, or NULL */
    const char *filter_name; /* with `suffix`; NULL shows every file */
    const char *suffix;
} PskChooserOptions;

/* `paths` holds at least one. */
typedef void (*PskChosenFunc)(gpointer widget, const char *const *paths);

/* `on_chosen` is not called if the user cancels, or if the widget is gone by then. */
void psk_choose_files(gpointer widget, const PskChooserOptions *options, PskChosenFunc on_chosen);

/* A project's file name without its ending, as people read it. */
char *psk_dup_project_name(const char *path);
