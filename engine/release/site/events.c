/* An event with its series, its graph, its phrases and all of their sentences. */
#include "query/events.h"
#include "base/id.h"
#include "base/order.h"
#include "ingest/outlet.h"
#include "release/site/graph.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"
#include "release/site/series.h"

/* An event while its entry is written. */
typedef struct {
    const char *key;
    PskSiteEvent *entry;
    const PskEvent *event;
    gboolean *is_quoted; /* for each mention */
} Reading;

static int compare_events(gconstpointer a, gconstpointer b)
{
    const PskEventHead *first = &(*(PskSiteEvent *const *)a)->cited->head;
    const PskEventHead *second = &(*(PskSiteEvent *const *)b)->cited->head;
    return PSK_COMPARE(second->n_articles, first->n_articles);
}

static void link_event(PskSite *site, PskSiteEvent *event)
{
    const PskEventHead *head = &event->cited->head;
    PskSiteStory *story = psk_site_find_story(site, head->story);
    if (story)
        psk_site_add_to_list(site, &story->events, event);
    event->story = story;
    for (guint slot = 0; slot < PSK_MOST_SLOTS && *head->args[slot]; slot++) {
        PskSiteEntity *entity = event->entities[slot] = psk_site_get_entity(site, head->args[slot]);
        psk_site_add_to_list(site, &entity->events, event);
        entity->n_articles += head->n_articles;
        entity->first_day = MIN(entity->first_day, head->day);
        entity->last_day = MAX(entity->last_day, head->last_day);
    }
}

void psk_site_gather_events(PskSite *site)
{
    const PskCitedNews *evidence = site->release->evidence;
    GPtrArray *entries = site->entries[PSK_ENTRY_EVENT];
    site->events = psk_arena_array(site->arena, PskSiteEvent, evidence->n_events);
    for (guint i = 0; i < evidence->n_events; i++) {
        PskIdText key = psk_id_format(PSK_ID_EVENT, evidence->events[i].head.id);
        site->events[i] =
            (PskSiteEvent){psk_arena_string(site->arena, key.text, -1), &evidence->events[i]};
        g_ptr_array_add(entries, &site->events[i]);
    }
    g_ptr_array_sort(entries, compare_events);
    for (guint i = 0; i < entries->len; i++)
        link_event(site, entries->pdata[i]);
}

void psk_write_event_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    g_string_append(g_string_append(calls, "{news|"), ((const PskSiteEvent *)entry)->row);
    g_string_append_c(calls, '}');
}

/* As three values: the title, whether it is a label, and a headline's outlet. */
static void append_title(GString *calls, const PskEventTitle *title)
{
    psk_calls_printf(calls, "|%s|%s|%s", title->text, psk_calls_flag(!title->outlet),
                     title->outlet ? title->outlet : "");
}

static const char *keep(const PskWriter *writer, const GString *text)
{
    return psk_arena_string(writer->arena, text->str, (gssize)text->len);
}

/* A mention from each article of the phrase, where copies count once. */
static GPtrArray *list_mentions(const PskEvent *event, const PskPhrase *phrase)
{
    GPtrArray *mentions = g_ptr_array_sized_new(phrase->n_mentions);
    g_autoptr(PskMap) sources = psk_map_new(0);
    for (guint i = phrase->first_mention; i < phrase->first_mention + phrase->n_mentions; i++)
        if (psk_map_add(sources, event->mentions[i].source))
            g_ptr_array_add(mentions, &event->mentions[i]);
    return mentions;
}

typedef struct {
    const char *name;
    guint n_articles;
} OutletCount;

static int compare_outlets(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const OutletCount *)b)->n_articles, ((const OutletCount *)a)->n_articles);
}

