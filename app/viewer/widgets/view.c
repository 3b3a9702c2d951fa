#include "widgets/view.h"

#include "event/place.h"
#include "paraphrases/place.h"

typedef struct {
    PskDocument *document;
    PskEdits *edits;
    gboolean is_fresh;
} PskViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PskView, psk_view, ADW_TYPE_BIN)

static void refresh_if_shown(PskView *self)
{
    PskViewPrivate *private = psk_view_get_instance_private(self);
    if (private->is_fresh || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const PskOverview *overview =
        private->document ? psk_document_get_overview(private->document) : NULL;
    private->is_fresh = !private->document || (overview && overview->summary);
    if (private->is_fresh)
        PSK_VIEW_GET_CLASS(self)->refresh(self);
}

static void mark_stale(PskView *self)
{
    PskViewPrivate *private = psk_view_get_instance_private(self);
    private->is_fresh = FALSE;
    refresh_if_shown(self);
}

void psk_view_attach(PskView *self, PskDocument *document, PskEdits *edits)
{
    PskViewPrivate *private = psk_view_get_instance_private(self);
    private->document = document;
    private->edits = edits;
    g_signal_connect_object(document, "results-changed", G_CALLBACK(mark_stale), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    if (PSK_VIEW_GET_CLASS(self)->attached)
        PSK_VIEW_GET_CLASS(self)->attached(self);
}

static const PskViewPrivate *find_private(GtkWidget *widget)
{
    return psk_view_get_instance_private(PSK_VIEW(gtk_widget_get_ancestor(widget, PSK_TYPE_VIEW)));
}

PskDocument *psk_view_get_document(gpointer widget)
{
    return find_private(widget)->document;
}

PskEdits *psk_view_get_edits(gpointer widget)
{
    return find_private(widget)->edits;
}

void psk_view_request(gpointer widget, const PskRequestKind *kind, gconstpointer data)
{
    psk_view_send(widget, psk_request_new(kind, widget, data));
}

void psk_view_send(gpointer widget, PskRequest *request)
{
    psk_document_send(psk_view_get_document(widget), request);
}

GVariant *psk_view_dup_place(PskView *self)
{
    PskViewClass *class = PSK_VIEW_GET_CLASS(self);
    return g_variant_take_ref(class->dup_place ? class->dup_place(self) : g_variant_new("()"));
}

void psk_view_set_place(PskView *self, GVariant *place)
{
    g_autoptr(GVariant) present = psk_view_dup_place(self);
    g_return_if_fail(g_variant_is_of_type(place, g_variant_get_type(present)));
    if (g_variant_equal(place, present))
        return;
    PSK_VIEW_GET_CLASS(self)->set_place(self, place);
    mark_stale(self);
}

GVariant *psk_place_of_story(guint64 story)
{
    return g_variant_new("(sv)", "stories", g_variant_new_uint64(story));
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

GVariant *psk_subject_pack(const PskSubject *subject, gboolean takes_cluster)
{
    return g_variant_new(PSK_SUBJECT_TYPE, or_empty(subject->names[0]), or_empty(subject->names[1]),
                         subject->story, or_empty(subject->predicate), takes_cluster,
                         or_empty(subject->outlets));
}

GVariant *psk_place_of_subjects(const PskSubject *subjects, guint n_subjects, PskDate day)
{
    GVariantBuilder packed;
    g_variant_builder_init(&packed, G_VARIANT_TYPE("a" PSK_SUBJECT_TYPE));
    for (guint i = 0; i < n_subjects; i++)
        g_variant_builder_add_value(&packed, psk_subject_pack(&subjects[i], FALSE));
    return g_variant_new("(sv)", "bursts",
                         g_variant_new("(@*ui)", g_variant_builder_end(&packed), 0, day));
}

GVariant *psk_place_of_spike(const char *const names[2], PskDate day)
{
    const PskSubject subjects[] = {{{names[0], names[1]}}, {{names[0]}}, {{names[1]}}};
    return psk_place_of_subjects(subjects, *names[1] ? G_N_ELEMENTS(subjects) : 1, day);
}

GVariant *psk_place_of_event(guint64 event)
{
    return psk_event_place_to_target((PskEventPlace){event});
}

GVariant *psk_place_of_pair(guint64 pair)
{
    return psk_place_of_pair_in(pair, 0);
}

GVariant *psk_place_of_pair_in(guint64 pair, guint64 event)
{
    return psk_place_in_paraphrases(
        (PskParaphrasesPlace){PSK_PAGE_PAIRS, .id = pair, .event = event});
}

GVariant *psk_place_of_rule(guint64 rule)
{
    return psk_place_in_paraphrases((PskParaphrasesPlace){PSK_PAGE_RULES, .id = rule});
}

GVariant *psk_place_of_label(guint64 event)
{
    return g_variant_new("(sv)", "labelling", g_variant_new_uint64(event));
}

void psk_go(gpointer widget, GVariant *target)
{
    /* Unlike most of GTK, this call does not sink a floating value. */
    g_autoptr(GVariant) held = g_variant_ref_sink(target);
    gtk_widget_activate_action_variant(widget, "project.go", held);
}

static void psk_view_class_init(PskViewClass *class)
{
}

static void psk_view_init(PskView *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(refresh_if_shown), NULL);
}
