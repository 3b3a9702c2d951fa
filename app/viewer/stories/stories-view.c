#include "stories/stories-view.h"

#include "bursts/scope-bar.h"
#include "draw/story-timeline.h"
#include "query/stories.h"
#include "release/output/lists.h"
#include "stories/story-page.h"
#include "widgets/labels.h"
#include "widgets/save-button.h"

#include <glib/gi18n.h>

/* As the menu has them. */
static const guint limits[] = {10, 20, 50, 100};
enum { FIRST_LIMIT = 1 };

struct _PskStoriesView {
    PskView parent_instance;
    GtkStack *pages;
    PskScopeBar *scope_bar;
    GtkEditable *story_search;
    GtkDropDown *limit;
    PskSaveButton *save_stories;
    GtkStack *states;
    GtkScrolledWindow *scroller;
    PskFigure *stories;
    AdwStatusPage *empty;
    AdwBin *story_holder; /* its page is built when it is first needed */

    guint64 story;
    PskRequest *listing;
};

G_DEFINE_FINAL_TYPE(PskStoriesView, psk_stories_view, PSK_TYPE_VIEW)

typedef struct {
    PskStoryFilter filter;
    GArray *stories; /* PskStorySeries */
} Listing;

static const Listing *get_listing(const PskStoriesView *self)
{
    return self->listing ? self->listing->data : NULL;
}

static gboolean list_stories(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    PskStoryFilter filter = listing->filter;
    filter.task = &request->task;
    listing->stories = psk_query_choose_stories(request->query, &filter, request->arena, error);
    return psk_request_keep_array(request, listing->stories) != NULL;
}

static const char *explain_emptiness(PskStoriesView *self, const PskStoryFilter *filter)
{
    const PskOverview *overview = psk_document_get_overview(psk_view_get_document(self));
    if (overview->outlet_shortage)
        return _(overview->outlet_shortage);
    if (*filter->search)
        return _("No headline here has those words. Bursts can plot any name.");
    return _("A story needs different articles from two outlets on one day. Choose more days, or "
             "import more news.");
}

static gboolean lists_same(const PskStoryFilter *first, const PskStoryFilter *second)
{
    return first->scope.from == second->scope.from && first->scope.to == second->scope.to &&
           g_strcmp0(first->scope.outlet, second->scope.outlet) == 0 &&
           g_str_equal(first->search, second->search);
}

static void show_stories(gpointer owner, PskRequest *request)
{
    PskStoriesView *self = owner;
    const Listing *listing = request->data;
    if (self->listing && !lists_same(&get_listing(self)->filter, &listing->filter))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    psk_request_hold(self, &self->listing, request);
    g_autofree char *why = g_markup_escape_text(explain_emptiness(self, &listing->filter), -1);
    adw_status_page_set_description(self->empty, why);
    gtk_stack_set_visible_child_name(self->states, listing->stories->len ? "stories" : "empty");
    psk_figure_redraw(self->stories);
}

static void load_stories(PskStoriesView *self)
{
    static const PskRequestKind kind = {sizeof(Listing), list_stories, show_stories};
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    PskRequest *request = psk_request_new(&kind, self, NULL);
    PskScope scope = psk_scope_bar_get_scope(self->scope_bar);
    scope.outlet = psk_request_keep_text(request, scope.outlet);
    ((Listing *)request->data)->filter = (PskStoryFilter){
        scope, psk_request_keep(request, psk_entry_dup_text(self->story_search), g_free),
        limits[gtk_drop_down_get_selected(self->limit)], PSK_TEXT_ALL};
    psk_view_send(self, request);
}

static PskScene *draw(gpointer owner, const PskCanvas *canvas)
{
    const Listing *listing = get_listing(owner);
    if (!listing || listing->stories->len == 0)
        return NULL;
    const PskScope *scope = &listing->filter.scope;
    PskStoryTimeline timeline = {&g_array_index(listing->stories, PskStorySeries, 0),
                                 listing->stories->len, scope->from && scope->to, scope->from,
                                 scope->to};
    return psk_draw_story_timeline(&timeline, canvas);
}

