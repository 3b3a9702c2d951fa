#include "event/link.h"

/* Added to a cosine, it puts any two stories above any one. */
static const float FOR_TWO_STORIES = 2;

typedef enum { AS_GUEST = 1, AS_OWN = 2 } Presence;

static void mark_stories(const PskCandidate *candidate, guint phrase, guint8 *presences)
{
    const PskEvent *event = candidate->event;
    guint first = event->phrases[phrase].first_mention;
    for (guint m = first; m < first + event->phrases[phrase].n_mentions; m++) {
        guint8 *presence = &presences[event->mentions[m].story];
        *presence = MAX(*presence, candidate->members[m].is_guest ? AS_GUEST : AS_OWN);
    }
}

/* Multiplies rather than lists: all pairs, less those of two guests and those within one story. */
static guint64 count_text_pairs(const PskCandidate *candidate, guint first, guint second)
{
    guint n_stories = candidate->event->n_articles;
    g_autofree guint8 *presences = g_malloc0_n(2, n_stories);
    mark_stories(candidate, first, presences);
    mark_stories(candidate, second, presences + n_stories);
    guint64 all[2] = {0}, guests[2] = {0}, within_story = 0;
    for (guint story = 0; story < n_stories; story++) {
        guint8 both[2] = {presences[story], presences[n_stories + story]};
        for (int i = 0; i < 2; i++) {
            all[i] += both[i] != 0;
            guests[i] += both[i] == AS_GUEST;
        }
        within_story += both[0] && both[1] && MAX(both[0], both[1]) == AS_OWN;
    }
    return all[0] * all[1] - guests[0] * guests[1] - within_story;
}

static void offer_example(PskLink *link, float *merits, guint first, guint second, float merit)
{
    guint place = link->n_examples;
    if (place < PSK_MOST_EXAMPLES)
        link->n_examples++;
    for (; place > 0 && merits[place - 1] < merit; place--) {
        if (place < PSK_MOST_EXAMPLES) {
            merits[place] = merits[place - 1];
            memcpy(link->examples[place], link->examples[place - 1], sizeof link->examples[0]);
        }
    }
    if (place < PSK_MOST_EXAMPLES) {
        merits[place] = merit;
        link->examples[place][0] = first;
        link->examples[place][1] = second;
    }
}

static PskLink find_link(const PskCandidate *candidate, guint first, guint second)
{
    PskLink link = {{first, second}, .n_text_pairs = count_text_pairs(candidate, first, second)};
    guint picked[2][PSK_MOST_MENTIONS_COMPARED];
    guint n_first =
        psk_event_pick_mentions(candidate->event, first, picked[0], G_N_ELEMENTS(picked[0]));
    guint n_second =
        psk_event_pick_mentions(candidate->event, second, picked[1], G_N_ELEMENTS(picked[1]));
    const PskMention *mentions = candidate->event->mentions;
    float merits[PSK_MOST_EXAMPLES] = {0};
    for (guint i = 0; i < n_first; i++) {
        for (guint j = 0; j < n_second; j++) {
            const PskMember *a = &candidate->members[picked[0][i]];
            const PskMember *b = &candidate->members[picked[1][j]];
            if ((a->is_guest && b->is_guest) ||
                g_str_equal(mentions[picked[0][i]].text, mentions[picked[1][j]].text))
                continue;
            gboolean two_stories = mentions[picked[0][i]].story != mentions[picked[1][j]].story;
            offer_example(
                &link, merits, picked[0][i], picked[1][j],
                psk_vector_cosine(&a->claim->sentence->vector, &b->claim->sentence->vector) +
                    (two_stories ? FOR_TWO_STORIES : 0));
        }
    }
    gboolean has_two_stories = merits[0] >= FOR_TWO_STORIES;
    while (has_two_stories && merits[link.n_examples - 1] < FOR_TWO_STORIES)
        link.n_examples--;
    link.similarity = merits[0] - (has_two_stories ? FOR_TWO_STORIES : 0);
    return link;
}

PskLink *psk_links_find_all(const PskCandidate *candidate, guint *n_links)
{
    guint n_phrases = candidate->event->n_phrases;
    PskLink *links = g_new(PskLink, (gsize)n_phrases * (n_phrases - 1) / 2);
    *n_links = 0;
    for (guint second = 1; second < n_phrases; second++)
        for (guint first = 0; first < second; first++)
            links[(*n_links)++] = find_link(candidate, first, second);
    return links;
}
