#include "story/tracker.h"

#include "base/buckets.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "story/agglomerate.h"
#include "story/open-stories.h"

#include <math.h>

/* A group continues a story from this similarity on, and a lone source from the second. */
#define LINK_THRESHOLD 0.16F
#define LONE_THRESHOLD 0.2F

/* As in story/agglomerate.c. */
#define COSINE_SHARE 0.5F

/* A large story is told in more ways, so its similarities grow with this power of its size. Among
 * the stories that pass, the second power lets the main one of a happening take its follow-up. */
#define SIZE_POWER 0.08F
#define PREFERENCE_POWER 0.3F

/* The first reports say what happened. So a day gives a story a new headline only if it has this
 * many times the sources of the day that gave the last. */
#define HEADLINE_GROWTH 2.5F

/* A title that asserts something makes a better headline than a label or a question does. */
#define STATEMENT_BONUS 1.15F

/* A story is a candidate for a group in whose unit vector one of its first KEY_TERMS terms has this
 * weight. */
#define KEY_WEIGHT 0.25F
enum { KEY_TERMS = 5, MOST_CANDIDATES = 16 };

#define NONE G_MAXUINT

struct PskStoryTracker {
    const PskVocabulary *vocabulary;
    PskTermRates *rates;
    GArray *open; /* of PskOpenStory */
};

/* An open story on one day. */
typedef struct {
    PskCentroid past; /* in the day's terms, each weighed by how far it is still bursting */
    float scale, preference;
    PskCentroid today;
    guint64 outlet; /* of its first source today */
    gboolean has_two_outlets;
    guint headline; /* 1 + the article that has become its headline */
    float headline_score;
} Coverage;

static int compare_terms(const void *a, const void *b)
{
    return PSK_COMPARE(*(const PskTerm *)a, *(const PskTerm *)b);
}

static void recall_story(PskCentroidSpace *space, const PskOpenStory *story, Coverage *coverage)
{
    const PskDaySources *day = space->day;
    PskCentroid *past = &coverage->past;
    *past =
        (PskCentroid){psk_arena_array(space->arena, PskWeightedTerm, story->n_terms), .size = 1};
    float square = 0;
    for (guint i = 0; i < story->n_terms; i++) {
        square += story->weights[i] * story->weights[i];
        const PskTerm *term =
            bsearch(&story->terms[i], day->terms, day->n_terms, sizeof(PskTerm), compare_terms);
        guint32 index = term ? term - day->terms : 0;
        if (term && day->excess[index] > 0)
            past->terms[past->n_terms++] =
                (PskWeightedTerm){index, story->weights[i] * day->excess[index]};
    }
    coverage->scale = powf(story->size, SIZE_POWER) * powf(square, -COSINE_SHARE / 2);
    coverage->preference = powf(story->size, PREFERENCE_POWER);
}

static guint find_story(PskCentroidSpace *space, const Coverage *coverages,
                        const PskBuckets *by_term, const PskCentroid *group, GArray *candidates)
{
    float square = psk_centroid_get_square(group);
    g_array_set_size(candidates, 0);
    for (const PskWeightedTerm *at = group->terms; at < group->terms + group->n_terms; at++)
        if (at->weight >= KEY_WEIGHT * group->size * sqrtf(square))
            psk_buckets_collect(by_term, at->term, MOST_CANDIDATES, candidates);
    float least = group->size > 1 ? LINK_THRESHOLD : LONE_THRESHOLD;
    guint best = NONE;
    float best_score = 0, scale = powf(square, -COSINE_SHARE / 2);
    for (guint i = 0; i < candidates->len; i++) {
        guint s = g_array_index(candidates, guint, i);
        const Coverage *story = &coverages[s];
        float similarity = scale * story->scale * psk_centroid_compare(space, &story->past, group);
        if (similarity >= least && similarity * story->preference > best_score) {
            best = s;
            best_score = similarity * story->preference;
        }
    }
    return best;
}

static guint start_story(GArray *open, PskDate date, const PskReading *first)
{
    guint64 id = psk_hash_join(psk_hash_join(date, first->outlet_key), psk_hash_string(first->id));
    g_array_append_vals(open, &(PskOpenStory){.id = MAX(id, 1)}, 1);
    return open->len - 1;
}

/* Returns each source's place among the open stories, or NONE, and adds the stories that start. */
static guint *assign_sources(PskCentroidSpace *space, const PskDay *parsed, GArray *open,
                             Coverage *coverages)
{
    const PskDaySources *day = space->day;
    g_autoptr(PskBuckets) by_term = psk_buckets_new();
    for (guint s = open->len; s-- > 0;) {
        recall_story(space, &g_array_index(open, PskOpenStory, s), &coverages[s]);
        for (guint i = 0; i < MIN(coverages[s].past.n_terms, KEY_TERMS); i++)
            psk_buckets_add(by_term, coverages[s].past.terms[i].term, s);
    }
    g_autofree guint *firsts = g_new(guint, day->n_sources);
    const PskCentroid *groups = psk_agglomerate(space, firsts);
    guint *story_of = psk_arena_array(space->arena, guint, day->n_sources);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint t = 0; t < day->n_sources; t++) {
        guint s = firsts[t] == t ? find_story(space, coverages, by_term, &groups[t], candidates)
                                 : story_of[firsts[t]];
        /* Neighbours are of different outlets, so every group of two has two. */
        if (s == NONE && groups[t].size > 1)
            s = start_story(open, parsed->date, &parsed->readings[day->sources[t].article]);
        story_of[t] = s;
        if (s == NONE)
            continue;
        Coverage *story = &coverages[s];
        if (story->today.size == 0)
            story->outlet = day->sources[t].outlet;
        story->has_two_outlets |= story->outlet != day->sources[t].outlet;
        if (firsts[t] == t)
            psk_centroid_add(space, &story->today, &groups[t]);
    }
    return story_of;
}

