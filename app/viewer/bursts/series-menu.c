#include "bursts/series-menu.h"

#include "widgets/format.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { WIDEST_NAME = 30, MOST_CLUSTER_LINES = 3 }; /* characters, and lines */

struct _PskSeriesMenu {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkStack *pages;
    GtkBox *rows;
    GtkEditable *words;
    GtkEditable *predicate;
    GtkCheckButton *cluster;
    GtkEditable *outlets;
    PskRequest *chart;
    int edited;
    guint64 story; /* of the series in the form */
};

G_DEFINE_FINAL_TYPE(PskSeriesMenu, psk_series_menu, ADW_TYPE_BIN)

static GtkWidget *new_button(const char *action, guint series)
{
    return g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                        "action-target", g_variant_new_uint32(series), "action-name", action, NULL);
}

/* A cluster's members stand under the name, since they are what is counted. */
static GtkWidget *new_name(const PskChart *chart, guint series)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *name = psk_paragraph_new(chart->series[series].name, "body");
    gtk_label_set_max_width_chars(GTK_LABEL(name), WIDEST_NAME);
    gtk_box_append(GTK_BOX(lines), name);
    if (chart->subjects[series].paraphrases) {
        g_autofree char *templates =
            g_strjoinv(" · ", (char **)chart->subjects[series].paraphrases);
        GtkWidget *members = psk_paragraph_new("", "aside");
        psk_label_set_templates(GTK_LABEL(members), templates);
        g_object_set(members, "max-width-chars", WIDEST_NAME, "lines", MOST_CLUSTER_LINES,
                     "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        gtk_box_append(GTK_BOX(lines), members);
    }
    return lines;
}

void psk_series_menu_set_chart(PskSeriesMenu *self, PskRequest *request)
{
    const PskChart *chart = request->data;
    psk_request_hold(self, &self->chart, request);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u Series", "%u Series", chart->n_series), chart->n_series);
    gtk_menu_button_set_label(self->button, count);
    psk_remove_children(self->rows);
    for (guint i = 0; i < chart->n_series; i++) {
        GtkWidget *name = new_button("series.select", i);
        gtk_button_set_child(GTK_BUTTON(name), new_name(chart, i));
        gtk_widget_set_hexpand(name, TRUE);
        GtkWidget *edit = new_button("menu.edit", i);
        psk_button_set_icon(GTK_BUTTON(edit), "document-edit-symbolic", _("Change the Series"));
        GtkWidget *remove = new_button("series.remove", i);
        psk_button_set_icon(GTK_BUTTON(remove), "window-close-symbolic", _("Remove from the Plot"));
        gtk_widget_set_visible(remove, chart->n_series > 1);
        GtkWidget *row = g_object_new(GTK_TYPE_BOX, "hexpand", FALSE, NULL);
        gtk_box_append(GTK_BOX(row), name);
        gtk_box_append(GTK_BOX(row), edit);
        gtk_box_append(GTK_BOX(row), remove);
        gtk_box_append(self->rows, row);
    }
}

void psk_series_menu_close(PskSeriesMenu *self)
{
    gtk_menu_button_popdown(self->button);
}

static void show_list(PskSeriesMenu *self)
{
    gtk_stack_set_visible_child_name(self->pages, "list");
}

static void show_form(PskSeriesMenu *self, int edited, const PskWanted *wanted)
{
    g_autofree char *names = psk_dup_names(wanted->subject.names);
    self->edited = edited;
    self->story = wanted->subject.story;
    gtk_editable_set_text(self->words, names);
    g_object_set(self->words, "placeholder-text",
                 self->story ? _("Any, within the story") : _("coronavirus OR covid"), NULL);
    gtk_editable_set_text(self->predicate, wanted->subject.predicate);
    gtk_check_button_set_active(self->cluster, wanted->takes_cluster);
    gtk_editable_set_text(self->outlets, wanted->subject.outlets);
    gtk_stack_set_visible_child_name(self->pages, "form");
    gtk_widget_grab_focus(GTK_WIDGET(self->words));
}

static void start_adding(PskSeriesMenu *self)
{
    show_form(self, -1, &(PskWanted){{{"", ""}, .predicate = "", .outlets = ""}});
}

static void start_editing(GtkWidget *widget, const char *action, GVariant *series)
{
    PskSeriesMenu *self = PSK_SERIES_MENU(widget);
    guint index = g_variant_get_uint32(series);
    show_form(self, (int)index, &((const PskChart *)self->chart->data)->wanted[index]);
}

static void apply(PskSeriesMenu *self)
{
    g_auto(GStrv) names = psk_split_names(gtk_editable_get_text(self->words));
    g_autofree char *predicate = psk_dup_alternatives(gtk_editable_get_text(self->predicate));
    g_autofree char *outlets = psk_entry_dup_text(self->outlets);
    if (!*names[0] && !*predicate && !self->story) {
        gtk_widget_grab_focus(GTK_WIDGET(self->words));
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    PskWanted wanted = {{{names[0], names[1] ? names[1] : ""}, self->story, predicate, outlets},
                        *predicate && gtk_check_button_get_active(self->cluster)};
    psk_series_menu_close(self);
    g_signal_emit_by_name(self, "edited", self->edited, &wanted);
}

static void psk_series_menu_class_init(PskSeriesMenuClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("edited", PSK_TYPE_SERIES_MENU, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT,
                 G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/series-menu.ui");
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, button);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, pages);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, rows);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, words);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, predicate);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, cluster);
    gtk_widget_class_bind_template_child(widget, PskSeriesMenu, outlets);
    gtk_widget_class_bind_template_callback(widget, show_list);
    gtk_widget_class_bind_template_callback(widget, start_adding);
    gtk_widget_class_bind_template_callback(widget, apply);
    gtk_widget_class_install_action(widget, "menu.edit", "u", start_editing);
}

static void psk_series_menu_init(PskSeriesMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
