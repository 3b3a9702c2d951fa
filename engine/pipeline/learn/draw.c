#include "pipeline/learn/draw.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "evaluate/events.h"
#include "model/feature.h"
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

static const char *const PREDICATE_NAMES[] = {"", "verb", "noun", "one-slot"};

gboolean psk_draw_predicates_parse(const char *name, PskDrawPredicates *which, GError **error)
{
    for (*which = PSK_DRAW_VERBS; *which <= PSK_DRAW_ONE_SLOT; ++*which)
        if (g_str_equal(name, PREDICATE_NAMES[*which]))
            return TRUE;
    return psk_fail(error, PSK_ERROR_INPUT, "the kind is verb, noun or one-slot, not \"%s\"", name);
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
    GError *error; /* of a visitor, which has ended its walk */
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

static gboolean is_noun(const PskEvent *event, guint phrase)
{
    return event->phrases[phrase].predicate->kind == PSK_PREDICATE_NOUN;
}

static gboolean has_predicates(PskDrawPredicates which, guint n_slots, gboolean has_noun)
{
    return which == PSK_DRAW_ANY || (which == PSK_DRAW_NOUNS && has_noun) ||
           (which == PSK_DRAW_ONE_SLOT && n_slots == 1) ||
           (which == PSK_DRAW_VERBS && n_slots > 1 && !has_noun);
}

static gboolean is_wanted(const PskDrawOptions *options, const PskEvent *event)
{
    gboolean diverse = FALSE, has_noun = FALSE;
    for (guint i = 0; i < event->n_phrases; i++) {
        diverse |= !psk_heads_are_same(event->phrases[i].predicate->root,
                                       event->phrases[0].predicate->root);
        has_noun |= is_noun(event, i);
    }
    gboolean busy = event->graph.n_phrases > 0 &&
                    event->graph.event[PSK_EVENT_PAIR_PRESENCE] >= PSK_BUSY_PRESENCE;
    return (diverse || !options->diverse) && (busy || !options->busy) &&
           has_predicates(options->predicates, event->n_args, has_noun);
}

/* Only an event without a graph can have more phrases than a label holds. */
static gboolean offer_event(const PskEventHead *head, const char *const *outlets,
                            gpointer user_data)
{
    Draw *draw = user_data;
    const PskDrawOptions *options = draw->options;
    if (head->n_phrases < 2 || head->n_phrases > PSK_MOST_PHRASES)
        return TRUE;
    if (options->diverse || options->busy || options->predicates != PSK_DRAW_ANY) {
        g_autoptr(PskEvent) event = psk_result_load_event(draw->result, head->id, &draw->error);
        if (!event || !is_wanted(options, event))
            return event != NULL;
    }
    offer(draw, head->id, 0, NAN, NAN);
    return TRUE;
}

static PskEvent *load_event_of(const Draw *draw, const PskInstance *instance, GError **error)
{
    g_autoptr(PskEvent) event = psk_result_load_event(draw->result, instance->event, error);
    if (event && MAX(instance->mentions[0], instance->mentions[1]) >= event->n_mentions) {
        psk_fail(error, PSK_ERROR_DAMAGED, "a pair does not fit its event: mine again");
        return NULL;
    }
    return g_steal_pointer(&event);
}

static gboolean may_show(const PskDrawOptions *options, const PskInstance *instance)
{
    return instance->day >= options->from && instance->day <= options->to;
}

/* A stored pair has no predicates, but the event of an instance does. */
static gboolean pair_has_predicates(Draw *draw, const PskPair *pair)
{
    const PskInstance *instance = pair->instances;
    g_autoptr(PskEvent) event =
        pair->n_kept_instances > 0 ? load_event_of(draw, instance, &draw->error) : NULL;
    gboolean has_noun = FALSE;
    for (guint side = 0; event && side < 2; side++)
        has_noun |= is_noun(event, event->mentions[instance->mentions[side]].phrase);
    return event && has_predicates(draw->options->predicates, event->n_args, has_noun);
}

static gboolean offer_pair(const PskPair *pair, gpointer user_data)
{
    Draw *draw = user_data;
    if (draw->options->diverse && !pair->diverse)
        return TRUE;
    if (draw->options->predicates != PSK_DRAW_ANY && !pair_has_predicates(draw, pair))
        return !draw->error;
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
    gboolean ok = FALSE;
    if (options->kind == PSK_LABEL_EVENT)
        ok = psk_result_for_each_event(draw->result, options->from, options->to, offer_event, draw,
                                       error);
    else if (options->kind == PSK_LABEL_PAIR)
        ok = psk_result_for_each_pair(draw->result, offer_pair, draw, error);
    else
        ok = psk_result_for_each_cluster(draw->result, offer_cluster, draw, error);
    return psk_task_settle(ok, draw->error, error);
}

static int compare_lots(gconstpointer first, gconstpointer second)
{
    return PSK_COMPARE(((const Ticket *)first)->lot, ((const Ticket *)second)->lot);
}

static void keep_drawn_tickets(Draw *draw)
{
    g_array_sort(draw->tickets, compare_lots);
    guint n_kept = 0;
    for (guint i = 0; i < draw->tickets->len; i++) {
        Ticket ticket = g_array_index(draw->tickets, Ticket, i);
        if (draw->bands[ticket.band].n_drawn < draw->options->count) {
            draw->bands[ticket.band].n_drawn++;
            g_array_index(draw->tickets, Ticket, n_kept++) = ticket;
        }
    }
    g_array_set_size(draw->tickets, n_kept);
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
        PskEvent *event = load_event_of(draw, instance, error);
        if (!event)
            return NULL;
        shown[events->len] = *instance;
        g_ptr_array_add(events, event);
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
    g_autofree char *which = g_strchomp(
        g_strdup_printf("%s%s %s", options->diverse ? "diverse" : "all",
                        options->busy ? " busy" : "", PREDICATE_NAMES[options->predicates]));
    if (options->n_bands == 0)
        return g_steal_pointer(&which);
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
    if (!collect_tickets(&draw, error))
        return FALSE;
    keep_drawn_tickets(&draw);
    return report_shortfall(&draw, task, error) && fill_sheet(&draw, error);
}

PskSheet *psk_project_draw(PskProject *project, const PskDrawOptions *options, const PskTask *task,
                           GError **error)
{
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskSheet) sheet =
        psk_sheet_new(options->kind, options->pairs_with_sentences, options->seed, error);
    if (!sheet || !psk_store_begin_read(store, error))
        return NULL;
    gboolean ok = draw_from_store(store, options, sheet, task, error);
    psk_store_end_read(store);
    return ok ? g_steal_pointer(&sheet) : NULL;
}
