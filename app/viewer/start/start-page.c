#include "start/start-page.h"

#include "widgets/chooser.h"
#include "widgets/labels.h"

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
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                     1, "subtitle-lines", 1, "action-target", g_variant_new_bytestring(path),
                     "action-name", "win.open-path", NULL);
    g_object_set(row, "title", name, NULL);
    psk_row_set_path(ADW_ACTION_ROW(row), folder);
    return row;
}

GtkWidget *psk_start_page_new(const char *const *paths)
{
    PskStartPage *self = g_object_new(PSK_TYPE_START_PAGE, NULL);
    gtk_widget_set_visible(self->recent_box, *paths != NULL);
    for (; *paths; paths++)
        gtk_list_box_append(self->recent, new_row(*paths));
    return GTK_WIDGET(self);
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
