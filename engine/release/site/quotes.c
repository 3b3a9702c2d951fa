#include "release/site/quotes.h"

#include "base/id.h"
#include "base/url.h"

#include <string.h>

static gboolean span_holds(PskSpan span, gsize at)
{
    return span.start <= at && at < span.end;
}

/* The part that marks a byte, or 0. An argument may lie inside the predicate. */
static char find_mark(const PskMention *mention, gsize at)
{
    if (span_holds(mention->args[0], at))
        return 'a';
    if (span_holds(mention->args[1], at))
        return 'b';
    return span_holds(mention->predicate, at) ? 'v' : 0;
}

/* Spaces at the ends stay outside the mark. */
static void sketch_run(GString *sketch, char mark, const char *start, const char *end)
{
    const char *first = start;
    const char *last = end;
    while (first < last && *first == ' ')
        first++;
    while (first < last && last[-1] == ' ')
        last--;
    if (!mark || first == last) {
        psk_sketch_text(sketch, start, end - start);
        return;
    }
    psk_sketch_text(sketch, start, first - start);
    g_string_append_len(sketch, (char[]){'{', mark, '|'}, 3);
    psk_sketch_text(sketch, first, last - first);
    psk_sketch_text(g_string_append_c(sketch, '}'), last, end - last);
}

static void sketch_sentence(GString *sketch, const PskMention *mention)
{
    const char *text = mention->text;
    for (gsize start = 0, end = 0; text[start]; start = end) {
        char mark = find_mark(mention, start);
        while (text[end] && find_mark(mention, end) == mark)
            end++;
        sketch_run(sketch, mark, text + start, text + end);
    }
}

PskQuoteNote psk_site_note_quote(PskSite *site, guint64 event, const PskMention *stored)
{
    PskMention public = psk_release_redact(site->release, stored);
    const PskMention *mention = &public;
    PskQuoteNote note = {mention->phrase};
    guint hash = (g_str_hash(mention->article) * 31 + g_str_hash(mention->outlet)) * 31 +
                 g_str_hash(mention->text) + mention->predicate.start;
    g_snprintf(note.key, sizeof note.key, "%s.%x%08x", psk_id_format(PSK_ID_EVENT, event).text,
               mention->phrase, hash);
    if (psk_pages_has_record(site->pages, note.key))
        return note;

    g_autoptr(GString) sketch = g_string_new("{quote|");
    sketch_sentence(sketch, mention);
    psk_sketch(sketch, "|%s|%s|%s|%s}", psk_link_is_safe(mention->url) ? mention->url : "",
               mention->outlet, psk_sketch_date(psk_date_from_time(mention->published)).text,
               *mention->text ? "" : mention->article);
    psk_pages_add_record(site->pages, note.key, sketch);
    g_array_append_val(((PskEventNotes *)psk_map_find(site->events, event))->quotes, note);
    return note;
}

gboolean psk_site_is_swapped(const PskSite *site, const PskEvidenceExample *example)
{
    const PskEventNotes *event = psk_map_find(site->events, example->event);
    return strcmp(event->head->args[0], example->args[0]) != 0;
}

/* Quotes mark their arguments in the event's order, and the style sheet exchanges the marks. */
void psk_sketch_example(GString *sketch, PskSite *site, const PskEvidenceExample *example,
                        guint first, gboolean swapped)
{
    gboolean differs = psk_site_is_swapped(site, example);
    psk_sketch(sketch, "{example|%s|", psk_sketch_flag(differs != swapped));
    for (guint side = 0; side < 2; side++) {
        const PskMention *given = &example->mentions[side ^ first];
        PskMention mention = *given;
        mention.args[0] = given->args[differs];
        mention.args[1] = given->args[!differs];
        psk_sketch(sketch, "{@%s}", psk_site_note_quote(site, example->event, &mention).key);
    }
    psk_sketch(sketch, "|%s|%s|%s}", psk_id_format(PSK_ID_EVENT, example->event).text,
               example->args[swapped], example->args[!swapped]);
}
