/* Helpers for GTK's own labels, rows, buttons and entries. No label here parses its text as markup.
 */
#pragma once

#include <adwaita.h>

/* A label that wraps. `style` is a CSS class, or NULL. */
GtkWidget *psk_paragraph_new(const char *text, const char *style);

/* A column on a card, for a heading and some sentences. */
GtkBox *psk_card_new(void);

void psk_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These take the text and the marks. */
void psk_label_take_text(GtkLabel *label, char *text);
void psk_label_take_marks(GtkLabel *label, PangoAttrList *marks);

/* Sets a text that holds templates, with tinted letters for their slots. */
void psk_label_set_templates(GtkLabel *label, const char *text);

/* One or two arguments, in the same tints. */
void psk_label_set_names(GtkLabel *label, const char *const names[2]);

/* `name` is its tooltip and its accessible name. */
void psk_button_set_icon(GtkButton *button, const char *icon, const char *name);

/* Unparents every child of a GtkBox or a GtkGrid. */
void psk_remove_children(gpointer container);

void psk_list_box_empty(GtkListBox *list);

/* Shows a path as the subtitle, with ~ for the home folder. */
void psk_row_set_path(AdwActionRow *row, const char *path);

/* What has been typed, without spaces at its ends. */
char *psk_entry_dup_text(GtkEditable *entry);
