#include "release/site/paged-list.h"

#include "release/site/sections.h"

/* The script has the same two. */
enum { ROWS_PER_PAGE = 100, ROWS_PER_PART = 400 };

/* What a list can be filtered by. */
typedef struct {
    char *words;
    guint percent; /* of confidence */
    guint count;   /* of events, stories or articles */
    gboolean is_diverse;
} Facts;

typedef struct {
    const char *key;
    PskEntryKind kind;
    guint start;
} Part;

static char *dup_words(const char *const templates[2])
{
    g_autofree char *text = g_strconcat(templates[0], " ", templates[1], NULL);
    return psk_dup_search_words(text);
}

static Facts describe_rule(gconstpointer entry)
{
    const PskRule *rule = ((const PskSiteRule *)entry)->rule;
    return (Facts){dup_words(rule->templates), psk_get_percent(rule->confidence), rule->n_stories,
                   rule->diverse};
}

static Facts describe_pair(gconstpointer entry)
{
    const PskPair *pair = ((const PskSitePair *)entry)->cited->pair;
    return (Facts){dup_words(pair->templates), psk_get_percent(pair->confidence), pair->n_events,
                   pair->diverse};
}

static Facts describe_cluster(gconstpointer entry)
{
    const PskCluster *cluster = ((const PskSiteCluster *)entry)->cluster;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < cluster->n_members; i++)
        g_string_append_c(g_string_append(text, cluster->members[i].template), ' ');
    return (Facts){psk_dup_search_words(text->str)};
}

static Facts describe_story(gconstpointer entry)
{
    return (Facts){psk_dup_search_words(((const PskSiteStory *)entry)->headline)};
}

static Facts describe_event(gconstpointer entry)
{
    return (Facts){g_strdup(((const PskSiteEvent *)entry)->words)};
}

static const struct {
    PskWriteFunc write_row;
    Facts (*describe)(gconstpointer entry);
} lists[PSK_N_ENTRY_KINDS] = {
    [PSK_ENTRY_RULE] = {psk_write_rule_row, describe_rule},
    [PSK_ENTRY_CLUSTER] = {psk_write_cluster_row, describe_cluster},
    [PSK_ENTRY_PAIR] = {psk_write_pair_row, describe_pair},
    [PSK_ENTRY_STORY] = {psk_write_story_row, describe_story},
    [PSK_ENTRY_EVENT] = {psk_write_event_row, describe_event},
};

gboolean psk_entry_kind_is_ranked(PskEntryKind kind)
{
    return lists[kind].write_row != NULL;
}

void psk_site_gather_list_parts(PskSite *site)
{
    for (PskEntryKind kind = 0; kind < PSK_N_ENTRY_KINDS; kind++) {
        guint n_rows = psk_entry_kind_is_ranked(kind) ? site->entries[kind]->len : 0;
        for (guint start = 0; start < n_rows; start += ROWS_PER_PART) {
            g_autofree char *key = g_strdup_printf(
                "l-%s-%u", psk_entry_kind_get_class(kind)->folder, start / ROWS_PER_PART);
            Part *part = psk_site_add_entry(site, PSK_ENTRY_LIST, key, sizeof *part);
            part->kind = kind;
            part->start = start;
        }
    }
}

void psk_write_list_part(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const Part *part = entry;
    const GPtrArray *rows = writer->site->entries[part->kind];
    for (guint i = part->start; i < MIN(part->start + ROWS_PER_PART, rows->len); i++) {
        Facts facts = lists[part->kind].describe(rows->pdata[i]);
        g_string_append(calls, i > part->start ? "\n" : "");
        psk_calls_printf(calls, "%d\t%d\t%s\t%s\t", (int)facts.percent, (int)facts.count,
                         psk_calls_flag(facts.is_diverse), facts.words);
        g_free(facts.words);
        lists[part->kind].write_row(writer, calls, rows->pdata[i]);
    }
}

guint psk_site_count_list_pages(const PskSite *site, PskEntryKind kind)
{
    guint n_pages = (site->entries[kind]->len + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE;
    return CLAMP(n_pages, 1, site->most_pages[kind]);
}

char *psk_dup_list_page_name(guint number)
{
    return number == 1 ? g_strdup("index.html") : g_strdup_printf("page-%u.html", number);
}

void psk_write_list_page(PskWriter *writer, GString *calls, gconstpointer page)
{
    const PskSite *site = writer->site;
    const PskListPage *own = page;
    const char *name = psk_entry_kind_get_class(own->kind)->folder;
    const GPtrArray *rows = site->entries[own->kind];
    guint start = (own->number - 1) * ROWS_PER_PAGE, end = MIN(start + ROWS_PER_PAGE, rows->len);
    psk_calls_printf(calls, "{%s-list|%u|%s|{listing|%s|%d|%d|", name, rows->len,
                     psk_calls_flag(site->release->summary->is_calibrated), name, (int)rows->len,
                     (int)start + 1);
    for (guint i = start; i < end; i++)
        lists[own->kind].write_row(writer, calls, rows->pdata[i]);
    gboolean is_last = own->number == psk_site_count_list_pages(site, own->kind);
    g_autofree char *before = own->number > 1 ? psk_dup_list_page_name(own->number - 1) : NULL;
    g_autofree char *after = is_last ? NULL : psk_dup_list_page_name(own->number + 1);
    psk_calls_printf(calls, "|{range|%u|%u|%u}|%s|%s|%s}}", start + 1, end, rows->len,
                     before ? before : "", after ? after : "",
                     psk_calls_flag(is_last && end < rows->len));
}