static void append_outlets(GString *calls, const GPtrArray *mentions)
{
    g_autoptr(GArray) outlets = g_array_new(FALSE, FALSE, sizeof(OutletCount));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    for (guint i = 0; i < mentions->len; i++) {
        const char *name = ((const PskMention *)mentions->pdata[i])->outlet;
        guint *place = psk_map_get(places, mentions->len > 1 ? psk_outlet_key(name) : 0);
        if (*place == 0)
            *place = g_array_append_vals(outlets, &(OutletCount){name}, 1)->len;
        g_array_index(outlets, OutletCount, *place - 1).n_articles++;
    }
    g_array_sort(outlets, compare_outlets);
    for (guint i = 0; i < outlets->len; i++) {
        const OutletCount *outlet = &g_array_index(outlets, OutletCount, i);
        psk_calls_printf(calls, "%s%s", i > 0 ? ", " : "",
                         *outlet->name ? outlet->name : "Unknown outlet");
        if (outlet->n_articles > 1)
            psk_calls_printf(calls, " (%u)", outlet->n_articles);
    }
}

static void write_mention(PskWriter *writer, GString *calls, gconstpointer item)
{
    const Reading *reading = writer->entry;
    guint index = (const PskMention *)item - reading->event->mentions;
    reading->is_quoted[index] = TRUE;
    psk_write_quote(writer, calls, reading->entry, index, item);
}

/* Also appends each phrase's outlets to `wordings`. */
static void write_phrases(PskWriter *writer, GString *calls, gboolean are_true, GString *wordings)
{
    const PskEvent *event = ((const Reading *)writer->entry)->event;
    for (guint i = 0; i < MIN(event->n_phrases, PSK_MOST_PHRASES); i++) {
        const PskPhrase *phrase = &event->phrases[i];
        if (psk_phrase_set_has(event->assignment.y, i) != are_true)
            continue;
        g_autoptr(GPtrArray) mentions = list_mentions(event, phrase);
        psk_calls_printf(calls, "{said|%d|", (int)i);
        psk_calls_append_phrase(calls, psk_site_find_phrase(writer->site, phrase->template),
                                phrase->template, PSK_SLOTS_IN_LINE);
        psk_calls_printf(calls, "|%u|", phrase->n_articles);
        const char name[] = {'y', (char)('0' + i / 10), (char)('0' + i % 10), '\0'};
        psk_write_rows(writer, calls, &(PskRowsClass){name, write_mention, 2, 20}, mentions);
        g_string_append_c(calls, '}');

        psk_calls_append_template(g_string_append(wordings, "{wording|"), phrase->template,
                                  PSK_SLOTS_IN_LINE);
        psk_calls_printf(wordings, "|%s|%u|", psk_calls_flag(are_true), phrase->n_articles);
        append_outlets(wordings, mentions);
        g_string_append_c(wordings, '}');
    }
}

static void write_pair(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskCitation *citation = item;
    const PskPair *pair = citation->pair->pair;
    psk_calls_printf(calls, "{row|%s", psk_id_format(PSK_ID_PAIR, pair->id).text);
    psk_calls_append_templates(calls, pair->templates, citation->instance->map);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    g_string_append_c(calls, '}');
}

static void write_pairs(PskWriter *writer, GString *calls, const PskCitedEvent *cited)
{
    static const PskRowsClass rows = {"pairs", write_pair, 8, 100};
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    const PskCitedPair *last = NULL;
    for (PskCitation *each = cited->citations; each; last = each->pair, each = each->next_of_event)
        if (each->pair != last && each->pair->is_published)
            g_ptr_array_add(firsts, each);
    psk_write_counted_rows(writer, calls, &rows, firsts);
}

/* An article counts for the day on which its text first appeared. */
static void count_by_day(const PskEvent *event, guint counts[2])
{
    g_autoptr(PskMap) on_first_day = psk_map_new(0);
    g_autoptr(PskMap) sources = psk_map_new(0);
    for (guint i = 0; i < event->n_mentions; i++) {
        psk_map_add(sources, event->mentions[i].source);
        if (psk_date_from_time(event->mentions[i].published) <= event->day)
            psk_map_add(on_first_day, event->mentions[i].source);
    }
    counts[1] = psk_map_get_size(sources) - psk_map_get_size(on_first_day);
    counts[0] = event->n_articles - MIN(counts[1], event->n_articles);
}

