#include "core/event.h"

#include "core/template.h"

#include <math.h>

PskEvent *psk_event_new(void)
{
    PskEvent *event = g_new0(PskEvent, 1);
    event->arena = psk_arena_new();
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        event->args[slot] = "";
    event->assignment.objective = NAN;
    return event;
}

void psk_event_free(PskEvent *event)
{
    psk_arena_free(event->arena);
    g_free(event);
}

guint psk_event_pick_mentions(const PskEvent *event, guint phrase, guint *mentions, guint most)
{
    guint first = event->phrases[phrase].first_mention;
    guint n_picked = 0;
    for (guint m = first; m < first + event->phrases[phrase].n_mentions && n_picked < most; m++) {
        guint i = 0;
        while (i < n_picked && event->mentions[mentions[i]].source != event->mentions[m].source)
            i++;
        if (i == n_picked)
            mentions[n_picked++] = m;
    }
    return n_picked;
}

void psk_mention_quote(PskMention *mention, PskArena *arena)
{
    const PskProposition *proposition = mention->proposition;
    const PskReading *article = proposition->sentence->article;
    mention->article = article->id;
    mention->outlet = article->outlet;
    mention->url = article->url;
    mention->published = article->published;
    mention->text = proposition->sentence->text;
    mention->surface = psk_template_remap(proposition->surface, mention->map, arena);
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++)
        mention->args[slot] = psk_mention_get_argument(mention, slot)->core;
    mention->predicate = proposition->span;
    mention->tense = proposition->tense;
    mention->flags = proposition->flags;
}