static void tabulate(gpointer owner, GString *table)
{
    psk_tsv_append_story_days(table, get_listing(owner)->stories);
}

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const Listing *listing = get_listing(owner);
    guint n = listing->stories->len;
    g_autofree char *largest =
        g_strdup_printf(ngettext("The %u largest story", "The %u largest stories", n), n);
    /* Translators: "The 10 largest stories", and the words that were searched for. */
    g_autofree char *narrowed =
        g_strdup_printf(_("%s with “%s” in the headline"), largest, listing->filter.search);
    caption->title = psk_arena_string(arena, *listing->filter.search ? narrowed : largest, -1);
    psk_caption_narrow(caption, &listing->filter.scope);
}

static const PskFigureKind figure_kind = {"stories", draw, tabulate, .has_own_height = TRUE,
                                          .caption = fill_caption};

static PskRequest *get_source(gpointer owner, PskCaption *caption)
{
    const PskStoriesView *self = owner;
    if (self->listing)
        psk_caption_narrow(caption, &get_listing(self)->filter.scope);
    return self->listing;
}

/* The file has them all, where the figure stops at the largest. */
static gboolean write_stories(PskRequest *saving, gconstpointer data, GString *table,
                              GError **error)
{
    PskStoryFilter filter = ((const Listing *)data)->filter;
    filter.most = 0;
    g_autoptr(GArray) stories =
        psk_query_choose_stories(saving->query, &filter, saving->arena, error);
    if (stories)
        psk_tsv_append_stories(table, stories);
    return stories != NULL;
}

static const PskListKind list_kind = {"story-list", N_("Save the List of All Stories as TSV…"),
                                      get_source, write_stories};

static void open_story(PskStoriesView *self, const PskTarget *target)
{
    const Listing *listing = get_listing(self);
    if (target->kind == PSK_TARGET_STORY && (guint)target->first < listing->stories->len)
        psk_go(self, psk_place_of_story(
                         g_array_index(listing->stories, PskStorySeries, target->first).story.id));
}

static void refresh(PskView *view)
{
    PskStoriesView *self = PSK_STORIES_VIEW(view);
    if (self->story && !adw_bin_get_child(self->story_holder))
        adw_bin_set_child(self->story_holder, g_object_new(PSK_TYPE_STORY_PAGE, NULL));
    gtk_stack_set_visible_child_name(self->pages, self->story ? "story" : "overview");
    if (self->story) {
        psk_story_page_load(PSK_STORY_PAGE(adw_bin_get_child(self->story_holder)), self->story);
    } else {
        load_stories(self);
        psk_scope_bar_load(self->scope_bar);
    }
}

static GVariant *dup_place(PskView *view)
{
    return g_variant_new_uint64(PSK_STORIES_VIEW(view)->story);
}

static void set_place(PskView *view, GVariant *place)
{
    PSK_STORIES_VIEW(view)->story = g_variant_get_uint64(place);
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskStoriesView *self = PSK_STORIES_VIEW(widget);
    if (self->story)
        psk_go(self, psk_place_of_story(0));
    gtk_widget_grab_focus(GTK_WIDGET(self->story_search));
}

static void psk_stories_view_class_init(PskStoriesViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    g_type_ensure(PSK_TYPE_SCOPE_BAR);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/stories/stories-view.ui");
    gtk_widget_class_bind_template_child(widget, PskStoriesView, pages);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, scope_bar);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, story_search);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, limit);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, save_stories);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, states);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, scroller);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, stories);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, empty);
    gtk_widget_class_bind_template_child(widget, PskStoriesView, story_holder);
    gtk_widget_class_bind_template_callback(widget, load_stories);
    gtk_widget_class_bind_template_callback(widget, open_story);
    gtk_widget_class_install_action(widget, "view.search", NULL, focus_search);
}

static void psk_stories_view_init(PskStoriesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drop_down_set_selected(self->limit, FIRST_LIMIT);
    psk_figure_set_source(self->stories, &figure_kind, self);
    psk_save_button_set_figure(self->save_stories, self->stories);
    psk_save_button_set_list(self->save_stories, &list_kind, self);
}
