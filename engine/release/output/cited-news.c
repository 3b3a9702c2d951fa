#include "release/output/cited-news.h"

#include "base/id.h"
#include "base/order.h"

static int compare_pairs(const void *first, const void *second)
{
    return PSK_COMPARE(((const PskCitedPair *)first)->pair->rank,
                       ((const PskCitedPair *)second)->pair->rank);
}

static gboolean gather_pairs(PskCitedNews *evidence, const PskRelease *release, GError **error)
{
    g_autoptr(PskMap) wanted = psk_map_new(sizeof(PskPair *));
    guint n_published = psk_ranking_get_length(release->pairs);
    for (guint i = 0; i < n_published; i++)
        psk_map_add(wanted, psk_ranking_get_row(release->pairs, i)->id);
    g_autoptr(PskMap) unpublished = psk_map_new(0);
    for (guint rule = 0; rule < release->lexicon->rules->len; rule++)
        for (guint i = 0; i < evidence->supports[rule].n; i++)
            if (psk_map_add(wanted, evidence->supports[rule].items[i].pair))
                psk_map_add(unpublished, evidence->supports[rule].items[i].pair);
    if (!psk_query_load_pairs(release->query, wanted, release->arena, error))
        return FALSE;

    PskCitedPair *pairs = psk_arena_array(release->arena, PskCitedPair, psk_map_get_size(wanted));
    guint n = 0;
    for (; n < n_published; n++)
        pairs[n] = (PskCitedPair){
            *(PskPair **)psk_map_find(wanted, psk_ranking_get_row(release->pairs, n)->id), TRUE};
    gsize cursor = 0;
    for (guint64 id; psk_map_next(unpublished, &cursor, &id);)
        if ((pairs[n].pair = *(PskPair **)psk_map_find(wanted, id)))
            n++;
    qsort(pairs + n_published, n - n_published, sizeof *pairs, compare_pairs);
    for (guint i = 0; i < n; i++) {
        *(guint *)psk_map_get(evidence->pair_places, pairs[i].pair->id) = i;
        pairs[i].citations =
            psk_arena_array(release->arena, PskCitation, pairs[i].pair->n_kept_instances);
    }
    evidence->pairs = pairs;
    evidence->n_pairs = n;
    return TRUE;
}

static int compare_events(const void *a, const void *b)
{
    const PskEventHead *first = a, *second = b;
    return first->day != second->day ? PSK_COMPARE(first->day, second->day)
                                     : PSK_COMPARE(first->id, second->id);
}

/* Also sets `places`, from an event's id to its index. */
static gboolean gather_events(PskCitedNews *evidence, const PskRelease *release, PskMap *places,
                              GError **error)
{
    g_autoptr(PskMap) wanted = psk_map_new(sizeof(gboolean));
    for (guint i = 0; i < evidence->n_pairs; i++) {
        const PskCitedPair *cited = &evidence->pairs[i];
        for (guint j = 0; j < cited->pair->n_kept_instances; j++)
            *(gboolean *)psk_map_get(wanted, cited->pair->instances[j].event) |=
                cited->is_published;
    }
    g_autoptr(GArray) all =
        psk_query_list_events(release->query, NULL, NULL, NULL, release->arena, error);
    if (!all)
        return FALSE;
    g_array_sort(all, compare_events);
    evidence->events = psk_arena_array(release->arena, PskCitedEvent, psk_map_get_size(wanted));
    for (guint i = 0; i < all->len; i++) {
        const PskEventHead *head = &g_array_index(all, PskEventHead, i);
        const gboolean *is_listed = psk_map_find(wanted, head->id);
        if (!is_listed || !psk_map_add(places, head->id))
            continue;
        *(guint *)psk_map_get(places, head->id) = evidence->n_events;
        evidence->events[evidence->n_events++] = (PskCitedEvent){*head, *is_listed};
        evidence->n_listed_events += *is_listed;
    }
    return TRUE;
}

static gboolean fail_on_pair(const PskPair *pair, GError **error)
{
    return psk_fail(error, PSK_ERROR_DAMAGED, "the stored pair %s is damaged; mine again",
                    psk_id_format(PSK_ID_PAIR, pair->id).text);
}

/* From the last, so that an event's list has the best pair first. */
static gboolean link_citations(PskCitedNews *evidence, const PskMap *places, GError **error)
{
    for (guint i = evidence->n_pairs; i-- > 0;) {
        PskCitedPair *cited = &evidence->pairs[i];
        cited->n_citations = cited->pair->n_kept_instances;
        for (guint j = cited->n_citations; j-- > 0;) {
            const PskInstance *instance = &cited->pair->instances[j];
            const guint *place = psk_map_find(places, instance->event);
            if (!place)
                return fail_on_pair(cited->pair, error);
            PskCitedEvent *event = &evidence->events[*place];
            cited->citations[j] = (PskCitation){cited, instance, *place, event->citations};
            event->citations = &cited->citations[j];
        }
    }
    return TRUE;
}

PskCitedNews *psk_cited_news_new(const PskRelease *release, GError **error)
{
    PskCitedNews *evidence = g_new0(PskCitedNews, 1);
    evidence->pair_places = psk_map_new(sizeof(guint));
    evidence->supports =
        psk_query_load_supports(release->query, release->lexicon, release->arena, error);
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    if (evidence->supports && gather_pairs(evidence, release, error) &&
        gather_events(evidence, release, places, error) && link_citations(evidence, places, error))
        return evidence;
    psk_cited_news_free(evidence);
    return NULL;
}

void psk_cited_news_free(PskCitedNews *evidence)
{
    psk_map_free(evidence->pair_places);
    g_free(evidence);
}

const PskCitation *psk_cited_news_find_support(const PskCitedNews *evidence,
                                               const PskRuleSupport *support)
{
    const guint *place = psk_map_find(evidence->pair_places, support->pair);
    const PskCitedPair *pair = place ? &evidence->pairs[*place] : NULL;
    for (guint i = 0; pair && i < pair->n_citations; i++)
        if (pair->citations[i].instance->event == support->event)
            return &pair->citations[i];
    return NULL;
}

static const PskMention *copy_mention(const PskMention *source, PskArena *arena)
{
    PskMention *mention = psk_arena_copy(arena, source, sizeof *source);
    mention->article = psk_arena_string(arena, source->article, -1);
    mention->outlet = psk_arena_string(arena, source->outlet, -1);
    mention->url = g_str_equal(source->url, source->article)
                       ? mention->article
                       : psk_arena_string(arena, source->url, -1);
    mention->text = psk_arena_string(arena, source->text, -1);
    mention->surface = psk_arena_string(arena, source->surface, -1);
    return mention;
}

gboolean psk_cited_news_read_event(const PskCitedNews *evidence, guint index, const PskEvent *event,
                                   PskArena *arena, GError **error)
{
    g_autofree const PskMention **copies = g_new0(const PskMention *, event->n_mentions + 1);
    for (PskCitation *citation = evidence->events[index].citations; citation;
         citation = citation->next_of_event) {
        citation->of_binary_verbs = event->n_args == 2;
        for (guint side = 0; side < 2; side++) {
            guint at = citation->instance->mentions[side];
            if (at >= event->n_mentions)
                return fail_on_pair(citation->pair->pair, error);
            const PskMention *mention = &event->mentions[at];
            copies[at] = copies[at] ? copies[at] : copy_mention(mention, arena);
            citation->mentions[side] = copies[at];
            citation->of_binary_verbs &=
                event->phrases[mention->phrase].predicate->kind != PSK_PREDICATE_NOUN;
        }
    }
    return TRUE;
}
