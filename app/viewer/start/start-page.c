#include "start/start-page.h"

#include "widgets/chooser.h"

struct _PskStartPage {
    AdwBin parent_instance;
    GtkWidget *recent_box;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(PskStartPage, psk_start_page, ADW_TYPE_BIN)

static GtkWidget *new_row(const char *path)
{
    g_autofree char *name = psk_dup_project_name(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *shown = psk_dup_display_path(folder);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                     1, "subtitle-lines", 1, "action-target", g_variant_new_bytestring(path),
                     "action-name", "win.open-path", NULL);
    g_object_set(row, "title", name, "subtitle", shown, NULL);
    return row;
}

void psk_start_page_set_recent(PskStartPage *self, const char *const *paths)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->recent, 0));)
        gtk_list_box_remove(self->recent, GTK_WIDGET(row));
    gtk_widget_set_visible(self->recent_box, *paths != NULL);
    for (; *paths; paths++)
        gtk_list_box_append(self->recent, new_row(*paths));
}

static void psk_start_page_class_init(PskStartPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/start/start-page.ui");
    gtk_widget_class_bind_template_child(widget, PskStartPage, recent_box);
    gtk_widget_class_bind_template_child(widget, PskStartPage, recent);
}

static void psk_start_page_init(PskStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
