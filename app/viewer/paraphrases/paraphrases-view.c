#include "paraphrases/paraphrases-view.h"

#include "paraphrases/compare-page.h"
#include "paraphrases/lexicon-page.h"
#include "paraphrases/pairs-page.h"

enum { N_PAGES = PSK_PAGE_COMPARE + 1 };

struct _PskParaphrasesView {
    PskView parent_instance;
    GtkWidget *tabs;
    GtkEditable *search;
    GtkDropDown *source_menu;
    GtkStack *pages;
    PskLexiconPage *lexicon_page;
    PskPairsPage *pairs_page;
    PskComparePage *compare_page;

    PskPage page;
    char *searched; /* what the page was last asked for; the entry may be ahead of it */
    gboolean is_shipped;
    PskLexiconIndex *shipped;
    PskLexiconIndex *own; /* NULL until it is needed, and again when the project has changed */
    gboolean is_loading_own;
};

G_DEFINE_FINAL_TYPE(PskParaphrasesView, psk_paraphrases_view, PSK_TYPE_VIEW)

static void refresh(PskView *view);

static gboolean load_own(PskRequest *request, GError **error)
{
    PskLexiconIndex **index = request->data;
    *index = psk_query_index_lexicon(request->query, error);
    return psk_request_keep(request, *index, (GDestroyNotify)psk_lexicon_index_unref) != NULL;
}

static void take_own(gpointer owner, PskRequest *request)
{
    PskParaphrasesView *self = owner;
    if (!self->is_loading_own)
        return; /* the project has changed meanwhile */
    self->own = psk_lexicon_index_ref(*(PskLexiconIndex **)request->data);
    self->is_loading_own = FALSE;
    if (self->page <= PSK_PAGE_RULES)
        refresh(owner);
}

static void forget_own(PskParaphrasesView *self)
{
    g_clear_pointer(&self->own, psk_lexicon_index_unref);
    self->is_loading_own = FALSE;
}

static void show_lexicon(PskParaphrasesView *self)
{
    static const PskRequestKind kind = {sizeof(PskLexiconIndex *), load_own, take_own};
    PskLexiconIndex *index = self->is_shipped ? self->shipped : self->own;
    if (index) {
        psk_lexicon_page_load(
            self->lexicon_page, index,
            (PskParaphrasesPlace){self->page, self->searched, .is_shipped = self->is_shipped});
    } else if (!self->is_loading_own) {
        self->is_loading_own = TRUE;
        psk_view_request(self, &kind, NULL);
    }
}

static GtkWidget *get_tab(PskParaphrasesView *self, PskPage page)
{
    GtkWidget *tab = gtk_widget_get_first_child(self->tabs);
    for (guint i = 0; i < page; i++)
        tab = gtk_widget_get_next_sibling(tab);
    return tab;
}

static void show_controls(PskParaphrasesView *self)
{
    gboolean has_project = psk_view_get_document(self) != NULL;
    GtkWidget *const pages[N_PAGES] = {GTK_WIDGET(self->lexicon_page),
                                       GTK_WIDGET(self->lexicon_page), GTK_WIDGET(self->pairs_page),
                                       GTK_WIDGET(self->compare_page)};
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(get_tab(self, self->page)), TRUE);
    gtk_widget_set_visible(get_tab(self, PSK_PAGE_PAIRS), has_project);
    gtk_widget_set_visible(GTK_WIDGET(self->search), self->page != PSK_PAGE_COMPARE);
    gtk_widget_set_visible(GTK_WIDGET(self->source_menu),
                           has_project && self->page <= PSK_PAGE_RULES);
    gtk_drop_down_set_selected(self->source_menu, self->is_shipped);
    gtk_stack_set_visible_child(self->pages, pages[self->page]);
}

static void refresh(PskView *view)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    show_controls(self);
    if (self->page == PSK_PAGE_PAIRS)
        psk_pairs_page_load(self->pairs_page, self->searched);
    else if (self->page == PSK_PAGE_COMPARE)
        psk_compare_page_load(self->compare_page, self->shipped);
    else
        show_lexicon(self);
}

