#include "event/candidate.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "story/copies.h"

typedef struct {
    PskMember member;
    guint story;
} Entry;

/* The entries of one phrase. */
typedef struct {
    const Entry *entries;
    guint n_entries;
    guint n_stories;
} Run;

static int compare_phrases(const PskMember *first, const PskMember *second)
{
    int order = strcmp(first->claim->proposition->template, second->claim->proposition->template);
    return order ? order : PSK_COMPARE(first->reversed, second->reversed);
}

/* The sort is stable, so the group's order settles the rest. */
static int compare_entries(gconstpointer a, gconstpointer b)
{
    const PskMember *first = &((const Entry *)a)->member;
    const PskMember *second = &((const Entry *)b)->member;
    int order = compare_phrases(first, second);
    order = order ? order : PSK_COMPARE(first->is_guest, second->is_guest);
    return order ? order
                 : PSK_COMPARE(first->claim->article->reading->published,
                               second->claim->article->reading->published);
}

static int compare_runs(gconstpointer a, gconstpointer b)
{
    const Run *first = a;
    const Run *second = b;
    int order = PSK_COMPARE(second->n_stories, first->n_stories);
    return order ? order : PSK_COMPARE(second->n_entries, first->n_entries);
}

/* One entry for each outlet's use of a phrase in a sentence, sorted by phrase. */
static GArray *make_entries(const PskGroup *group, guint *n_stories)
{
    guint n = group->n_members;
    const PskMember *members = group->members;
    g_autofree const PskDigest **articles = g_new(const PskDigest *, n);
    g_autofree guint *stories = g_new(guint, n);
    guint n_reversed = 0;
    for (guint i = 0; i < n; i++) {
        articles[i] = members[i].claim->article;
        n_reversed += members[i].reversed;
    }
    *n_stories = psk_copies_group(articles, n, stories);

    GArray *entries = g_array_sized_new(FALSE, FALSE, sizeof(Entry), n);
    g_autoptr(PskMap) seen = psk_map_new(0);
    for (guint i = 0; i < n; i++) {
        Entry entry = {members[i], stories[i]};
        const PskClaim *claim = entry.member.claim;
        entry.member.reversed ^= 2 * n_reversed > n;
        guint64 phrase = psk_hash_string(claim->proposition->template) + entry.member.reversed;
        guint64 sentence = psk_hash_join(claim->article->outlet, claim->sentence->fingerprint);
        if (psk_map_add(seen, psk_hash_join(phrase, sentence)))
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

/* Best supported first. */
static GArray *find_runs(const GArray *entries, guint n_stories)
{
    GArray *runs = g_array_new(FALSE, TRUE, sizeof(Run));
    g_autofree guint *latest_run = g_new0(guint, n_stories);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (i == 0 || compare_phrases(&entry[-1].member, &entry->member) != 0)
            g_array_append_vals(runs, &(Run){entry}, 1);
        Run *run = &g_array_index(runs, Run, runs->len - 1);
        run->n_entries++;
        run->n_stories += latest_run[entry->story] != runs->len;
        latest_run[entry->story] = runs->len;
    }
    g_array_sort(runs, compare_runs);
    return runs;
}

static const char *orient(PskArena *arena, const char *template, gboolean reversed)
{
    char *copy = psk_arena_string(arena, template, -1);
    if (reversed)
        psk_template_swap_slots(copy);
    return copy;
}

static PskMention make_mention(PskArena *arena, const Entry *entry, guint phrase)
{
    const PskClaim *claim = entry->member.claim;
    const PskReading *reading = claim->article->reading;
    const PskProposition *proposition = claim->proposition;
    gboolean reversed = entry->member.reversed;
    return (PskMention){
        .article = psk_arena_string(arena, reading->id, -1),
        .outlet = psk_arena_string(arena, reading->outlet, -1),
        .url = psk_arena_string(arena, reading->url, -1),
        .published = reading->published,
        .story = entry->story,
        .phrase = phrase,
        .text = psk_arena_string(arena, claim->sentence->passage->text, -1),
        .surface = orient(arena, proposition->surface, reversed),
        .args = {proposition->args[reversed].core, proposition->args[!reversed].core},
        .predicate = proposition->predicate,
        .tense = proposition->tense,
        .flags = proposition->flags,
    };
}

static void add_phrase(PskCandidate *candidate, const Run *run)
{
    PskEvent *event = candidate->event;
    const PskMember *first = &run->entries[0].member;
    event->phrases[event->n_phrases] = (PskPhrase){
        .template = orient(event->arena, first->claim->proposition->template, first->reversed),
        .head = psk_arena_string(event->arena, first->claim->proposition->head, -1),
        .first_mention = event->n_mentions,
        .n_mentions = run->n_entries,
        .n_stories = run->n_stories,
    };
    for (const Entry *entry = run->entries; entry < run->entries + run->n_entries; entry++) {
        candidate->members[event->n_mentions] = entry->member;
        event->mentions[event->n_mentions++] = make_mention(event->arena, entry, event->n_phrases);
    }
    event->n_phrases++;
}

/* Returns a hash of the name. Title Case hides how a word is written, so a lead's wording wins. */
static guint64 name_argument(PskCandidate *candidate, int slot)
{
    PskEvent *event = candidate->event;
    g_autoptr(PskMap) uses = psk_map_new(sizeof(guint));
    for (guint i = 0; i < event->n_mentions; i++)
        *(guint *)psk_map_get(uses, psk_member_get_entity(&candidate->members[i], slot)->literal) +=
            !candidate->members[i].is_guest;
    guint best = 0, best_merit = 0;
    for (guint i = 0; i < event->n_mentions; i++) {
        const PskMember *member = &candidate->members[i];
        guint merit =
            2 * *(guint *)psk_map_get(uses, psk_member_get_entity(member, slot)->literal) +
            (member->claim->sentence->passage->kind == PSK_PASSAGE_LEAD);
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    PskSpan span = event->mentions[best].args[slot];
    event->args[slot] = psk_arena_string(event->arena, event->mentions[best].text + span.start,
                                         psk_span_length(span));
    return psk_member_get_entity(&candidate->members[best], slot)->literal;
}

/* Each story speaks for one outlet, however many reprinted it. */
static guint count_outlets(const GArray *entries, guint n_stories)
{
    g_autofree gboolean *has_spoken = g_new0(gboolean, n_stories);
    g_autoptr(PskMap) outlets = psk_map_new(0);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (!has_spoken[entry->story])
            has_spoken[entry->story] = psk_map_add(outlets, entry->member.claim->article->outlet);
    }
    return psk_map_get_size(outlets);
}

PskCandidate *psk_candidate_new(const PskGroup *group, guint most_phrases)
{
    PskEvent *event = psk_event_new();
    g_autoptr(GArray) entries = make_entries(group, &event->n_articles);
    g_autoptr(GArray) runs = find_runs(entries, event->n_articles);
    guint n_phrases = MIN(runs->len, most_phrases);
    event->day = group->day;
    event->n_outlets = count_outlets(entries, event->n_articles);
    event->n_phrases_dropped = runs->len - n_phrases;
    event->phrases = psk_arena_array(event->arena, PskPhrase, n_phrases);
    event->mentions = psk_arena_array(event->arena, PskMention, entries->len);

    PskCandidate *candidate = g_new0(PskCandidate, 1);
    *candidate = (PskCandidate){event, g_new0(PskMember, entries->len)};
    for (guint p = 0; p < n_phrases; p++)
        add_phrase(candidate, &g_array_index(runs, Run, p));
    guint64 names =
        psk_hash_mix(name_argument(candidate, 0)) + psk_hash_mix(name_argument(candidate, 1));
    event->id = psk_hash_join((guint64)event->day, names);
    return candidate;
}

void psk_candidate_free(PskCandidate *candidate)
{
    g_clear_pointer(&candidate->event, psk_event_free);
    g_free(candidate->members);
    g_free(candidate);
}
