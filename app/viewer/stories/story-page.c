#include "stories/story-page.h"

#include "bursts/records.h"
#include "query/stories.h"
#include "release/output/lists.h"
#include "stories/coverage-panel.h"
#include "stories/wording-panel.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

typedef enum { TAB_OUTLETS = 1 << 0, TAB_WORDING = 1 << 1, TAB_EVENTS = 1 << 2 } Tab;

struct _PskStoryPage {
    GtkBox parent_instance;
    GtkLabel *headline;
    GtkLabel *facts;
    GtkStack *tabs;
    PskCoveragePanel *coverage;
    PskWordingPanel *wording;
    PskSaveButton *save_spikes;
    PskRecordList *spikes;
    PskRecordList *events;

    PskRequest *story; /* with a PskStory */
    PskRequest *listing;
    guint loaded; /* the Tabs that have this story */
};

G_DEFINE_FINAL_TYPE(PskStoryPage, psk_story_page, GTK_TYPE_BOX)

typedef struct {
    const PskStory *story;
    GArray *spikes;
    GArray *events;
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    const PskStory *story = listing->story;
    PskBurstFilter filter = {{story->first_day, story->last_day}, .story = story->id};
    listing->spikes = psk_query_choose_bursts(request->query, &filter, request->arena, error);
    if (!psk_request_keep_array(request, listing->spikes))
        return FALSE;
    listing->events =
        psk_query_list_subject_events(request->query, &(PskSubject){.story = story->id}, NULL, NULL,
                                      &request->task, request->arena, error);
    return psk_request_keep_array(request, listing->events) != NULL;
}

static void show_listing(gpointer owner, PskRequest *request)
{
    PskStoryPage *self = owner;
    const Listing *listing = request->data;
    psk_request_hold(self, &self->listing, request);
    psk_record_list_set(self->spikes, request, listing->spikes, psk_describe_burst,
                        _("No name spikes with this story. A spike needs earlier days to stand out "
                          "from."));
    psk_record_list_set(self->events, request, listing->events, psk_describe_event,
                        _("No event: that takes two different phrases with the same arguments."));
}

static void load_listing(PskStoryPage *self)
{
    static const PskRequestKind kind = {sizeof(Listing), list, show_listing};
    psk_request_hold(self, &self->listing, NULL);
    psk_record_list_set(self->spikes, NULL, NULL, psk_describe_burst, "");
    psk_record_list_set(self->events, NULL, NULL, psk_describe_event, "");
    PskRequest *request = psk_request_new(&kind, self, &(Listing){self->story->data});
    psk_request_keep(request, psk_request_ref(self->story), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static void load_tab(PskStoryPage *self)
{
    if (!self->story || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    gpointer shown = gtk_stack_get_visible_child(self->tabs);
    Tab tab = shown == self->coverage  ? TAB_OUTLETS
              : shown == self->wording ? TAB_WORDING
                                       : TAB_EVENTS;
    if (self->loaded & tab)
        return;
    self->loaded |= tab;
    if (tab == TAB_OUTLETS)
        psk_coverage_panel_load(self->coverage, self->story);
    else if (tab == TAB_WORDING)
        psk_wording_panel_load(self->wording, self->story);
    else
        load_listing(self);
}

static gboolean find_story(PskRequest *request, GError **error)
{
    PskStory *story = request->data;
    if (!psk_query_find_story(request->query, story->id, request->arena, story, error))
        return FALSE;
    if (story->id)
        story->headline =
            psk_title_trim_outlet(story->headline, story->headline_outlet, request->arena);
    return TRUE;
}

static void show_all(PskStoryPage *self)
{
    psk_go(self, psk_place_of_story(0));
}

static void show_story(gpointer owner, PskRequest *request)
{
    PskStoryPage *self = owner;
    const PskStory *story = request->data;
    if (!story->id) {
        /* Not by way of Back's history, which would then lead here again. */
        g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_new_uint64(0));
        psk_show_toast(self, _("That story is no longer in the project."));
        psk_view_set_place(PSK_VIEW(gtk_widget_get_ancestor(owner, PSK_TYPE_VIEW)), all);
        return;
    }
    psk_request_hold(self, &self->story, request);
    psk_label_printf(self->headline, _("“%s”"), story->headline);
    g_autofree char *support = psk_dup_support(story->n_articles, story->n_outlets);
    psk_label_printf(self->facts, _("Headline of %s · %s · %s"), story->headline_outlet,
                     psk_name_days(story->first_day, story->last_day).text, support);
    self->loaded = 0;
    load_tab(self);
}

void psk_story_page_load(PskStoryPage *self, guint64 story)
{
    static const PskRequestKind kind = {sizeof(PskStory), find_story, show_story};
    psk_view_request(self, &kind, &(PskStory){story});
}

static void plot_series(PskStoryPage *self)
{
    if (self->story)
        psk_go(self, psk_place_of_subjects(
                         &(PskSubject){.story = ((const PskStory *)self->story->data)->id}, 1, 0));
}

static void open_spike(PskStoryPage *self, const PskBurst *burst)
{
    psk_go(self, psk_place_of_spike(burst->names, burst->day));
}

static void open_event(PskStoryPage *self, const PskEventRow *event)
{
    psk_go(self, psk_place_of_event(event->head.id));
}

static PskRequest *get_listing(gpointer owner, PskCaption *caption)
{
    const PskStoryPage *self = owner;
    if (self->listing) {
        const PskStory *story = ((const Listing *)self->listing->data)->story;
        psk_caption_narrow(caption, &(PskScope){story->first_day, story->last_day});
    }
    return self->listing;
}

static gboolean write_spikes(PskRequest *saving, gconstpointer data, GString *table, GError **error)
{
    g_autoptr(GArray) spikes = g_array_copy(((const Listing *)data)->spikes);
    if (!psk_query_name_stories(saving->query, spikes, saving->arena, error))
        return FALSE;
    psk_tsv_append_bursts(table, spikes);
    return TRUE;
}

static const PskListKind list_kind = {"bursts", N_("Save the Bursts as TSV…"), get_listing,
                                      write_spikes};

static void psk_story_page_class_init(PskStoryPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_COVERAGE_PANEL);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    g_type_ensure(PSK_TYPE_WORDING_PANEL);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/stories/story-page.ui");
    gtk_widget_class_bind_template_child(widget, PskStoryPage, headline);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, facts);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, tabs);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, coverage);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, wording);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, save_spikes);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, spikes);
    gtk_widget_class_bind_template_child(widget, PskStoryPage, events);
    gtk_widget_class_bind_template_callback(widget, load_tab);
    gtk_widget_class_bind_template_callback(widget, show_all);
    gtk_widget_class_bind_template_callback(widget, plot_series);
    gtk_widget_class_bind_template_callback(widget, open_spike);
    gtk_widget_class_bind_template_callback(widget, open_event);
}

static void psk_story_page_init(PskStoryPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_save_button_set_list(self->save_spikes, &list_kind, self);
}
