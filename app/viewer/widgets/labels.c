#include "widgets/labels.h"

#include "widgets/format.h"

GtkWidget *psk_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    psk_label_take_text(GTK_LABEL(label), g_strdup(text));
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkBox *psk_card_new(void)
{
    return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                        "css-classes", (const char *[]){"card", "evidence", "vertical", NULL},
                        NULL);
}

void psk_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    psk_label_take_text(label, g_strdup_vprintf(format, values));
    va_end(values);
}

void psk_label_take_text(GtkLabel *label, char *text)
{
    g_autofree char *shown = psk_dup_displayable(text);
    gtk_label_set_label(label, shown);
    g_free(text);
}

void psk_label_take_marks(GtkLabel *label, PangoAttrList *marks)
{
    gtk_label_set_attributes(label, marks);
    pango_attr_list_unref(marks);
}

void psk_label_set_templates(GtkLabel *label, const char *text)
{
    PangoAttrList *marks = pango_attr_list_new();
    psk_label_take_text(label, psk_dup_lettered(text, marks));
    psk_label_take_marks(label, marks);
}

void psk_label_set_names(GtkLabel *label, const char *const names[2])
{
    psk_label_take_text(label, psk_dup_names(names));
    psk_label_take_marks(label, psk_mark_names(names));
}

void psk_button_set_icon(GtkButton *button, const char *icon, const char *name)
{
    gtk_button_set_icon_name(button, icon);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void psk_remove_children(gpointer container)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(container));)
        gtk_widget_unparent(child);
}

void psk_list_box_empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void psk_row_set_path(AdwActionRow *row, const char *path)
{
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    g_autofree char *shortened =
        g_str_has_prefix(path, home) ? g_strconcat("~/", path + strlen(home), NULL) : NULL;
    g_autofree char *name = g_filename_display_name(shortened ? shortened : path);
    g_autofree char *shown = psk_dup_displayable(name);
    adw_action_row_set_subtitle(row, shown);
}

char *psk_entry_dup_text(GtkEditable *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}
