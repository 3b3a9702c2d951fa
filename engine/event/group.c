#include "event/group.h"

#include "base/map.h"
#include "base/order.h"
#include "core/story.h"
#include "event/entity.h"
#include "story/copies.h"

GArray *psk_group_new(const PskProposition *first)
{
    GArray *group = g_array_sized_new(FALSE, FALSE, sizeof(PskMention), 1);
    return g_array_append_vals(group, &(PskMention){first, .match = PSK_MATCH_SAME}, 1);
}

static gboolean share_phrase(const PskMention *first, const PskMention *second)
{
    return first->map == second->map &&
           first->proposition->predicate->id == second->proposition->predicate->id;
}

static const PskReading *get_article(const PskMention *mention)
{
    return mention->proposition->sentence->article;
}

guint64 psk_group_find_story(const GArray *group)
{
    if (group->len <= 1)
        return group->len ? get_article(psk_group_get(group, 0))->story : 0;
    g_autofree const PskReading **articles = g_new(const PskReading *, group->len);
    for (guint i = 0; i < group->len; i++)
        articles[i] = get_article(psk_group_get(group, i));
    return psk_story_find_commonest(articles, group->len);
}

static gboolean is_varied(const GArray *group, gboolean needs_two_outlets)
{
    gboolean has_two_phrases = FALSE, has_two_outlets = !needs_two_outlets;
    for (guint i = 1; i < group->len; i++) {
        const PskMention *first = psk_group_get(group, 0), *other = psk_group_get(group, i);
        const PskReading *a = get_article(first), *b = get_article(other);
        has_two_phrases |= !share_phrase(first, other);
        has_two_outlets |= a != b && (a->outlet_key != b->outlet_key || !*a->outlet);
    }
    return has_two_phrases && has_two_outlets;
}

void psk_groups_keep_varied(GPtrArray *groups, gboolean needs_two_outlets)
{
    guint n_kept = 0;
    for (guint g = 0; g < groups->len; g++) {
        GArray *group = groups->pdata[g];
        if (is_varied(group, needs_two_outlets)) {
            groups->pdata[g] = groups->pdata[n_kept];
            groups->pdata[n_kept++] = group;
        }
    }
    g_ptr_array_set_size(groups, (int)n_kept);
}

/* The sort is stable, so the group's order settles the rest. */
static int compare_mentions(gconstpointer a, gconstpointer b)
{
    const PskMention *first = a, *second = b;
    int order =
        strcmp(first->proposition->predicate->template, second->proposition->predicate->template);
    order = order ? order : PSK_COMPARE(first->map, second->map);
    order = order ? order : PSK_COMPARE(first->is_guest, second->is_guest);
    return order ? order
                 : PSK_COMPARE(get_article(first)->published, get_article(second)->published);
}

static int compare_phrases(gconstpointer a, gconstpointer b)
{
    const PskPhrase *first = a, *second = b;
    int order = PSK_COMPARE(second->n_articles, first->n_articles);
    return order ? order : PSK_COMPARE(second->n_mentions, first->n_mentions);
}

/* One mention for each outlet's use of a phrase in a sentence, sorted by phrase. */
static GArray *list_mentions(const GArray *group, guint *n_sources, guint64 *story)
{
    guint n = group->len, n_crossed = 0;
    g_autofree const PskReading **articles = g_new(const PskReading *, n);
    g_autofree guint *sources = g_new(guint, n);
    for (guint i = 0; i < n; i++) {
        articles[i] = get_article(psk_group_get(group, i));
        n_crossed += psk_group_get(group, i)->map == PSK_SLOTS_CROSSED;
    }
    *n_sources = psk_copies_group(articles, n, TRUE, sources);
    *story = psk_story_find_commonest(articles, n);
    PskSlotMap commonest = 2 * n_crossed > n ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE;

    GArray *mentions = g_array_sized_new(FALSE, FALSE, sizeof(PskMention), n);
    g_autoptr(PskMap) seen = psk_map_new(0);
    for (guint i = 0; i < n; i++) {
        PskMention mention = *psk_group_get(group, i);
        mention.source = sources[i];
        mention.map = psk_slot_map_compose(mention.map, commonest);
        guint64 sentence =
            psk_hash_join(articles[i]->outlet_key, mention.proposition->sentence->fingerprint);
        if (psk_map_add(seen,
                        psk_hash_join(mention.proposition->predicate->id + mention.map, sentence)))
            g_array_append_val(mentions, mention);
    }
    g_array_sort(mentions, compare_mentions);
    return mentions;
}

