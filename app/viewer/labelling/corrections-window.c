#include "labelling/corrections-window.h"

#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { ROWS_PER_STEP = 40 };

struct _PskCorrectionsWindow {
    AdwWindow parent_instance;
    GtkEditable *entity;
    GtkEditable *other;
    GtkWidget *merge;
    GtkWidget *split;
    GtkWidget *hide;
    GtkListBox *list;
    GtkWidget *more;
    PskDocument *document;
    PskEdits *edits;
    guint n_shown;
};

G_DEFINE_FINAL_TYPE(PskCorrectionsWindow, psk_corrections_window, ADW_TYPE_WINDOW)

static const GArray *get_corrections(PskCorrectionsWindow *self)
{
    return psk_document_get_overview(self->document)->corrections;
}

static GtkWidget *new_row(const PskCorrection *correction)
{
    g_autofree char *text = psk_correction_describe(correction);
    GtkWidget *label = psk_paragraph_new(text, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GVariant *target =
        g_variant_new("(uss)", correction->kind, correction->first, correction->second);
    GtkWidget *remove = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "action-target", target,
                                     "action-name", "correction.remove", NULL);
    psk_button_set_icon(GTK_BUTTON(remove), "user-trash-symbolic", _("Remove This Correction"));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(row, label);
    gtk_box_append(row, remove);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL);
}

static void show_more(PskCorrectionsWindow *self)
{
    const GArray *corrections = get_corrections(self);
    for (guint i = 0; i < ROWS_PER_STEP && self->n_shown < corrections->len; i++)
        gtk_list_box_append(self->list,
                            new_row(&g_array_index(corrections, PskCorrection, self->n_shown++)));
    gtk_widget_set_visible(self->more, self->n_shown < corrections->len);
}

static void show_corrections(PskCorrectionsWindow *self)
{
    psk_list_box_empty(self->list);
    self->n_shown = 0;
    show_more(self);
}

static void check_form(PskCorrectionsWindow *self)
{
    g_autofree char *entity = psk_entry_dup_text(self->entity);
    g_autofree char *other = psk_entry_dup_text(self->other);
    gboolean has_two = *entity && *other && !g_str_equal(entity, other);
    gtk_widget_set_sensitive(self->merge, has_two);
    gtk_widget_set_sensitive(self->split, has_two);
    gtk_widget_set_sensitive(self->hide, *entity);
}

static void add_correction(PskCorrectionsWindow *self, GtkWidget *button)
{
    PskCorrectionKind kind = button == self->merge   ? PSK_CORRECTION_MERGE_ENTITIES
                             : button == self->split ? PSK_CORRECTION_SPLIT_ENTITIES
                                                     : PSK_CORRECTION_HIDE_ENTITY;
    g_autofree char *entity = psk_entry_dup_text(self->entity);
    g_autofree char *other = psk_entry_dup_text(self->other);
    psk_edits_add_correction(
        self->edits,
        &(PskCorrection){kind, entity, kind == PSK_CORRECTION_HIDE_ENTITY ? "" : other});
    gtk_editable_set_text(self->entity, "");
    gtk_editable_set_text(self->other, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->entity));
}

static void remove_correction(GtkWidget *widget, const char *action, GVariant *target)
{
    PskCorrection correction;
    g_variant_get(target, "(u&s&s)", &correction.kind, &correction.first, &correction.second);
    psk_edits_remove_correction(PSK_CORRECTIONS_WINDOW(widget)->edits, &correction);
}

void psk_corrections_window_present(GtkWindow *parent, PskDocument *document, PskEdits *edits,
                                    const char *entity)
{
    PskCorrectionsWindow *self =
        g_object_new(PSK_TYPE_CORRECTIONS_WINDOW, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->edits = g_object_ref(edits);
    gtk_editable_set_text(self->entity, entity);
    check_form(self);
    show_corrections(self);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_corrections), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_clear_object(&PSK_CORRECTIONS_WINDOW(object)->edits);
    g_clear_object(&PSK_CORRECTIONS_WINDOW(object)->document);
    G_OBJECT_CLASS(psk_corrections_window_parent_class)->finalize(object);
}

static void psk_corrections_window_class_init(PskCorrectionsWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/labelling/corrections-window.ui");
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, entity);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, other);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, merge);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, split);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, hide);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, list);
    gtk_widget_class_bind_template_child(widget, PskCorrectionsWindow, more);
    gtk_widget_class_bind_template_callback(widget, check_form);
    gtk_widget_class_bind_template_callback(widget, add_correction);
    gtk_widget_class_bind_template_callback(widget, show_more);
    gtk_widget_class_install_action(widget, "correction.remove", "(uss)", remove_correction);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void psk_corrections_window_init(PskCorrectionsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
