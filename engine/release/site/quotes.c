#include "release/site/quotes.h"

#include "base/id.h"
#include "base/url.h"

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

static void append_sentence(GString *calls, const PskMention *mention)
{
    const char *text = mention->text;
    for (gsize start = 0, end = 0; text[start]; start = end) {
        char mark = find_mark(mention, start);
        while (text[end] && find_mark(mention, end) == mark)
            end++;
        append_run(calls, mark, text + start, text + end);
    }
}

PskQuoteKey psk_site_add_quote(PskSite *site, guint64 event, const PskMention *stored)
{
    PskMention shown = psk_release_redact(site->release, stored);
    const PskMention *mention = &shown;
    PskQuoteKey quote = {mention->phrase};
    guint hash = (g_str_hash(mention->article) * 31 + g_str_hash(mention->outlet)) * 31 +
                 g_str_hash(mention->text) + mention->predicate.start;
    g_snprintf(quote.key, sizeof quote.key, "%s.%x%08x", psk_id_format(PSK_ID_EVENT, event).text,
               mention->phrase, hash);
    if (psk_pages_has_record(site->pages, quote.key))
        return quote;

    g_autoptr(GString) calls = g_string_new("{quote|");
    append_sentence(calls, mention);
    psk_calls_printf(calls, "|%s|%s|%s|%s}", psk_link_is_safe(mention->url) ? mention->url : "",
                     mention->outlet, psk_calls_date(psk_date_from_time(mention->published)).text,
                     *mention->text ? "" : mention->article);
    psk_pages_add_record(site->pages, quote.key, calls);
    g_array_append_val(((PskEventEntry *)psk_map_find(site->events, event))->quotes, quote);
    return quote;
}

/* Quotes mark their arguments in the event's order, and the style sheet exchanges the marks. */
void psk_calls_append_example(GString *calls, PskSite *site, const PskEvidenceExample *example,
                              guint first, PskSlotMap map)
{
    psk_calls_printf(calls, "{example|%s|",
                     psk_calls_flag(psk_slot_map_compose(example->map, map) == PSK_SLOTS_CROSSED));
    for (guint side = 0; side < 2; side++) {
        const PskMention *given = &example->mentions[(first + side) % 2];
        PskMention mention = *given;
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
            mention.args[slot] = given->args[psk_slot_map_apply(example->map, slot)];
        psk_calls_printf(calls, "{@%s}", psk_site_add_quote(site, example->event, &mention).key);
    }
    psk_calls_printf(calls, "|%s|%s|%s}", psk_id_format(PSK_ID_EVENT, example->event).text,
                     example->args[psk_slot_map_apply(map, 0)],
                     example->args[psk_slot_map_apply(map, 1)]);
}