static void append_facts(GString *calls, const Reading *reading)
{
    const PskSiteEvent *entry = reading->entry;
    const PskEventHead *head = &entry->cited->head;
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        g_string_append_c(calls, '|');
        if (entry->entities[slot])
            psk_calls_printf(calls, "{n|%s|%s}", entry->entities[slot]->key, head->args[slot]);
    }
    g_string_append_c(calls, '|');
    for (PskDate day = head->day; day <= head->last_day; day++)
        psk_calls_printf(calls, "%s{to-day|%s|%s}", day > head->day ? " – " : "",
                         psk_date_format(day).text, psk_calls_date(day).text);
    g_string_append_c(calls, '|');
    if (entry->story)
        psk_calls_printf(calls, "{in-story|%s|%s|%s|%u}", entry->story->key, entry->story->headline,
                         entry->story->story->headline_outlet, entry->story->story->n_articles);
    psk_calls_printf(calls, "|%u|%u|", head->n_articles, head->n_outlets);
    if (head->spike > 0)
        psk_calls_printf(calls, "%.1f", head->spike);
    g_string_append_c(calls, '|');
    if (isfinite(head->objective))
        psk_calls_printf(calls, "%.2f", head->objective);
}

/* Notes each other entity by whose name an article calls an argument. */
static void find_variants(const PskWriter *writer, PskSiteEvent *entry, const PskEvent *event)
{
    for (guint slot = 0; slot < PSK_MOST_SLOTS && entry->entities[slot]; slot++) {
        for (guint i = 0; i < event->n_mentions; i++) {
            const PskMention *mention = &event->mentions[i];
            g_autofree char *name = psk_span_dup(mention->args[slot], mention->text);
            PskSiteEntity *other = g_ascii_strcasecmp(name, event->args[slot]) != 0
                                       ? psk_site_find_entity(writer->site, name)
                                       : NULL;
            const PskSiteVariant *known = entry->variants;
            while (known && known->entities[1] != other)
                known = known->next;
            if (!other || known || other == entry->entities[0] || other == entry->entities[1])
                continue;
            PskSiteVariant variant = {{entry->entities[slot], other}, entry->variants};
            entry->variants = psk_arena_copy(writer->arena, &variant, sizeof variant);
        }
    }
}

/* What other entries show of the event. */
static void summarize(const PskWriter *writer, const Reading *reading, const PskEventTitle *title,
                      const GString *wordings)
{
    PskSiteEvent *entry = reading->entry;
    const PskEvent *event = reading->event;
    const PskEventHead *head = &entry->cited->head;
    g_autoptr(GString) text = g_string_new(entry->key);
    append_title(text, title);
    psk_calls_printf(text, "|%s|%u|", psk_calls_days(head->day, head->last_day).text,
                     head->n_articles);
    /* One headline may report several events, which their arguments tell apart. */
    if (title->outlet)
        psk_calls_printf(text, "%s%s%s", head->args[0], *head->args[1] ? " + " : "", head->args[1]);
    entry->row = keep(writer, text);
    entry->wordings = entry->story ? keep(writer, wordings) : "";

    g_string_append_c(g_string_assign(text, head->args[0]), ' ');
    g_string_append(text, head->args[1]);
    for (guint i = 0; i < MIN(event->n_phrases, PSK_MOST_PHRASES); i++)
        if (!event->assignment.y || psk_phrase_set_has(event->assignment.y, i))
            g_string_append(g_string_append_c(text, ' '), event->phrases[i].predicate->head);
    g_autofree char *words = psk_dup_search_words(text->str);
    entry->words = psk_arena_string(writer->arena, words, -1);
    count_by_day(event, entry->n_articles);
    find_variants(writer, entry, event);
}

