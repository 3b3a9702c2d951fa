#include "pipeline/learn/draw.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "model/shuffle.h"
#include "pipeline/learn/glossary.h"

#include <math.h>

gboolean psk_band_parse(PskBandMeasure measure, const char *text, PskBand *band, GError **error)
{
    char *dash = NULL, *end = NULL;
    *band = (PskBand){measure, g_ascii_strtod(text, &dash), INFINITY};
    if (dash != text && dash[0] == '-' && dash[1])
        band->high = g_ascii_strtod(dash + 1, &end);
    if (dash == text || *dash != '-' || (end && *end) || !(band->low <= band->high))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "\"%s\" is not a range such as 1-1000, 0.9-1 or 50-", text);
    return TRUE;
}

/* Something that may be drawn. */
typedef struct {
    guint64 id;
    guint rank;
    guint band;
    guint64 lot; /* the least are drawn */
} Ticket;

typedef struct {
    guint n_items;
    guint n_phrases; /* these two of clusters */
    guint n_heads;
    guint n_drawn;
} BandCounts;

typedef struct {
    const PskDrawOptions *options;
    const PskResult *result;
    PskSheet *sheet;
    PskArena *arena;
    PskMap *known;
    const PskGlossary *glossary; /* for clusters */
    PskMap *clusters;            /* PskCluster by id */
    GArray *tickets;
    BandCounts *bands;
    guint n_seen;
} Draw;

static guint find_band(const PskDrawOptions *options, const double *measures)
{
    for (guint i = 0; i < options->n_bands; i++) {
        const PskBand *band = &options->bands[i];
        double value = measures[band->measure];
        if (value <= band->high &&
            (band->measure == PSK_BAND_CHIRPS_SCORE ? value > band->low : value >= band->low))
            return i;
    }
    return options->n_bands > 0 ? G_MAXUINT : 0;
}

/* Returns the counts of the band that it is in, or NULL. */
static BandCounts *offer(Draw *draw, guint64 id, guint rank, double confidence, double chirps_score)
{
    guint band = find_band(draw->options, (double[]){draw->n_seen, confidence, chirps_score});
    if (band == G_MAXUINT)
        return NULL;
    Ticket ticket = {id, rank, band, psk_hash_join(draw->options->seed, id)};
    if (!psk_map_find(draw->known, id))
        g_array_append_val(draw->tickets, ticket);
    draw->bands[band].n_items++;
    return &draw->bands[band];
}

/* Only Chirps keeps events with more phrases than a label can hold. */
static gboolean offer_event(const PskEventHead *head, const char *const *outlets, gpointer draw)
{
    if (head->n_phrases >= 2 && head->n_phrases <= PSK_MOST_PHRASES)
        offer(draw, head->id, 0, NAN, NAN);
    return TRUE;
}

static gboolean may_show(const PskDrawOptions *options, const PskInstance *instance)
{
    return instance->day >= options->from && instance->day <= options->to;
}

static gboolean offer_pair(const PskPair *pair, gpointer user_data)
{
    Draw *draw = user_data;
    if (draw->options->diverse && !pair->diverse)
        return TRUE;
    draw->n_seen++;
    gboolean has_instance = FALSE;
    for (guint i = 0; i < pair->n_kept_instances; i++)
        has_instance |= may_show(draw->options, &pair->instances[i]);
    if (has_instance && pair->n_instances >= draw->options->least_instances)
        offer(draw, pair->id, pair->rank, pair->confidence, pair->chirps_score);
    return TRUE;
}

static const char *get_head(const Draw *draw, const PskPhrase *member)
{
    return psk_glossary_get(draw->glossary, member->template).head;
}

static gboolean offer_cluster(const PskCluster *cluster, gpointer user_data)
{
    Draw *draw = user_data;
    g_autoptr(GHashTable) heads = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < cluster->n_members; i++)
        g_hash_table_add(heads, (gpointer)get_head(draw, &cluster->members[i]));
    guint n_heads = g_hash_table_size(heads) >= 2 ? g_hash_table_size(heads) : 0;
    if (cluster->n_members < 2 || (draw->options->diverse && n_heads == 0))
        return TRUE;
    draw->n_seen++;
    BandCounts *band = offer(draw, cluster->id, cluster->rank, NAN, NAN);
    if (!band)
        return TRUE;
    band->n_phrases += cluster->n_members;
    band->n_heads += n_heads;
    PskCluster *copy = psk_map_get(draw->clusters, cluster->id);
    *copy = *cluster;
    copy->members = psk_arena_array(draw->arena, PskPhrase, cluster->n_members);
    for (guint i = 0; i < cluster->n_members; i++)
        copy->members[i].template = psk_arena_string(draw->arena, cluster->members[i].template, -1);
    return TRUE;
}

