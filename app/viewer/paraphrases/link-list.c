#include "paraphrases/link-list.h"

#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { ROWS_PER_STEP = 10, WIDEST_NOTE = 44 };

typedef struct {
    char *text;
    char *note;
    GVariant *target;
} Link;

struct _PskLinkList {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkListBox *rows;
    GtkWidget *more;
    GArray *links;
    guint n_shown;
    guint most_shown;
};

G_DEFINE_FINAL_TYPE(PskLinkList, psk_link_list, GTK_TYPE_BOX)

static void clear_link(gpointer data)
{
    Link *link = data;
    g_free(link->text);
    g_free(link->note);
    g_variant_unref(link->target);
}

static GtkWidget *new_row(const Link *link)
{
    GtkLabel *text = GTK_LABEL(psk_paragraph_new("", NULL));
    gtk_widget_set_hexpand(GTK_WIDGET(text), TRUE);
    GtkLabel *note = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", WIDEST_NOTE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(note), "aside");
    psk_label_set_templates(text, link->text);
    psk_label_set_templates(note, link->note);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
    gtk_box_append(line, GTK_WIDGET(text));
    gtk_box_append(line, GTK_WIDGET(note));
    gtk_box_append(line, g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "action-target", link->target,
                        "action-name", "project.go", NULL);
}

static void fill(PskLinkList *self)
{
    for (; self->n_shown < MIN(self->links->len, self->most_shown); self->n_shown++)
        gtk_list_box_append(self->rows, new_row(&g_array_index(self->links, Link, self->n_shown)));
    gtk_widget_set_visible(self->more, self->n_shown < self->links->len);
    gtk_widget_set_visible(GTK_WIDGET(self), self->links->len > 0);
}

static void show_more(PskLinkList *self)
{
    self->most_shown += ROWS_PER_STEP;
    fill(self);
}

void psk_link_list_reset(PskLinkList *self, const char *heading)
{
    gtk_label_set_label(self->heading, heading);
    psk_list_box_empty(self->rows);
    g_array_set_size(self->links, 0);
    self->n_shown = self->most_shown = 0;
    show_more(self);
}

void psk_link_list_add(PskLinkList *self, char *text, char *note, GVariant *target)
{
    g_array_append_vals(self->links, &(Link){text, note, g_variant_ref_sink(target)}, 1);
    fill(self);
}

static void finalize(GObject *object)
{
    g_array_unref(PSK_LINK_LIST(object)->links);
    G_OBJECT_CLASS(psk_link_list_parent_class)->finalize(object);
}

static void psk_link_list_class_init(PskLinkListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/paraphrases/link-list.ui");
    gtk_widget_class_bind_template_child(widget, PskLinkList, heading);
    gtk_widget_class_bind_template_child(widget, PskLinkList, rows);
    gtk_widget_class_bind_template_child(widget, PskLinkList, more);
    gtk_widget_class_bind_template_callback(widget, show_more);
}

static void psk_link_list_init(PskLinkList *self)
{
    self->links = g_array_new(FALSE, FALSE, sizeof(Link));
    g_array_set_clear_func(self->links, clear_link);
    gtk_widget_init_template(GTK_WIDGET(self));
}
