#include "release/release-view.h"

#include "query/ranking.h"
#include "release/output/folder.h"
#include "release/release.h"
#include "widgets/chooser.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/wording.h"

#include <glib/gi18n.h>

struct _PskReleaseView {
    PskView parent_instance;
    GtkLabel *corpus;
    AdwActionRow *folder_row;
    AdwActionRow *confidence_row;
    GtkAdjustment *confidence;
    GtkSwitch *sentences;
    GtkWidget *changes_row;
    GtkSwitch *changes;
    GtkLabel *count;
    GtkWidget *make;
    GtkWidget *done;

    char *folder;
    char *made; /* the folder of the last release that was written */
};

G_DEFINE_FINAL_TYPE(PskReleaseView, psk_release_view, PSK_TYPE_VIEW)

typedef struct {
    double min_confidence;
    const char *folder;
    guint n_pairs;
    gboolean holds_release;
} Preview;

static gboolean take_preview(PskErrand *errand, GError **error)
{
    Preview *preview = errand->data;
    preview->holds_release = psk_folder_is_release(preview->folder);
    g_autoptr(PskRanking) ranking = psk_query_rank(
        errand->query, &(PskPairFilter){.min_confidence = preview->min_confidence}, error);
    preview->n_pairs = ranking ? psk_ranking_get_length(ranking) : 0;
    return ranking != NULL;
}

static void show_preview(gpointer owner, PskErrand *errand)
{
    PskReleaseView *self = owner;
    const Preview *preview = errand->data;
    psk_label_printf(self->count,
                     ngettext("%'u pair will be published, by the method “%s”.",
                              "%'u pairs will be published, by the method “%s”.", preview->n_pairs),
                     preview->n_pairs, psk_method_get_title(errand->method));
    gtk_widget_set_visible(self->changes_row, preview->holds_release);
}

static void load_preview(PskReleaseView *self)
{
    static const PskErrandKind kind = {sizeof(Preview), take_preview, show_preview};
    PskErrand *errand = psk_errand_new(&kind, self);
    *(Preview *)errand->data = (Preview){gtk_adjustment_get_value(self->confidence),
                                         psk_errand_keep_text(errand, self->folder)};
    psk_view_send(self, errand);
}

static void change_confidence(PskReleaseView *self)
{
    if (self->folder)
        load_preview(self);
}

static void refresh(PskView *view)
{
    PskReleaseView *self = PSK_RELEASE_VIEW(view);
    const PskSummary *summary = psk_document_get_overview(psk_view_get_document(self))->summary;
    const PskProvenance *corpus = &summary->provenance;
    g_autofree char *support = psk_dup_support(corpus->n_articles, corpus->n_outlets);
    g_autofree char *first = psk_dup_day(corpus->first_day);
    g_autofree char *last = psk_dup_day(corpus->last_day);
    psk_label_printf(self->corpus, "%s · %s – %s", support, first, last);
    gtk_widget_set_visible(GTK_WIDGET(self->confidence_row), summary->is_calibrated);
    load_preview(self);
}

static void show_folder(PskReleaseView *self, const char *folder)
{
    g_free(self->folder);
    self->folder = g_strdup(folder);
    g_autofree char *shown = psk_dup_display_path(folder);
    adw_action_row_set_subtitle(self->folder_row, shown);
}

void psk_release_view_set_folder(PskReleaseView *self, const char *folder)
{
    show_folder(self, folder);
    load_preview(self);
}

static void take_folder(gpointer self, const char *const *paths)
{
    psk_release_view_set_folder(self, paths[0]);
}

static void choose_folder(PskReleaseView *self)
{
    psk_choose_files(self,
                     &(PskQuestion){_("Choose an Empty Folder or an Earlier Release"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     take_folder);
}

typedef struct {
    const char *folder;
    PskExportOptions options;
} Export;

static gboolean export(PskErrand *errand, GError **error)
{
    const Export *wanted = errand->data;
    return psk_export(errand->project, wanted->folder, &wanted->options, errand->task, error);
}

static void show_export(gpointer owner, PskErrand *errand)
{
    PskReleaseView *self = owner;
    g_free(self->made);
    self->made = g_strdup(((const Export *)errand->data)->folder);
    gtk_widget_show(self->done);
    psk_offer_details(self, psk_say(self, _("The release is ready.")), errand->notices->str);
    load_preview(self);
}

static void fail_export(gpointer owner, PskErrand *errand)
{
    psk_complain(owner, _("Could Not Make the Release"), errand->error, NULL);
}

static void make_release(PskReleaseView *self)
{
    static const PskErrandKind kind = {sizeof(Export), export, show_export, fail_export};
    PskDocument *document = psk_view_get_document(self);
    PskErrand *errand = psk_errand_new(&kind, self);
    const char *folder = psk_errand_keep_text(errand, self->folder);
    gboolean lists_changes =
        gtk_widget_get_visible(self->changes_row) && gtk_switch_get_active(self->changes);
    *(Export *)errand->data = (Export){
        folder,
        {
            .method = psk_document_get_method(document),
            .no_text = !gtk_switch_get_active(self->sentences),
            .min_confidence = gtk_adjustment_get_value(self->confidence),
            .previous = lists_changes ? folder : NULL,
        },
    };
    gtk_widget_hide(self->done);
    psk_document_operate(document, errand);
}

static void open_site(PskReleaseView *self)
{
    g_autofree char *page = g_build_filename(self->made, "index.html", NULL);
    psk_open_path(self, page);
}

static void open_folder(PskReleaseView *self)
{
    psk_open_path(self, self->made);
}

static void follow_document(PskReleaseView *self, PskDocument *document)
{
    gtk_widget_set_sensitive(self->make, !psk_document_get_operation(document));
}

static void attached(PskView *view)
{
    PskDocument *document = psk_view_get_document(view);
    g_autofree char *stem = psk_dup_project_stem(psk_document_get_path(document));
    g_autofree char *name = g_path_get_basename(stem);
    /* The sample lies where nobody would look for a release. */
    g_autofree char *in_sight =
        g_str_has_prefix(stem, g_get_user_data_dir()) ? psk_dup_documents_path(name) : NULL;
    g_autofree char *folder = g_strconcat(in_sight ? in_sight : stem, "-release", NULL);
    show_folder(PSK_RELEASE_VIEW(view), folder);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), view,
                            G_CONNECT_SWAPPED);
}

static void finalize(GObject *object)
{
    g_free(PSK_RELEASE_VIEW(object)->folder);
    g_free(PSK_RELEASE_VIEW(object)->made);
    G_OBJECT_CLASS(psk_release_view_parent_class)->finalize(object);
}

static void psk_release_view_class_init(PskReleaseViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    PSK_VIEW_CLASS(class)->attached = attached;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/release/release-view.ui");
    gtk_widget_class_bind_template_child(widget, PskReleaseView, corpus);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, folder_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, confidence_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, confidence);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, sentences);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, changes_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, changes);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, count);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, make);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, done);
    gtk_widget_class_bind_template_callback(widget, choose_folder);
    gtk_widget_class_bind_template_callback(widget, change_confidence);
    gtk_widget_class_bind_template_callback(widget, make_release);
    gtk_widget_class_bind_template_callback(widget, open_site);
    gtk_widget_class_bind_template_callback(widget, open_folder);
}

static void psk_release_view_init(PskReleaseView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_value(self->confidence, PSK_DEFAULT_MIN_CONFIDENCE);
}