static gboolean collect_tickets(Draw *draw, GError **error)
{
    const PskDrawOptions *options = draw->options;
    for (guint i = 0; options->known && i < options->known->items->len; i++) {
        psk_map_add(draw->known, psk_labels_get(options->known, i)->id);
        psk_map_add(draw->known, psk_labels_get(options->known, i)->matched_id);
    }
    if (options->kind == PSK_LABEL_EVENT)
        return psk_result_for_each_event(draw->result, options->from, options->to, offer_event,
                                         draw, error);
    if (options->kind == PSK_LABEL_PAIR)
        return psk_result_for_each_pair(draw->result, offer_pair, draw, error);
    return psk_result_for_each_cluster(draw->result, offer_cluster, draw, error);
}

/* Whether an event has several heads shows only once it is loaded. */
static gboolean is_wanted(const Draw *draw, const Ticket *ticket, gboolean *wanted, GError **error)
{
    *wanted = draw->bands[ticket->band].n_drawn < draw->options->count;
    if (!*wanted || draw->options->kind != PSK_LABEL_EVENT || !draw->options->diverse)
        return TRUE;
    g_autoptr(PskEvent) event = psk_result_load_event(draw->result, ticket->id, error);
    *wanted = FALSE;
    for (guint i = 1; event && i < event->n_phrases; i++)
        *wanted |= !psk_heads_are_same(event->phrases[i].predicate->root,
                                       event->phrases[0].predicate->root);
    return event != NULL;
}

static int compare_lots(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(((const Ticket *)first)->lot, ((const Ticket *)second)->lot);
}

static gboolean keep_drawn_tickets(Draw *draw, GError **error)
{
    g_array_sort(draw->tickets, compare_lots);
    guint n_kept = 0;
    for (guint i = 0; i < draw->tickets->len; i++) {
        Ticket ticket = g_array_index(draw->tickets, Ticket, i);
        gboolean wanted = FALSE;
        if (!is_wanted(draw, &ticket, &wanted, error))
            return FALSE;
        if (wanted) {
            draw->bands[ticket.band].n_drawn++;
            g_array_index(draw->tickets, Ticket, n_kept++) = ticket;
        }
    }
    g_array_set_size(draw->tickets, n_kept);
    return TRUE;
}

static PskLabel *show_pair(Draw *draw, guint rank, GError **error)
{
    const PskPair *pair = psk_result_load_pair(draw->result, rank, draw->arena, error);
    if (!pair)
        return NULL;
    g_autofree guint *order = psk_shuffle(draw->sheet->random, pair->n_kept_instances);
    g_autofree PskInstance *shown = g_new(PskInstance, pair->n_kept_instances);
    g_autoptr(GPtrArray) events = g_ptr_array_new_with_free_func((GDestroyNotify)psk_event_free);
    for (guint i = 0; i < pair->n_kept_instances && events->len < draw->options->n_shown; i++) {
        const PskInstance *instance = &pair->instances[order[i]];
        if (!may_show(draw->options, instance))
            continue;
        PskEvent *event = psk_result_load_event(draw->result, instance->event, error);
        if (!event)
            return NULL;
        shown[events->len] = *instance;
        g_ptr_array_add(events, event);
        if (MAX(instance->mentions[0], instance->mentions[1]) >= event->n_mentions) {
            psk_fail(error, PSK_ERROR_DAMAGED, "a pair does not fit its event: mine again");
            return NULL;
        }
    }
    return psk_sheet_add_pair(draw->sheet, pair, shown, (PskEvent **)events->pdata, events->len);
}

static PskLabel *show_cluster(Draw *draw, const PskCluster *cluster)
{
    g_autofree const char **heads = g_new(const char *, cluster->n_members);
    for (guint i = 0; i < cluster->n_members; i++)
        heads[i] = get_head(draw, &cluster->members[i]);
    PskGloss gloss = psk_glossary_get(draw->glossary, cluster->members[0].template);
    return psk_sheet_add_cluster(draw->sheet, cluster, heads, gloss.args);
}

