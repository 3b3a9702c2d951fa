#include "document/edits.h"

#include "core/template.h"
#include "pipeline/learn/labels.h"
#include "pipeline/update.h"
#include "query/explain.h"
#include "widgets/format.h"

#include <glib/gi18n.h>

struct _PskEdits {
    GObject parent_instance;
    PskDocument *document;
    GQueue done; /* the requests that made the edits, the latest at the head */
    GQueue undone;
    gboolean awaits_mining;
};

G_DEFINE_FINAL_TYPE(PskEdits, psk_edits, G_TYPE_OBJECT)

typedef struct {
    gboolean is_there; /* the correction or the label */
    PskPhraseSet gold;
} State;

/* Saving an edit records the state before it. Undo saves that state as a new edit, and so does
 * redo. */
typedef struct {
    PskCorrection correction;
    GBytes *event; /* packed, since it may be gone after the next mine; NULL for a correction */
    guint64 event_id;
    PskMethod method;
    State before;
    State after;
    const char *what;
    enum { STEP_DO, STEP_UNDO, STEP_REDO } step;
} Edit;

char *psk_correction_describe(const PskCorrection *correction)
{
    const char *first = correction->first, *second = correction->second;
    g_autofree char *phrase = psk_template_fill(first, "A", "B");
    g_autofree char *paraphrase = psk_template_fill(second, "A", "B");
    switch (correction->kind) {
    case PSK_CORRECTION_REJECT_PAIR:
        return g_strdup_printf(_("“%s” and “%s” are not paraphrases"), phrase, paraphrase);
    case PSK_CORRECTION_MERGE_ENTITIES:
        return g_strdup_printf(_("“%s” means “%s”"), first, second);
    case PSK_CORRECTION_SPLIT_ENTITIES:
        return g_strdup_printf(_("“%s” never means “%s”"), first, second);
    default:
        return g_strdup_printf(_("“%s” is hidden"), first);
    }
}

static gboolean save_correction(PskRequest *request, Edit *edit, GError **error)
{
    g_autoptr(GArray) saved = psk_query_list_corrections(request->query, request->arena, error);
    if (!saved)
        return FALSE;
    const PskCorrection *wanted = &edit->correction;
    for (guint i = 0; i < saved->len; i++) {
        const PskCorrection *other = &g_array_index(saved, PskCorrection, i);
        edit->before.is_there |= other->kind == wanted->kind &&
                                 g_str_equal(other->first, wanted->first) &&
                                 g_str_equal(other->second, wanted->second);
    }
    return edit->after.is_there ? psk_project_add_correction(request->project, wanted, error)
                                : psk_project_remove_correction(request->project, wanted, error);
}

static gboolean save_label(PskProject *project, Edit *edit, GError **error)
{
    g_autoptr(PskEvent) event =
        psk_event_unpack(g_bytes_get_data(edit->event, NULL), g_bytes_get_size(edit->event), error);
    if (!event || !psk_project_get_event_label(project, edit->method, event, &edit->before.is_there,
                                               &edit->before.gold, error))
        return FALSE;
    if (!edit->after.is_there)
        return psk_project_unlabel_event(project, edit->method, event, NULL, error);
    return psk_project_label_event(project, edit->method, event, edit->after.gold, NULL, error);
}

static gboolean save(PskRequest *request, GError **error)
{
    Edit *edit = request->data;
    return edit->event ? save_label(request->project, edit, error)
                       : save_correction(request, edit, error);
}

static void forget(GQueue *requests)
{
    g_queue_clear_full(requests, (GDestroyNotify)psk_request_unref);
}

static void show_saved(gpointer owner, PskRequest *request)
{
    PskEdits *self = owner;
    const Edit *edit = request->data;
    if (edit->step == STEP_DO)
        forget(&self->undone);
    g_queue_push_head(edit->step == STEP_UNDO ? &self->undone : &self->done,
                      psk_request_ref(request));
    self->awaits_mining |= !edit->event && psk_correction_needs_mining(edit->correction.kind);
    psk_document_poll(self->document);
    PskEditReport report = {edit->what, edit->step == STEP_UNDO, edit->event_id,
                            edit->after.is_there};
    g_signal_emit_by_name(self, "edited", &report);
}