/* Best supported first. Their `first_mention` counts in `mentions`. */
static GArray *list_phrases(const GArray *mentions, guint n_sources)
{
    GArray *phrases = g_array_new(FALSE, TRUE, sizeof(PskPhrase));
    g_autofree guint *latest_phrase = g_new0(guint, n_sources);
    for (guint i = 0; i < mentions->len; i++) {
        const PskMention *mention = psk_group_get(mentions, i);
        if (i == 0 || !share_phrase(mention - 1, mention))
            g_array_append_vals(
                phrases, &(PskPhrase){NULL, mention->proposition->predicate, mention->map, i}, 1);
        PskPhrase *phrase = &g_array_index(phrases, PskPhrase, phrases->len - 1);
        phrase->n_mentions++;
        phrase->n_articles += latest_phrase[mention->source] != phrases->len;
        latest_phrase[mention->source] = phrases->len;
    }
    g_array_sort(phrases, compare_phrases);
    return phrases;
}

static void add_phrase(PskEvent *event, PskPhrase phrase, const GArray *mentions)
{
    for (guint i = 0; i < phrase.n_mentions; i++) {
        PskMention *mention = &event->mentions[event->n_mentions + i];
        *mention = *psk_group_get(mentions, phrase.first_mention + i);
        mention->phrase = event->n_phrases;
        psk_mention_quote(mention, event->arena);
    }
    phrase.template = psk_predicate_write(phrase.predicate, phrase.map, event->arena);
    phrase.first_mention = event->n_mentions;
    event->n_mentions += phrase.n_mentions;
    event->phrases[event->n_phrases++] = phrase;
}

/* Returns a hash of the name. Title Case hides how a word is written, so a lead's spelling wins. */
static guint64 name_argument(PskEvent *event, guint slot)
{
    const PskMention *end = event->mentions + event->n_mentions, *best = event->mentions;
    g_autoptr(PskMap) uses = psk_map_new(sizeof(guint));
    for (const PskMention *mention = event->mentions; mention < end; mention++)
        *(guint *)psk_map_get(uses, psk_mention_get_argument(mention, slot)->entity->literal) +=
            !mention->is_guest;
    guint best_merit = 0;
    for (const PskMention *mention = event->mentions; mention < end; mention++) {
        guint64 literal = psk_mention_get_argument(mention, slot)->entity->literal;
        guint merit = 2 * *(guint *)psk_map_get(uses, literal) +
                      (mention->proposition->sentence->kind == PSK_PASSAGE_LEAD);
        if (merit > best_merit) {
            best = mention;
            best_merit = merit;
        }
    }
    PskSpan span = best->args[slot];
    const PskEntity *entity = psk_mention_get_argument(best, slot)->entity;
    event->args[slot] =
        entity->chosen_name
            ? psk_arena_string(event->arena, entity->chosen_name, -1)
            : psk_arena_string(event->arena, best->text + span.start, psk_span_length(span));
    return entity->literal;
}

/* Each source counts for one outlet, however many reprinted it. */
static guint count_outlets(const GArray *mentions, guint n_sources)
{
    g_autofree gboolean *is_counted = g_new0(gboolean, n_sources);
    g_autoptr(PskMap) outlets = psk_map_new(0);
    for (guint i = 0; i < mentions->len; i++) {
        const PskMention *mention = psk_group_get(mentions, i);
        if (!is_counted[mention->source])
            is_counted[mention->source] = psk_map_add(outlets, get_article(mention)->outlet_key);
    }
    return psk_map_get_size(outlets);
}

PskEvent *psk_group_make_event(const GArray *group, guint most_phrases)
{
    PskEvent *event = psk_event_new();
    g_autoptr(GArray) mentions = list_mentions(group, &event->n_articles, &event->story);
    g_autoptr(GArray) phrases = list_phrases(mentions, event->n_articles);
    guint n_phrases = MIN(phrases->len, most_phrases);
    event->day = psk_date_from_time(get_article(psk_group_get(group, 0))->published);
    event->n_args = psk_group_get(group, 0)->proposition->predicate->n_slots;
    event->n_outlets = count_outlets(mentions, event->n_articles);
    event->n_phrases_dropped = phrases->len - n_phrases;
    event->phrases = psk_arena_array(event->arena, PskPhrase, n_phrases);
    event->mentions = psk_arena_array(event->arena, PskMention, mentions->len);
    for (guint p = 0; p < n_phrases; p++)
        add_phrase(event, g_array_index(phrases, PskPhrase, p), mentions);
    guint64 names = 0;
    for (guint slot = 0; slot < event->n_args; slot++)
        names += psk_hash_mix(name_argument(event, slot));
    event->id = psk_hash_join((guint64)event->day, names);
    return event;
}
