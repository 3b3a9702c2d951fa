/* The menu that saves a figure as SVG, PNG or PDF, and its numbers or a list as TSV.
 *
 * A picture is saved on white, as papers and slides want it, at the size that the menu shows, with
 * a caption and with nothing selected. Each row of a table ends in its outlets, days and source. */
#pragma once

#include "document/request.h"
#include "widgets/figure.h"

#include <adwaita.h>

#define PSK_TYPE_SAVE_BUTTON (psk_save_button_get_type())
G_DECLARE_FINAL_TYPE(PskSaveButton, psk_save_button, PSK, SAVE_BUTTON, AdwBin)

/* The figure has its source already. */
void psk_save_button_set_figure(PskSaveButton *self, PskFigure *figure);

typedef struct {
    const char *name;  /* of its files */
    const char *label; /* in the menu; marked with N_() */
    /* The request whose data the list is in, or NULL while there is none. It may narrow the
     * caption, which is that of the whole project. */
    PskRequest *(*get_source)(gpointer owner, PskCaption *caption);
    /* Appends the TSV. This is the `work` of the request `saving`, on another thread. */
    gboolean (*write)(PskRequest *saving, gconstpointer data, GString *table, GError **error);
} PskListKind;

/* A button has one list at most. */
void psk_save_button_set_list(PskSaveButton *self, const PskListKind *kind, gpointer owner);

/* Gives a caption the scope's outlet and those of its days that it sets. */
void psk_caption_narrow(PskCaption *caption, const PskScope *scope);

/* The path's ending picks the format of a figure. A toast or a dialog says how it went. */
void psk_save_button_save(PskSaveButton *self, const char *path);
void psk_save_button_save_list(PskSaveButton *self, const char *path);
