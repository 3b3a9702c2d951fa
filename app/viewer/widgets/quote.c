#include "widgets/quote.h"

#include "base/url.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _PskQuote {
    GtkBox parent_instance;
    GtkLabel *sentence;
    GtkLabel *source;
    GtkWidget *link;
    char *url;
};

G_DEFINE_FINAL_TYPE(PskQuote, psk_quote, GTK_TYPE_BOX)

GtkWidget *psk_quote_new(const PskMention *mention)
{
    const char *const tenses[] = {
        [PSK_TENSE_PAST] = _("past tense"),
        [PSK_TENSE_PRESENT] = _("present tense"),
        [PSK_TENSE_FUTURE] = _("future tense"),
    };
    PskQuote *self = g_object_new(PSK_TYPE_QUOTE, NULL);
    psk_label_take_text(self->sentence, g_strdup(mention->text));
    psk_label_take_marks(self->sentence, psk_mark_mention(mention));
    PskDate day = psk_date_from_time(mention->published);
    psk_label_printf(self->source, "%s%s%s · %s", mention->outlet, *mention->outlet ? " · " : "",
                     psk_name_days(day, day).text, tenses[mention->tense]);
    self->url = g_strdup(mention->url);
    gtk_widget_set_visible(self->link, psk_link_is_safe(self->url));
    g_autofree char *address = psk_dup_displayable(self->url);
    gtk_widget_set_tooltip_text(self->link, address);
    return GTK_WIDGET(self);
}

static void open_article(PskQuote *self)
{
    psk_open_link(self, self->url);
}

static void finalize(GObject *object)
{
    g_free(PSK_QUOTE(object)->url);
    G_OBJECT_CLASS(psk_quote_parent_class)->finalize(object);
}

static void psk_quote_class_init(PskQuoteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/widgets/quote.ui");
    gtk_widget_class_bind_template_child(widget, PskQuote, sentence);
    gtk_widget_class_bind_template_child(widget, PskQuote, source);
    gtk_widget_class_bind_template_child(widget, PskQuote, link);
    gtk_widget_class_bind_template_callback(widget, open_article);
}

static void psk_quote_init(PskQuote *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
