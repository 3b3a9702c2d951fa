#include "query/event-list.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "query/events.h"
#include "query/explain.h"
#include "query/state.h"

enum { EVENTS_PER_CHECK = 64 };

/* So that "US" finds "U.S.". */
static void remove_dots(GString *text)
{
    g_string_replace(text, ".", "", 0);
}

/* g_str_match_string() ignores the accents of the text alone. A script that has no ASCII form
 * comes out of g_str_to_ascii() as question marks. */
static GString *prepare_words(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    GString *words = g_string_new(strchr(ascii, '?') ? valid : ascii);
    remove_dots(words);
    return words;
}

static gboolean has_words(const PskEventHead *head, const char *words, GString *text)
{
    g_autofree char *phrase = psk_template_fill(head->template, "", "");
    g_string_printf(text, "%s %s %s", head->args[0], head->args[1], phrase);
    remove_dots(text);
    return g_str_match_string(words, text->str, TRUE);
}

static const char *const *list_templates(const PskEvent *event, PskPhraseSet phrases,
                                         PskArena *arena)
{
    const char **templates =
        psk_arena_array(arena, const char *, psk_phrase_set_count(phrases) + 1);
    guint n = 0;
    for (guint i = 0; i < event->n_phrases; i++)
        if (psk_phrase_set_has(phrases, i))
            templates[n++] = psk_arena_string(arena, event->phrases[i].template, -1);
    templates[n] = NULL;
    return templates;
}

typedef struct {
    PskMethod method;
    PskWeights *weights;
    PskInferenceOptions what_if;
    const PskTask *task;
    PskArena *arena;
    PskMap *rows; /* the PskListedEvent * of each id */
} Solving;

/* Sets the row's lists if the what-if changes the event's paraphrases. */
static gboolean solve_again(const PskEvent *event, gpointer data, GError **error)
{
    const Solving *solving = data;
    if (event->graph.n_phrases == 0)
        return TRUE;
    PskPhraseSet mined = psk_assignment_get_cluster(event->assignment);
    PskPhraseSet solved = psk_assignment_get_cluster(psk_method_decide(
        solving->method, NULL, solving->weights, &event->graph, &solving->what_if));
    PskListedEvent **row = psk_map_find(solving->rows, event->id);
    if (row && solved != mined) {
        (*row)->gained = list_templates(event, solved & ~mined, solving->arena);
        (*row)->lost = list_templates(event, mined & ~solved, solving->arena);
    }
    return psk_task_check(solving->task, error);
}

static gboolean keep_changed(PskQuery *query, GArray *rows, Solving solving, GError **error)
{
    g_autoptr(PskMap) by_id = psk_map_new(sizeof(PskListedEvent *));
    PskListedEvent *events = (PskListedEvent *)rows->data;
    for (guint i = 0; i < rows->len; i++)
        *(PskListedEvent **)psk_map_get(by_id, events[i].head.id) = &events[i];
    solving.rows = by_id;
    if (!psk_result_visit_events(query->result, by_id, solve_again, &solving, error))
        return FALSE;
    guint n_kept = 0;
    for (guint i = 0; i < rows->len; i++)
        if (events[i].gained)
            events[n_kept++] = events[i];
    g_array_set_size(rows, n_kept);
    return TRUE;
}

static guint64 hash_looks(const PskEventHead *head)
{
    const char *const texts[] = {head->args[0], head->args[1], head->template};
    guint64 hash = psk_hash_join((guint64)head->day, (guint64)head->last_day);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        hash = psk_hash_join(hash, psk_hash_string(texts[i]));
    return hash;
}

/* "25% of staff" and "60% of staff" are both "staff" for short. */
static gboolean tell_twins_apart(PskQuery *query, GArray *rows, PskArena *arena, GError **error)
{
    g_autoptr(PskMap) counts = psk_map_new(sizeof(guint));
    PskListedEvent *events = (PskListedEvent *)rows->data;
    for (guint i = 0; i < rows->len; i++)
        ++*(guint *)psk_map_get(counts, hash_looks(&events[i].head));
    for (guint i = 0; i < rows->len; i++) {
        if (*(guint *)psk_map_get(counts, hash_looks(&events[i].head)) == 1)
            continue;
        g_autoptr(PskEvent) event = psk_result_load_event(query->result, events[i].head.id, error);
        if (!event)
            return FALSE;
        if (event->n_mentions > 0)
            events[i].sentence = psk_arena_string(arena, event->mentions[0].text, -1);
    }
    return TRUE;
}

GArray *psk_query_browse_events(PskQuery *query, const PskEventFilter *filter, PskArena *arena,
                                const PskTask *task, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return NULL;
    PskInferenceOptions what_if = {filter->what_if.families_off, filter->what_if.discourse_off};
    g_autoptr(PskWeights) weights = NULL;
    if (psk_what_if_changes_anything(&what_if)) {
        weights = psk_query_load_weights(query, &what_if, error);
        if (!weights)
            return NULL;
    }
    g_autoptr(GArray) heads =
        psk_query_list_events(query, NULL, NULL, &filter->scope, arena, error);
    if (!heads)
        return NULL;
    g_autoptr(GString) words = prepare_words(filter->words ? filter->words : "");
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskListedEvent));
    for (guint i = 0; i < heads->len; i++) {
        PskListedEvent row = {g_array_index(heads, PskEventHead, i)};
        if (i % EVENTS_PER_CHECK == 0 && !psk_task_check(task, error))
            return NULL;
        if (words->len == 0 || has_words(&row.head, words->str, text))
            g_array_append_val(rows, row);
    }
    Solving solving = {query->method, weights, what_if, task, arena};
    if ((weights && !keep_changed(query, rows, solving, error)) ||
        !tell_twins_apart(query, rows, arena, error))
        return NULL;
    psk_listed_events_sort(rows, filter->order);
    return g_steal_pointer(&rows);
}

/* The greater comes first. Of two events that start on one day, that of two days is the newer. */
static double get_sort_key(const PskEventHead *head, PskEventOrder order)
{
    switch (order) {
    case PSK_EVENTS_BY_SPIKE:
        return head->spike;
    case PSK_EVENTS_BY_PHRASES:
        return head->n_phrases;
    case PSK_EVENTS_BY_PARAPHRASES:
        return psk_event_head_count_paraphrases(head);
    case PSK_EVENTS_NEWEST_FIRST:
        return (double)head->day + head->last_day;
    case PSK_EVENTS_OLDEST_FIRST:
        return -((double)head->day + head->last_day);
    default:
        return head->n_articles;
    }
}

static int compare_events(gconstpointer first, gconstpointer second, gpointer data)
{
    const PskEventHead *a = &((const PskListedEvent *)first)->head;
    const PskEventHead *b = &((const PskListedEvent *)second)->head;
    PskEventOrder by = *(const PskEventOrder *)data;
    int order = PSK_COMPARE(get_sort_key(b, by), get_sort_key(a, by));
    order = order ? order : PSK_COMPARE(b->n_articles, a->n_articles);
    order = order ? order : PSK_COMPARE(a->day, b->day);
    return order ? order : PSK_COMPARE(a->id, b->id);
}

void psk_listed_events_sort(GArray *events, PskEventOrder order)
{
    g_array_sort_with_data(events, compare_events, &order);
}
