#include "release/site/quotes.h"

#include "base/url.h"

enum { SHORT_SENTENCE = 60, LONG_SENTENCE = 100, WELL_COVERED = 5 };

static gboolean span_holds(PskSpan span, gsize at)
{
    return span.start <= at && at < span.end;
}

/* The one-letter page template that marks a byte, or 0. An argument may lie inside the predicate.
 */
static char find_mark(const PskMention *mention, gsize at)
{
    if (span_holds(mention->args[0], at))
        return 'a';
    if (span_holds(mention->args[1], at))
        return 'b';
    return span_holds(mention->predicate, at) ? 'v' : 0;
}

/* Spaces at the ends stay outside the mark. */
static void append_run(GString *calls, char mark, const char *start, const char *end)
{
    const char *first = start;
    const char *last = end;
    while (first < last && *first == ' ')
        first++;
    while (first < last && last[-1] == ' ')
        last--;
    if (!mark || first == last) {
        psk_calls_append_text(calls, start, end - start);
        return;
    }
    psk_calls_append_text(calls, start, first - start);
    g_string_append_len(calls, (char[]){'{', mark, '|'}, 3);
    psk_calls_append_text(calls, first, last - first);
    psk_calls_append_text(g_string_append_c(calls, '}'), last, end - last);
}

/* The next place at which a span starts or ends. */
static gsize find_boundary(const PskMention *mention, gsize after, gsize length)
{
    const PskSpan spans[] = {mention->args[0], mention->args[1], mention->predicate};
    gsize next = length;
    for (guint i = 0; i < G_N_ELEMENTS(spans); i++) {
        next = spans[i].start > after ? MIN(next, spans[i].start) : next;
        next = spans[i].end > after ? MIN(next, spans[i].end) : next;
    }
    return next;
}

static void append_sentence(GString *calls, const PskMention *mention)
{
    gsize length = strlen(mention->text);
    for (gsize start = 0, end = 0; start < length; start = end) {
        char mark = find_mark(mention, start);
        while (end < length && find_mark(mention, end) == mark)
            end = find_boundary(mention, end, length);
        append_run(calls, mark, mention->text + start, mention->text + end);
    }
}

void psk_calls_append_quote(GString *calls, const PskRelease *release, const PskMention *mention)
{
    PskMention shown = psk_release_redact(release, mention);
    append_sentence(g_string_append(calls, "{q|"), &shown);
    psk_calls_printf(calls, "|%s|%s|%s|%s}", psk_link_is_safe(shown.url) ? shown.url : "",
                     shown.outlet, psk_calls_date(psk_date_from_time(shown.published)).text,
                     *shown.text ? "" : shown.article);
}

void psk_write_quote(const PskWriter *writer, GString *calls, const PskSiteEvent *event,
                     guint index, const PskMention *mention)
{
    if (psk_writer_is_plain(writer))
        psk_calls_append_quote(calls, writer->site->release, mention);
    else
        psk_calls_printf(calls, "{@%s.%d}", event->key, (int)index);
}

/* The style sheet exchanges the marks where the event's order is not the one that is wanted. */
void psk_write_example(const PskWriter *writer, GString *calls, const PskCitation *citation,
                       guint first, PskSlotMap map)
{
    const PskSiteEvent *event = &writer->site->events[citation->event];
    map = psk_slot_map_compose(citation->instance->map, map);
    psk_calls_printf(calls, "{example|%s|", psk_calls_flag(map == PSK_SLOTS_CROSSED));
    for (guint side = first; side < first + 2; side++)
        psk_write_quote(writer, calls, event, citation->instance->mentions[side % 2],
                        citation->mentions[side % 2]);
    const char *const *args = event->cited->head.args;
    psk_calls_printf(calls, "|%s|%s|%s|%s}", event->key, args[psk_slot_map_apply(map, 0)],
                     args[psk_slot_map_apply(map, 1)], event->story ? event->story->key : "");
}

static gboolean is_capitalized(const char *name)
{
    for (const char *word = name; *word; word += 1 + strcspn(word + 1, " "))
        if (!g_ascii_isupper(word[*word == ' ']))
            return FALSE;
    return TRUE;
}

static guint rate_mention(const PskMention *mention, const PskEventHead *event)
{
    gsize length = strlen(mention->text);
    if (length == 0)
        return 0;
    PskPropositionFlags lesser = PSK_PROPOSITION_SUBORDINATE | PSK_PROPOSITION_COMPLEMENT;
    /* In Title Case any word looks like a name. */
    gboolean shows_case = g_ascii_islower(mention->text[mention->predicate.start]);
    guint rating =
        1 + (length <= SHORT_SENTENCE) + (length <= LONG_SENTENCE) + shows_case +
        2 * (mention->flags & PSK_PROPOSITION_ASSERTED && !(mention->flags & lesser)) +
        (mention->args[0].start == 0 || (*event->args[1] && mention->args[1].start == 0));
    for (guint slot = 0; slot < PSK_MOST_SLOTS && *event->args[slot]; slot++) {
        const char *name = event->args[slot];
        PskSpan span = mention->args[slot];
        if (psk_span_length(span) == strlen(name) &&
            strncmp(mention->text + span.start, name, strlen(name)) == 0)
            rating += 1 + (shows_case && is_capitalized(name));
        /* Nothing but a space stands between it and the predicate. */
        rating +=
            span.end + 1 == mention->predicate.start || mention->predicate.end + 1 == span.start;
    }
    return rating;
}

guint psk_citation_rate(const PskRelease *release, const PskCitation *citation)
{
    const PskEventHead *event = psk_citation_get_event(release->evidence, citation);
    guint rating = citation->pair->is_published + (event->n_articles >= WELL_COVERED);
    for (guint side = 0; side < 2; side++) {
        PskMention shown = psk_release_redact(release, citation->mentions[side]);
        rating += rate_mention(&shown, event);
    }
    return rating;
}
