/* Asking for files with the desktop's own dialog, and naming them. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    GtkFileChooserAction action;
    gboolean takes_several;
    const char *name;        /* the one to propose when saving, or NULL */
    const char *filter_name; /* with `suffix`; NULL shows every file */
    const char *suffix;
} PskQuestion;

/* `paths` holds at least one. */
typedef void (*PskChosenFunc)(gpointer widget, const char *const *paths);

/* `on_chosen` is not called if the user cancels, or if the widget is gone by then. */
void psk_choose_files(gpointer widget, const PskQuestion *question, PskChosenFunc on_chosen);

/* The path as people read it: valid UTF-8, with ~ for the home folder. */
char *psk_dup_display_path(const char *path);

/* In the user's Documents folder, or else at home. */
char *psk_dup_documents_path(const char *name);

#define PSK_PROJECT_SUFFIX ".paraspike"

/* A project's path without its ending, and its name as people read it. */
char *psk_dup_project_stem(const char *path);
char *psk_dup_project_name(const char *path);