static void list_anew(PskParaphrasesView *self)
{
    psk_lexicon_page_link(self->lexicon_page, 0);
    refresh(PSK_VIEW(self));
}

static void set_searched(PskParaphrasesView *self, const char *text)
{
    g_free(self->searched);
    self->searched = g_strdup(text);
}

static void change_search(PskParaphrasesView *self)
{
    if (g_str_equal(self->searched, gtk_editable_get_text(self->search)))
        return;
    set_searched(self, gtk_editable_get_text(self->search));
    psk_pairs_page_link(self->pairs_page, 0, 0);
    list_anew(self);
}

static void change_page(PskParaphrasesView *self, GtkWidget *tab)
{
    for (PskPage page = 0; page < (PskPage)N_PAGES; page++)
        if (tab == get_tab(self, page) && page != self->page) {
            self->page = page;
            list_anew(self);
        }
}

static void change_source(PskParaphrasesView *self)
{
    gboolean is_shipped = gtk_drop_down_get_selected(self->source_menu) == 1;
    if (is_shipped == self->is_shipped)
        return;
    self->is_shipped = is_shipped;
    list_anew(self);
}

static void attached(PskView *view)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    self->is_shipped = FALSE;
    g_signal_connect_object(psk_view_get_document(self), "results-changed", G_CALLBACK(forget_own),
                            self, G_CONNECT_SWAPPED);
}

static GVariant *dup_place(PskView *view)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    gboolean is_pair = self->page == PSK_PAGE_PAIRS;
    return psk_paraphrases_place_pack((PskParaphrasesPlace){
        self->page, self->searched,
        is_pair ? psk_pairs_page_get_pair(self->pairs_page)
                : psk_lexicon_page_get_entry(self->lexicon_page),
        self->is_shipped, is_pair ? psk_pairs_page_get_event(self->pairs_page) : 0});
}

static void set_place(PskView *view, GVariant *packed)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    PskParaphrasesPlace place = psk_paraphrases_place_unpack(packed);
    self->page = place.page;
    self->is_shipped = place.is_shipped;
    set_searched(self, place.search);
    /* An entry that is emptied says so at once, also on the way to another text. */
    g_signal_handlers_block_by_func(self->search, change_search, self);
    gtk_editable_set_text(self->search, place.search);
    g_signal_handlers_unblock_by_func(self->search, change_search, self);
    if (place.page == PSK_PAGE_PAIRS)
        psk_pairs_page_link(self->pairs_page, place.id, place.event);
    else
        psk_lexicon_page_link(self->lexicon_page, place.id);
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(PSK_PARAPHRASES_VIEW(widget)->search));
}

static void clear_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_editable_set_text(PSK_PARAPHRASES_VIEW(widget)->search, "");
}

static void finalize(GObject *object)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(object);
    forget_own(self);
    psk_lexicon_index_unref(self->shipped);
    g_free(self->searched);
    G_OBJECT_CLASS(psk_paraphrases_view_parent_class)->finalize(object);
}

static void psk_paraphrases_view_class_init(PskParaphrasesViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    PSK_VIEW_CLASS(class)->attached = attached;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_COMPARE_PAGE);
    g_type_ensure(PSK_TYPE_LEXICON_PAGE);
    g_type_ensure(PSK_TYPE_PAIRS_PAGE);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/paraphrases-view.ui");
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, tabs);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, search);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, source_menu);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, pages);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, lexicon_page);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, pairs_page);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, compare_page);
    gtk_widget_class_bind_template_callback(widget, change_search);
    gtk_widget_class_bind_template_callback(widget, change_page);
    gtk_widget_class_bind_template_callback(widget, change_source);
    gtk_widget_class_install_action(widget, "view.search", NULL, focus_search);
    gtk_widget_class_install_action(widget, "view.clear-search", NULL, clear_search);
}

static void psk_paraphrases_view_init(PskParaphrasesView *self)
{
    self->searched = g_strdup("");
    self->shipped = psk_lexicon_index_new_shipped();
    gtk_widget_init_template(GTK_WIDGET(self));
    self->is_shipped = TRUE;
}
