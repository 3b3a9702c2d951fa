#include "event/bursts.h"

#include "base/buckets.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/story.h"
#include "event/entity.h"

/* One proposition may be a misreading. */
enum { FEWEST_PROPOSITIONS = 2, MOST_RIVALS = 256 };
static const double MOST_OF = 0.5;

typedef struct {
    const PskProposition *proposition; /* whose spelling it takes */
    int slot;                          /* or BOTH_SLOTS */
    guint n_propositions;
    PskBurst burst;
    GPtrArray *sets;     /* of terms, for each way to name it */
    const GArray *terms; /* the first of those */
} Subject;

enum { BOTH_SLOTS = 2 };

static void clear_subject(gpointer subject)
{
    g_clear_pointer(&((Subject *)subject)->sets, g_ptr_array_unref);
}

static void note_subject(GArray *subjects, PskMap *numbers, const PskProposition *proposition,
                         int slot)
{
    const PskArgument *args = proposition->args;
    guint64 key = slot == BOTH_SLOTS ? psk_hash_mix(args[0].entity->literal) +
                                           psk_hash_mix(args[1].entity->literal)
                                     : args[slot].entity->literal;
    guint *number = psk_map_get(numbers, key);
    if (*number == 0) {
        g_array_append_vals(subjects, &(Subject){proposition, slot}, 1);
        *number = subjects->len;
    }
    Subject *subject = &g_array_index(subjects, Subject, *number - 1);
    subject->n_propositions++;
    /* Title Case hides how a word is written. */
    if (subject->proposition->sentence->kind == PSK_PASSAGE_TITLE &&
        proposition->sentence->kind == PSK_PASSAGE_LEAD) {
        subject->proposition = proposition;
        subject->slot = slot;
    }
}

static GArray *list_subjects(const PskDay *day)
{
    GArray *subjects = g_array_new(FALSE, FALSE, sizeof(Subject));
    g_array_set_clear_func(subjects, clear_subject);
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    for (guint i = 0; i < day->propositions->len; i++) {
        const PskProposition *proposition = day->propositions->pdata[i];
        int n_slots = (int)proposition->predicate->n_slots, n_names = 0, n_times = 0;
        for (int slot = 0; slot < n_slots; slot++) {
            n_times += proposition->args[slot].kind == PSK_ARGUMENT_TIME;
            if (proposition->args[slot].kind == PSK_ARGUMENT_NAME) {
                n_names++;
                note_subject(subjects, numbers, proposition, slot);
            }
        }
        if (n_slots > 1 && n_names > 0 && n_times == 0)
            note_subject(subjects, numbers, proposition, BOTH_SLOTS);
    }
    return subjects;
}

/* Leaves the score at 0 where there is no spike. */
static void measure(Subject *subject, const PskAliases *aliases, PskHistory *history, PskDate day,
                    PskArena *arena)
{
    PskBurst burst = {.day = day, .names = {"", ""}};
    for (int i = 0; i < (subject->slot == BOTH_SLOTS ? 2 : 1); i++) {
        PskSpan span =
            subject->proposition->args[subject->slot == BOTH_SLOTS ? i : subject->slot].core;
        burst.names[i] = psk_arena_string(arena, subject->proposition->sentence->text + span.start,
                                          psk_span_length(span));
        const PskMergedNames *merged = psk_aliases_find_merged_text(aliases, burst.names[i]);
        if (merged)
            burst.names[i] = psk_arena_string(arena, merged->chosen, -1);
    }
    subject->sets = psk_aliases_dup_term_sets(aliases, burst.names[0], burst.names[1]);
    subject->terms = subject->sets->pdata[0];
    PskTally tally = psk_history_tally(history, day, subject->sets);
    if (!psk_tally_could_be_spike(tally))
        return;
    PskSpike spike = psk_history_measure(history, day, subject->sets);
    burst.n_articles = tally.articles;
    burst.n_outlets = tally.outlets;
    burst.expected = spike.expected;
    burst.score = spike.score;
    if (spike.is_spike)
        subject->burst = burst;
}

static guint64 find_story(const PskHistory *history, const PskDay *day, const GPtrArray *sets)
{
    g_autoptr(GArray) found = psk_history_find(history, day->date, sets);
    g_autofree const PskReading **articles = g_new(const PskReading *, found->len);
    guint n = 0;
    for (guint i = 0; i < found->len; i++) {
        guint32 number = g_array_index(found, guint32, i);
        if (number < day->n_readings && !day->readings[number].is_copy)
            articles[n++] = &day->readings[number];
    }
    return psk_story_find_commonest(articles, n);
}

static int compare_by_length(gconstpointer a, gconstpointer b)
{
    const Subject *first = *(const Subject *const *)a;
    const Subject *second = *(const Subject *const *)b;
    return PSK_COMPARE(second->terms->len, first->terms->len);
}

static gboolean accounts_for(const Subject *longer, const Subject *shorter)
{
    guint n_shared = 0;
    for (guint i = 0; i < longer->terms->len && n_shared < shorter->terms->len; i++)
        n_shared += g_array_index(longer->terms, PskTerm, i) ==
                    g_array_index(shorter->terms, PskTerm, n_shared);
    return n_shared == shorter->terms->len &&
           (longer->slot == BOTH_SLOTS) == (shorter->slot == BOTH_SLOTS) &&
           longer->burst.n_articles >= MOST_OF * shorter->burst.n_articles;
}

static GArray *drop_repeats(GPtrArray *spiking)
{
    GArray *bursts = g_array_new(FALSE, FALSE, sizeof(PskBurst));
    g_autoptr(PskBuckets) kept = psk_buckets_new();
    g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(guint));
    g_ptr_array_sort(spiking, compare_by_length);
    for (guint i = 0; i < spiking->len; i++) {
        const Subject *subject = spiking->pdata[i];
        g_array_set_size(rivals, 0);
        psk_buckets_collect(kept, g_array_index(subject->terms, PskTerm, 0), MOST_RIVALS, rivals);
        gboolean is_repeat = FALSE;
        for (guint r = 0; r < rivals->len && !is_repeat; r++)
            is_repeat = accounts_for(spiking->pdata[g_array_index(rivals, guint, r)], subject);
        if (is_repeat)
            continue;
        g_array_append_val(bursts, subject->burst);
        for (guint t = 0; t < subject->terms->len; t++)
            psk_buckets_add(kept, g_array_index(subject->terms, PskTerm, t), i);
    }
    return bursts;
}

GArray *psk_bursts_find(const PskAliases *aliases, PskHistory *history, const PskDay *day)
{
    g_autoptr(GArray) subjects = list_subjects(day);
    g_autoptr(GPtrArray) spiking = g_ptr_array_new();
    for (guint i = 0; i < subjects->len; i++) {
        Subject *subject = &g_array_index(subjects, Subject, i);
        if (subject->n_propositions >= FEWEST_PROPOSITIONS)
            measure(subject, aliases, history, day->date, day->arena);
        if (subject->burst.score > 0) {
            subject->burst.story = find_story(history, day, subject->sets);
            g_ptr_array_add(spiking, subject);
        }
    }
    return drop_repeats(spiking);
}