static PskLabel *show(Draw *draw, const Ticket *ticket, GError **error)
{
    if (draw->options->kind == PSK_LABEL_PAIR)
        return show_pair(draw, ticket->rank, error);
    if (draw->options->kind == PSK_LABEL_CLUSTER)
        return show_cluster(draw, psk_map_find(draw->clusters, ticket->id));
    g_autoptr(PskEvent) event = psk_result_load_event(draw->result, ticket->id, error);
    return event ? psk_sheet_add_event(draw->sheet, event, draw->options->n_shown) : NULL;
}

static char *describe_band(const PskDrawOptions *options, guint index)
{
    static const char *const measures[] = {"ranks", "confidence", "Chirps score"};
    const char *which = options->diverse ? "diverse" : "all";
    if (options->n_bands == 0)
        return g_strdup(which);
    const PskBand *band = &options->bands[index];
    char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(low, sizeof low, "%.9g", band->low);
    g_ascii_formatd(high, sizeof high, "%.9g", band->high);
    return g_strdup_printf("%s, %s %s-%s", which, measures[band->measure], low,
                           isinf(band->high) ? "" : high);
}

static gboolean fill_sheet(Draw *draw, GError **error)
{
    const PskDrawOptions *options = draw->options;
    PskArena *arena = draw->sheet->key->arena;
    g_autofree guint *order = psk_shuffle(draw->sheet->random, draw->tickets->len);
    for (guint i = 0; i < draw->tickets->len; i++) {
        const Ticket *ticket = &g_array_index(draw->tickets, Ticket, order[i]);
        PskLabel *label = show(draw, ticket, error);
        if (!label)
            return FALSE;
        const BandCounts *counts = &draw->bands[ticket->band];
        g_autofree char *band = describe_band(options, ticket->band);
        label->sample = psk_arena_string(arena, options->sample, -1);
        label->method = options->method;
        label->held_out = options->held_out;
        label->band = psk_arena_string(arena, band, -1);
        label->band_size = options->kind == PSK_LABEL_CLUSTER ? counts->n_phrases : counts->n_items;
        label->band_heads = counts->n_heads;
    }
    return TRUE;
}

static gboolean report_shortfall(const Draw *draw, const PskTask *task, GError **error)
{
    const char *kind = psk_label_kind_get_name(draw->options->kind);
    if (draw->tickets->len == 0)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "the %s result has no such %s to draw",
                        psk_method_get_name(draw->options->method), kind);
    for (guint i = 0; i < MAX(draw->options->n_bands, 1); i++) {
        g_autofree char *band = describe_band(draw->options, i);
        if (draw->bands[i].n_drawn < draw->options->count)
            psk_task_notice(task, "Only %u %ss can be drawn from \"%s\".", draw->bands[i].n_drawn,
                            kind, band);
    }
    return TRUE;
}

static gboolean draw_from_store(PskStore *store, const PskDrawOptions *options, PskSheet *sheet,
                                const PskTask *task, GError **error)
{
    g_autoptr(PskResult) result = psk_store_open_result(store, options->method, error);
    gboolean needs_glossary = result && options->kind == PSK_LABEL_CLUSTER;
    g_autoptr(PskGlossary) glossary = needs_glossary ? psk_glossary_new(result, task, error) : NULL;
    if (!result || (needs_glossary && !glossary))
        return FALSE;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskMap) known = psk_map_new(0);
    g_autoptr(PskMap) clusters = psk_map_new(sizeof(PskCluster));
    g_autoptr(GArray) tickets = g_array_new(FALSE, FALSE, sizeof(Ticket));
    g_autofree BandCounts *bands = g_new0(BandCounts, options->n_bands + 1);
    Draw draw = {options, result, sheet, arena, known, glossary, clusters, tickets, bands};
    return collect_tickets(&draw, error) && keep_drawn_tickets(&draw, error) &&
           report_shortfall(&draw, task, error) && fill_sheet(&draw, error);
}

PskSheet *psk_project_draw(PskProject *project, const PskDrawOptions *options, const PskTask *task,
                           GError **error)
{
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskSheet) sheet = psk_sheet_new(options->kind, options->seed, error);
    if (!sheet || !psk_store_begin_read(store, error))
        return NULL;
    gboolean ok = draw_from_store(store, options, sheet, task, error);
    psk_store_end_read(store);
    return ok ? g_steal_pointer(&sheet) : NULL;
}