/* An undo or a redo that could not be saved can be tried again. */
static void fail_saving(gpointer owner, PskRequest *request)
{
    PskEdits *self = owner;
    Edit *edit = request->data;
    edit->before = edit->after;
    if (edit->step != STEP_DO)
        g_queue_push_head(edit->step == STEP_UNDO ? &self->done : &self->undone,
                          psk_request_ref(request));
    g_signal_emit_by_name(self->document, "failed", request->error);
}

static const PskRequestKind edit_kind = {sizeof(Edit), save, show_saved, fail_saving,
                                         PSK_REQUEST_ACTION};

static void send_edit(PskEdits *self, Edit edit)
{
    PskRequest *request = psk_request_new(&edit_kind, self, NULL);
    edit.correction.first = psk_request_keep_text(request, edit.correction.first);
    edit.correction.second = psk_request_keep_text(request, edit.correction.second);
    edit.what = psk_request_keep_text(request, edit.what);
    if (edit.event)
        psk_request_keep(request, g_bytes_ref(edit.event), (GDestroyNotify)g_bytes_unref);
    *(Edit *)request->data = edit;
    psk_document_send(self->document, request);
}

void psk_edits_add_correction(PskEdits *self, const PskCorrection *correction)
{
    g_autofree char *what = psk_correction_describe(correction);
    send_edit(self, (Edit){*correction, .after = {TRUE}, .what = what});
}

void psk_edits_remove_correction(PskEdits *self, const PskCorrection *correction)
{
    send_edit(self, (Edit){*correction, .what = _("Correction removed")});
}

static void send_label(PskEdits *self, const PskEvent *event, State state, const char *what)
{
    g_autoptr(GBytes) packed = psk_event_pack(event);
    PskMethod method = psk_document_get_method(self->document);
    send_edit(self, (Edit){.event = packed,
                           .event_id = event->id,
                           .method = method,
                           .after = state,
                           .what = what});
}

void psk_edits_add_label(PskEdits *self, const PskEvent *event, PskPhraseSet gold)
{
    g_autofree char *names = psk_dup_names(event->args);
    g_autofree char *what = g_strdup_printf(_("Label saved for %s"), names);
    send_label(self, event, (State){TRUE, gold}, what);
}

void psk_edits_remove_label(PskEdits *self, const PskEvent *event)
{
    send_label(self, event, (State){FALSE}, _("Label removed"));
}

static void reverse_latest(PskEdits *self, GQueue *requests)
{
    g_autoptr(PskRequest) latest = g_queue_pop_head(requests);
    if (!latest)
        return;
    Edit edit = *(const Edit *)latest->data;
    edit.after = edit.before;
    edit.before = (State){0};
    edit.step = requests == &self->done ? STEP_UNDO : STEP_REDO;
    send_edit(self, edit);
}

void psk_edits_undo(PskEdits *self)
{
    reverse_latest(self, &self->done);
}

void psk_edits_redo(PskEdits *self)
{
    reverse_latest(self, &self->undone);
}

gboolean psk_edits_can_undo(PskEdits *self)
{
    return self->done.length > 0;
}

gboolean psk_edits_can_redo(PskEdits *self)
{
    return self->undone.length > 0;
}

gboolean psk_edits_await_mining(PskEdits *self)
{
    return self->awaits_mining;
}

void psk_edits_mark_mined(PskEdits *self)
{
    self->awaits_mining = FALSE;
}

PskEdits *psk_edits_new(PskDocument *document)
{
    PskEdits *self = g_object_new(PSK_TYPE_EDITS, NULL);
    self->document = g_object_ref(document);
    return self;
}

static void finalize(GObject *object)
{
    PskEdits *self = PSK_EDITS(object);
    forget(&self->done);
    forget(&self->undone);
    g_object_unref(self->document);
    G_OBJECT_CLASS(psk_edits_parent_class)->finalize(object);
}

static void psk_edits_class_init(PskEditsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("edited", PSK_TYPE_EDITS, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void psk_edits_init(PskEdits *self)
{
}
