#include "event/link.h"

#include "ingest/outlet.h"

#include <math.h>

/* Added to a cosine for two sources, and again for two outlets, it puts those first. */
static const float FOR_INDEPENDENCE = 2;

typedef enum { AS_GUEST = 1, AS_OWN = 2 } Presence;

static void mark_sources(const PskEvent *event, guint phrase, guint8 *presences)
{

    guint first = event->phrases[phrase].first_mention;
    for (guint m = first; m < first + event->phrases[phrase].n_mentions; m++) {
        guint8 *presence = &presences[event->mentions[m].source];
        *presence = MAX(*presence, event->mentions[m].is_guest ? AS_GUEST : AS_OWN);
    }
}

/* Multiplies rather than lists: all pairs, less those of two guests and those within one source. */
static guint64 count_text_pairs(const PskEvent *event, guint first, guint second)
{
    guint n_sources = event->n_articles;
    g_autofree guint8 *presences = g_malloc0_n(2, n_sources);
    mark_sources(event, first, presences);
    mark_sources(event, second, presences + n_sources);
    guint64 all[2] = {0}, guests[2] = {0}, within_source = 0;
    for (guint source = 0; source < n_sources; source++) {
        guint8 both[2] = {presences[source], presences[n_sources + source]};
        for (int i = 0; i < 2; i++) {
            all[i] += both[i] != 0;
            guests[i] += both[i] == AS_GUEST;
        }
        within_source += both[0] && both[1] && MAX(both[0], both[1]) == AS_OWN;
    }
    return all[0] * all[1] - guests[0] * guests[1] - within_source;
}

gboolean psk_mentions_are_independent(const PskMention *first, const PskMention *second)
{
    return first->source != second->source &&
           (!*first->outlet || psk_outlet_key(first->outlet) != psk_outlet_key(second->outlet));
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

static PskLink find_link(const PskEvent *event, guint first, guint second)
{
    PskLink link = {{first, second}, .n_text_pairs = count_text_pairs(event, first, second)};
    guint picked[2][PSK_MOST_MENTIONS_COMPARED];
    guint n_first = psk_event_pick_mentions(event, first, picked[0], G_N_ELEMENTS(picked[0]));
    guint n_second = psk_event_pick_mentions(event, second, picked[1], G_N_ELEMENTS(picked[1]));

    float merits[PSK_MOST_EXAMPLES] = {0};
    for (guint i = 0; i < n_first; i++) {
        for (guint j = 0; j < n_second; j++) {
            const PskMention *a = &event->mentions[picked[0][i]];
            const PskMention *b = &event->mentions[picked[1][j]];
            if ((a->is_guest && b->is_guest) || g_str_equal(a->text, b->text))
                continue;
            int independence = (a->source != b->source) + psk_mentions_are_independent(a, b);
            offer_example(&link, merits, picked[0][i], picked[1][j],
                          psk_vector_cosine(&a->proposition->sentence->vector,
                                            &b->proposition->sentence->vector) +
                              (float)independence * FOR_INDEPENDENCE);
        }
    }
    float bonus = floorf(merits[0] / FOR_INDEPENDENCE) * FOR_INDEPENDENCE;
    while (link.n_examples > 0 && merits[link.n_examples - 1] < bonus)
        link.n_examples--;
    link.similarity = merits[0] - bonus;
    return link;
}

void psk_event_find_links(PskEvent *event)
{
    guint n = event->n_phrases;
    event->links = psk_arena_array(event->arena, PskLink, (gsize)n * (n - 1) / 2);
    for (guint second = 1; second < n; second++)
        for (guint first = 0; first < second; first++)
            event->links[event->n_links++] = find_link(event, first, second);
}

void psk_event_keep_independent_links(PskEvent *event)
{
    guint n_kept = 0;
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++)
        if (link->n_examples > 0 && event->mentions[link->examples[0][0]].source !=
                                        event->mentions[link->examples[0][1]].source)
            event->links[n_kept++] = *link;
    event->n_links = n_kept;
}
