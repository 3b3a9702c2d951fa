#include "story/open-stories.h"

/* What is left of a source's weight after each further day of reports. */
#define DECAY 0.9F

/* A story ends when two outlets have not reported it for so many days; a large one, a day later. */
enum { MOST_GAP = 2, LARGE = 20 };

float psk_open_story_get_weight(const PskOpenStory *story, PskTerm term)
{
    for (guint i = 0; i < story->n_terms; i++)
        if (story->terms[i] == term)
            return story->weights[i];
    return 0;
}

static void offer_term(PskOpenStory *story, PskTerm term, float weight)
{
    guint place = story->n_terms;
    if (place == PSK_STORY_TERMS && weight <= story->weights[--place])
        return;
    story->n_terms = place + 1;
    for (; place > 0 && weight > story->weights[place - 1]; place--) {
        story->terms[place] = story->terms[place - 1];
        story->weights[place] = story->weights[place - 1];
    }
    story->terms[place] = term;
    story->weights[place] = weight;
}

void psk_open_story_extend(PskOpenStory *story, PskDate date, const PskDaySources *day,
                           PskCentroid *sum)
{
    const PskOpenStory past = *story;
    story->last_day = date;
    story->size = DECAY * past.size + sum->size;
    story->n_terms = 0;
    float past_share = DECAY * past.size / story->size;
    psk_centroid_cut(sum, 2 * PSK_STORY_TERMS);
    for (guint i = 0; i < sum->n_terms; i++) {
        PskTerm term = day->terms[sum->terms[i].term];
        float before = past_share * psk_open_story_get_weight(&past, term);
        offer_term(story, term, before + sum->terms[i].weight / story->size);
    }
    for (guint i = 0; i < past.n_terms; i++)
        if (psk_open_story_get_weight(story, past.terms[i]) == 0)
            offer_term(story, past.terms[i], past_share * past.weights[i]);
}

void psk_open_stories_expire(GArray *stories, PskDate date)
{
    guint n_open = 0;
    for (guint s = 0; s < stories->len; s++) {
        const PskOpenStory *story = &g_array_index(stories, PskOpenStory, s);
        if ((gint64)date - story->last_day <= MOST_GAP + (story->size >= LARGE))
            g_array_index(stories, PskOpenStory, n_open++) = *story;
    }
    g_array_set_size(stories, n_open);
}

void psk_open_stories_pack(const GArray *stories, GString *bytes)
{
    psk_pack_number(bytes, stories->len);
    for (guint s = 0; s < stories->len; s++) {
        const PskOpenStory *story = &g_array_index(stories, PskOpenStory, s);
        psk_pack_number(bytes, story->id);
        psk_pack_signed(bytes, story->last_day);
        psk_pack_floats(bytes, &story->size, 1);
        psk_pack_number(bytes, story->headline_sources);
        psk_pack_number(bytes, story->n_terms);
        psk_pack_floats(bytes, story->weights, story->n_terms);
        for (guint i = 0; i < story->n_terms; i++)
            psk_pack_number(bytes, story->terms[i]);
    }
}

void psk_open_stories_unpack(GArray *stories, PskUnpacker *unpacker)
{
    for (guint n = psk_unpack_count(unpacker); n > 0 && !unpacker->failed; n--) {
        PskOpenStory story = {.id = psk_unpack_number(unpacker, G_MAXUINT64)};
        story.last_day = (PskDate)psk_unpack_signed(unpacker);
        psk_unpack_floats(unpacker, &story.size, 1);
        story.headline_sources = psk_unpack_number(unpacker, G_MAXINT32);
        story.n_terms = psk_unpack_number(unpacker, PSK_STORY_TERMS);
        psk_unpack_floats(unpacker, story.weights, story.n_terms);
        for (guint i = 0; i < story.n_terms; i++)
            story.terms[i] = psk_unpack_number(unpacker, G_MAXUINT32);
        g_array_append_val(stories, story);
    }
}
