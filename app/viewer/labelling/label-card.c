#include "labelling/label-card.h"

#include "widgets/format.h"
#include "widgets/labels.h"

enum { ROWS_AT_FIRST = 6, ROWS_A_FRAME = 4 };

struct _PskLabelCard {
    AdwBin parent_instance;
    GtkListBox *list;
    GtkCheckButton *checks[PSK_MOST_PHRASES];
    guint n_phrases;
};

G_DEFINE_FINAL_TYPE(PskLabelCard, psk_label_card, ADW_TYPE_BIN)

static GtkWidget *new_key(guint phrase)
{
    char digit[] = {phrase < PSK_PHRASES_WITH_A_KEY ? (char)('1' + phrase) : '\0', '\0'};
    return g_object_new(GTK_TYPE_LABEL, "label", digit, "valign", GTK_ALIGN_CENTER, "css-classes",
                        (const char *[]){"key", NULL}, "opacity", *digit ? 1.0 : 0.0, NULL);
}

static GtkWidget *new_row(const PskEvent *event, guint index, GtkCheckButton *check)
{
    const PskPhrase *phrase = &event->phrases[index];
    GtkWidget *template = psk_paragraph_new("", "heading");
    psk_label_set_templates(GTK_LABEL(template), phrase->template);
    gtk_accessible_update_property(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(template)), -1);
    const PskMention *mention = &event->mentions[phrase->first_mention];
    GtkWidget *sentence = psk_paragraph_new(mention->text, NULL);
    psk_label_take_marks(GTK_LABEL(sentence), psk_mark_mention(mention));
    gtk_widget_set_hexpand(sentence, TRUE);
    /* Nested boxes would wrap each sentence dozens of times, in search of a width for its height.
     */
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 2, NULL);
    gtk_grid_attach(row, new_key(index), 0, 0, 1, 2);
    gtk_grid_attach(row, GTK_WIDGET(check), 1, 0, 1, 2);
    gtk_grid_attach(row, template, 2, 0, 1, 1);
    gtk_grid_attach(row, sentence, 2, 1, 1, 1);
    return GTK_WIDGET(row);
}

/* Laying out the sentences of a large event at once would hold up several frames. */
static gboolean show_more_rows(GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
    guint n_shown = 0;
    for (GtkWidget *row = gtk_widget_get_first_child(list); row && n_shown < ROWS_A_FRAME;
         row = gtk_widget_get_next_sibling(row)) {
        n_shown += !gtk_widget_get_visible(row);
        gtk_widget_set_visible(row, TRUE);
    }
    return n_shown == ROWS_A_FRAME;
}

void psk_label_card_set_event(PskLabelCard *self, const PskEvent *event)
{
    psk_list_box_empty(self->list);
    self->n_phrases = event->n_phrases;
    for (guint i = 0; i < event->n_phrases; i++) {
        self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "focusable", FALSE, "valign",
                                       GTK_ALIGN_CENTER, NULL);
        gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                                     new_row(event, i, self->checks[i]), "visible",
                                                     i < ROWS_AT_FIRST, NULL));
    }
    if (event->n_phrases > ROWS_AT_FIRST)
        gtk_widget_add_tick_callback(GTK_WIDGET(self->list), show_more_rows, NULL, NULL);
}

PskPhraseSet psk_label_card_get_ticked(PskLabelCard *self)
{
    PskPhraseSet phrases = 0;
    for (guint i = 0; i < self->n_phrases; i++)
        phrases |= (PskPhraseSet)gtk_check_button_get_active(self->checks[i]) << i;
    return phrases;
}

void psk_label_card_set_ticked(PskLabelCard *self, PskPhraseSet phrases)
{
    for (guint i = 0; i < self->n_phrases; i++)
        gtk_check_button_set_active(self->checks[i], psk_phrase_set_has(phrases, i));
}

void psk_label_card_focus(PskLabelCard *self)
{
    if (self->n_phrases > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
}

static void tick(PskLabelCard *self, guint phrase)
{
    psk_label_card_set_ticked(self, psk_label_card_get_ticked(self) ^ (PskPhraseSet)1 << phrase);
}

static void tick_row(PskLabelCard *self, GtkListBoxRow *row)
{
    tick(self, gtk_list_box_row_get_index(row));
}

static void tick_numbered(GtkWidget *widget, const char *action, GVariant *number)
{
    tick(PSK_LABEL_CARD(widget), g_variant_get_uint32(number) - 1);
}

static void psk_label_card_class_init(PskLabelCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/labelling/label-card.ui");
    gtk_widget_class_bind_template_child(widget, PskLabelCard, list);
    gtk_widget_class_bind_template_callback(widget, tick_row);
    gtk_widget_class_install_action(widget, "label.tick", "u", tick_numbered);
}

static void psk_label_card_init(PskLabelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkShortcutController *digits = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(digits, GTK_SHORTCUT_SCOPE_GLOBAL);
    for (guint number = 1; number <= PSK_PHRASES_WITH_A_KEY; number++) {
        GtkShortcutTrigger *key =
            gtk_alternative_trigger_new(gtk_keyval_trigger_new(GDK_KEY_0 + number, 0),
                                        gtk_keyval_trigger_new(GDK_KEY_KP_0 + number, 0));
        gtk_shortcut_controller_add_shortcut(
            digits,
            gtk_shortcut_new_with_arguments(key, gtk_named_action_new("label.tick"), "u", number));
    }
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(digits));
}