static void add_quotes(PskWriter *writer, const Reading *reading)
{
    for (const PskCitation *each = reading->entry->cited->citations; each;
         each = each->next_of_event)
        for (guint side = 0; side < 2; side++)
            reading->is_quoted[each->instance->mentions[side]] = TRUE;
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) calls = g_string_new(NULL);
    for (guint i = 0; i < reading->event->n_mentions; i++) {
        if (!reading->is_quoted[i])
            continue;
        psk_calls_append_integer(g_string_truncate(name, 0), (int)i);
        psk_calls_append_quote(g_string_truncate(calls, 0), writer->site->release,
                               &reading->event->mentions[i]);
        psk_writer_add_record(writer, name->str, calls);
    }
}

gboolean psk_site_read_events(PskSite *site, GError **error)
{
    const PskRelease *release = site->release;
    g_autoptr(PskMap) ids = psk_map_new(0);
    for (guint i = 0; i < release->evidence->n_events; i++)
        psk_map_add(ids, release->evidence->events[i].head.id);
    site->event_table = psk_event_table_new(release->query, ids, release->text, site->task, error);
    return site->event_table != NULL;
}

/* The few events that are also written plain are loaded again. */
static PskEvent *load_event(PskWriter *writer, guint64 id, PskEventTitle *title)
{
    if (!psk_writer_is_plain(writer))
        return psk_event_table_take(writer->site->event_table, id, title, &writer->error);
    const PskRelease *release = writer->site->release;
    g_autoptr(GMutexLocker) locker = psk_writer_lock_query(writer);
    g_autoptr(PskEvent) event = psk_query_load_whole_event(release->query, id, &writer->error);
    if (!event)
        return NULL;
    PskEvent shown = psk_event_view_best_phrases(event);
    return psk_query_choose_title(release->query, &shown, release->text, event->arena, title,
                                  &writer->error)
               ? g_steal_pointer(&event)
               : NULL;
}

void psk_write_event(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSite *site = writer->site;
    guint index = (const PskSiteEvent *)item - site->events;
    PskSiteEvent *entry = &site->events[index];
    PskEventTitle title;
    g_autoptr(PskEvent) event = load_event(writer, entry->cited->head.id, &title);
    if (!event || (!psk_writer_is_plain(writer) &&
                   !psk_cited_news_read_event(site->release->evidence, index, event, writer->arena,
                                              &writer->error)))
        return;
    Reading reading = {entry->key, entry, event,
                       psk_arena_array(event->arena, gboolean, event->n_mentions)};
    append_title(g_string_append(calls, "{event"), &title);
    append_facts(calls, &reading);
    psk_write_event_series(writer, g_string_append_c(calls, '|'), entry);
    psk_write_graph(writer, g_string_append_c(calls, '|'), event, reading.is_quoted);

    PskWriter inner = {site, &reading, writer->shard, writer->arena};
    g_autoptr(GString) wordings = g_string_new(NULL);
    write_phrases(&inner, g_string_append_c(calls, '|'), TRUE, wordings);
    write_phrases(&inner, g_string_append_c(calls, '|'), FALSE, wordings);
    g_string_append_c(calls, '|');
    guint n_dropped = psk_event_view_best_phrases(event).n_phrases_dropped;
    if (n_dropped > 0)
        psk_calls_printf(calls, "%u", n_dropped);
    write_pairs(writer, calls, entry->cited);
    g_string_append_c(calls, '}');
    if (!psk_writer_is_plain(writer)) {
        add_quotes(writer, &reading);
        summarize(writer, &reading, &title, wordings);
        psk_write_event_row(writer, g_string_truncate(wordings, 0), entry);
        psk_writer_add_record(writer, "row", wordings);
    }
}