/* How typical a title is: how many of the story's other titles of the day share its words. The
 * power puts the words of most titles before those of one aspect.
 * `counts` maps a story and a term to the titles that hold it. */
static float score_title(const PskMap *counts, guint story, const PskSourceVector *source,
                         const PskPassage *title)
{
    float shared = 0.1F;
    for (guint i = 0; i < source->n_title_terms; i++) {
        float others =
            *(float *)psk_map_find(counts, psk_hash_join(story, source->terms[i].term)) - 1;
        shared += others * sqrtf(others);
    }
    gboolean asserts = FALSE;
    for (guint i = 0; i < title->n_propositions; i++)
        asserts |= (title->propositions[i].flags & PSK_PROPOSITION_ASSERTED) != 0;
    return shared * (asserts ? STATEMENT_BONUS : 1) / sqrtf((float)source->n_title_terms + 4);
}

/* Whether the story is new, or most of the title's words have been its own on earlier days. */
static gboolean is_on_core(const PskOpenStory *story, const PskDaySources *day,
                           const PskSourceVector *source)
{
    guint n_known = 0;
    for (guint i = 0; i < source->n_title_terms; i++)
        n_known += psk_open_story_get_weight(story, day->terms[source->terms[i].term]) > 0;
    return story->n_terms == 0 || 2 * n_known > source->n_title_terms;
}

static void choose_headlines(const PskDay *day, const PskDaySources *sources, const guint *story_of,
                             PskOpenStory *stories, Coverage *coverages)
{
    g_autoptr(PskMap) counts = psk_map_new(sizeof(float));
    for (guint t = 0; t < sources->n_sources; t++)
        for (guint i = 0; story_of[t] != NONE && i < sources->sources[t].n_title_terms; i++)
            ++*(float *)psk_map_get(counts,
                                    psk_hash_join(story_of[t], sources->sources[t].terms[i].term));
    for (guint t = 0; t < sources->n_sources; t++) {
        guint s = story_of[t];
        if (s == NONE ||
            (!coverages[s].headline &&
             coverages[s].today.size < HEADLINE_GROWTH * (float)stories[s].headline_sources))
            continue;
        const PskSourceVector *source = &sources->sources[t];
        float score = score_title(counts, s, source, day->readings[source->article].passages);
        if (score > coverages[s].headline_score && is_on_core(&stories[s], sources, source)) {
            coverages[s].headline = source->article + 1;
            coverages[s].headline_score = score;
            stories[s].headline_sources = (guint)coverages[s].today.size;
        }
    }
}

void psk_story_tracker_add_day(PskStoryTracker *tracker, PskDay *day)
{
    GArray *open = tracker->open;
    psk_open_stories_expire(open, day->date);
    g_autoptr(PskArena) scratch = psk_arena_new();
    PskDaySources sources = psk_day_sources_make(scratch, tracker->vocabulary, day, tracker->rates);
    PskCentroidSpace space = psk_centroid_space_make(scratch, &sources);
    Coverage *coverages = psk_arena_array(scratch, Coverage, open->len + sources.n_sources / 2);
    const guint *story_of = assign_sources(&space, day, open, coverages);

    PskOpenStory *stories = (PskOpenStory *)(gpointer)open->data;
    choose_headlines(day, &sources, story_of, stories, coverages);
    for (guint s = 0; s < open->len; s++)
        if (coverages[s].has_two_outlets)
            psk_open_story_extend(&stories[s], day->date, &sources, &coverages[s].today);

    for (guint i = 0; i < day->n_readings; i++) {
        guint t = sources.source_of[i], s = story_of[t];
        day->readings[i].story = s == NONE ? 0 : stories[s].id;
        day->readings[i].is_copy = sources.sources[t].article != i;
        day->readings[i].is_headline = s != NONE && coverages[s].headline == i + 1;
    }
}

PskStoryTracker *psk_story_tracker_new(const PskVocabulary *vocabulary)
{
    PskStoryTracker *tracker = g_new(PskStoryTracker, 1);
    *tracker = (PskStoryTracker){vocabulary, psk_term_rates_new(),
                                 g_array_new(FALSE, FALSE, sizeof(PskOpenStory))};
    return tracker;
}

void psk_story_tracker_free(PskStoryTracker *tracker)
{
    psk_term_rates_free(tracker->rates);
    g_array_unref(tracker->open);
    g_free(tracker);
}

void psk_story_tracker_pack(const PskStoryTracker *tracker, GString *bytes)
{
    psk_term_rates_pack(tracker->rates, bytes);
    psk_open_stories_pack(tracker->open, bytes);
}

void psk_story_tracker_unpack(PskStoryTracker *tracker, PskUnpacker *unpacker)
{
    psk_term_rates_unpack(tracker->rates, unpacker);
    psk_open_stories_unpack(tracker->open, unpacker);
}
