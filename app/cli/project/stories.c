#include "query/stories.h"
#include "project/story-coverage.h"
#include "query/corpus.h"

#include "project/lookup.h"
#include "project/output.h"
#include "query/corpus.h"
#include "release/output/table.h"

#include <stdio.h>

enum { DEFAULT_LIMIT = 30, NO_LIMIT_GIVEN = G_MININT };

static void describe_story(PskJson row, const PskStory *story)
{
    psk_json_add_id(row, "story_id", PSK_ID_STORY, story->id);
    psk_json_add_text(row, "first_day", psk_date_format(story->first_day).text);
    psk_json_add_text(row, "last_day", psk_date_format(story->last_day).text);
    psk_json_add_count(row, "articles", story->n_articles);
    psk_json_add_count(row, "outlets", story->n_outlets);
    psk_json_add_text(row, "headline", story->headline);
    psk_json_add_text(row, "headline_outlet", story->headline_outlet);
}

static void print_stories(const PskStory *stories, guint n)
{
    puts("story_id           first_day   last_day    articles  outlets  headline");
    for (const PskStory *story = stories; story < stories + n; story++)
        printf("%s  %s  %s %9u %8u  %s [%s]\n", psk_id_format(PSK_ID_STORY, story->id).text,
               psk_date_format(story->first_day).text, psk_date_format(story->last_day).text,
               story->n_articles, story->n_outlets, story->headline, story->headline_outlet);
}

static void show_list(PskQuery *query, const GArray *stories, gboolean json)
{
    const char *shortage = NULL;
    if (stories->len == 0 && psk_query_check_outlets(query, &shortage, NULL) && shortage)
        cli_say("No story was found. %s", shortage);
    else if (stories->len == 0)
        cli_say("No story was found. One needs different articles from two outlets on one day.");
    else if (!json)
        print_stories(&g_array_index(stories, PskStory, 0), stories->len);
    if (!json)
        return;
    PskJson rows = cli_json_start(PSK_JSON_ARRAY);
    for (guint i = 0; i < stories->len; i++)
        describe_story(psk_json_add_object(rows, NULL), &g_array_index(stories, PskStory, i));
    cli_json_print(rows);
}

/* Versions of an article that agree in all three columns give one row. */
static gboolean show_members(const CliLookup *lookup, const GArray *stories, GError **error)
{
    puts("story_id\tarticle_id\turl");
    for (guint s = 0; s < stories->len && !cli_check_output(); s++) {
        guint64 id = g_array_index(stories, PskStory, s).id;
        g_autoptr(PskArena) arena = psk_arena_new();
        g_autoptr(GArray) members =
            psk_query_list_members(lookup->query, id, &lookup->scope, arena, error);
        if (!members)
            return FALSE;
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < members->len; i++) {
            GString *row = g_string_new(psk_id_format(PSK_ID_STORY, id).text);
            psk_tsv_append_text(g_string_append_c(row, '\t'),
                                g_array_index(members, PskStoryMember, i).article);
            psk_tsv_append_text(g_string_append_c(row, '\t'),
                                g_array_index(members, PskStoryMember, i).url);
            if (!g_hash_table_contains(seen, row->str))
                puts(row->str);
            g_hash_table_add(seen, g_string_free(row, FALSE));
        }
    }
    return TRUE;
}

typedef struct {
    const PskStory *story;
    const GArray *outlets, *members, *events;
    PskCoverage coverage;
    guint limit;
} Detail;

static void describe_detail(PskJson object, Detail detail)
{
    describe_story(object, detail.story);
    PskJson rows = psk_json_add_array(object, "by_outlet");
    for (guint i = 0; i < detail.outlets->len; i++) {
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_text(row, "outlet", g_array_index(detail.outlets, PskNameCount, i).name);
        psk_json_add_count(row, "members",
                           g_array_index(detail.outlets, PskNameCount, i).n_articles);
    }
    rows = psk_json_add_array(object, "members");
    for (guint i = 0; i < detail.members->len; i++) {
        const PskStoryMember *member = &g_array_index(detail.members, PskStoryMember, i);
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_text(row, "article_id", member->article);
        psk_json_add_text(row, "published", psk_time_format(member->published).text);
        psk_json_add_text(row, "outlet", member->outlet);
        psk_json_add_text(row, "url", member->url);
        psk_json_add_text(row, "title", member->title);
        psk_json_add_flag(row, "copy", member->is_copy);
    }
    rows = psk_json_add_array(object, "events");
    for (guint i = 0; i < detail.events->len; i++) {
        const PskEventHead *event = &g_array_index(detail.events, PskEventHead, i);
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_id(row, "event_id", PSK_ID_EVENT, event->id);
        psk_json_add_text(row, "day", psk_date_format(event->day).text);
        psk_json_add_text(row, "last_day", psk_date_format(event->last_day).text);
        psk_json_add_text(row, "arg0", event->args[0]);
        psk_json_add_text(row, "arg1", event->args[1]);
        psk_json_add_text(row, "template", event->template);
        psk_json_add_count(row, "articles", event->n_articles);
    }
    cli_coverage_describe_order(object, &detail.coverage, detail.limit);
    cli_coverage_describe_hours(object, &detail.coverage, detail.limit);
}

static void print_detail(Detail detail)
{
    print_stories(detail.story, 1);
    puts("\nOutlets, by their articles and copies");
    for (guint i = 0; i < detail.outlets->len; i++) {
        const PskNameCount *outlet = &g_array_index(detail.outlets, PskNameCount, i);
        printf("%6u  %s\n", (guint)outlet->n_articles, outlet->name);
    }
    cli_coverage_print_order(&detail.coverage, detail.limit);
    cli_coverage_print_hours(&detail.coverage, detail.limit);
    puts("\nArticles");
    for (guint i = 0; i < detail.members->len; i++) {
        const PskStoryMember *member = &g_array_index(detail.members, PskStoryMember, i);
        printf("  %s  %s [%s%s]\n", psk_time_format(member->published).text, member->title,
               member->outlet, member->is_copy ? ", a copy" : "");
    }
    puts(detail.events->len ? "\nEvents" : "\nIt has no event.");
    for (guint i = 0; i < detail.events->len; i++) {
        const PskEventHead *event = &g_array_index(detail.events, PskEventHead, i);
        printf("  %s  %s  %s %4u article%-1s  %s%s%s: %s\n",
               psk_id_format(PSK_ID_EVENT, event->id).text, psk_date_format(event->day).text,
               psk_date_format(event->last_day).text, event->n_articles,
               cli_plural(event->n_articles), event->args[0], *event->args[1] ? " / " : "",
               event->args[1], event->template);
    }
}

static gboolean show_story(const CliLookup *lookup, const PskStory *story, guint limit,
                           GError **error)
{
    g_autoptr(GArray) members =
        psk_query_list_members(lookup->query, story->id, &lookup->scope, lookup->arena, error);
    g_autoptr(GArray) events =
        members ? psk_query_list_story_events(lookup->query, story->id, &lookup->scope,
                                              lookup->arena, error)
                : NULL;
    if (!events)
        return FALSE;
    g_autoptr(GArray) outlets = psk_members_count_outlets(members);
    GArray *lists[] = {outlets, members, events};
    for (guint i = 0; limit > 0 && i < G_N_ELEMENTS(lists); i++)
        g_array_set_size(lists[i], MIN(lists[i]->len, limit));
    Detail detail = {story, outlets, members, events, .limit = limit};
    if (!psk_query_load_coverage(lookup->query, story->id, lookup->arena, &detail.coverage, error))
        return FALSE;
    if (lookup->json) {
        PskJson object = cli_json_start(PSK_JSON_OBJECT);
        describe_detail(object, detail);
        cli_json_print(object);
    } else {
        print_detail(detail);
    }
    return TRUE;
}

typedef struct {
    int limit;
    gboolean members;
    gboolean wording;
    gboolean in_scope;
    const char *search;
} Options;

/* With their counts in the scope in place of the whole story's. */
static GArray *rank_in_scope(const CliLookup *lookup, const char *search, guint limit,
                             GError **error)
{
    PskStoryFilter filter = {lookup->scope, search, limit, PSK_TEXT_ALL};
    g_autoptr(GArray) found =
        psk_query_choose_stories(lookup->query, &filter, lookup->arena, error);
    GArray *stories = found ? g_array_new(FALSE, FALSE, sizeof(PskStory)) : NULL;
    for (guint i = 0; found && i < found->len; i++) {
        PskStorySeries series = g_array_index(found, PskStorySeries, i);
        series.story.n_articles = series.n_articles;
        series.story.n_outlets = series.n_outlets;
        g_array_append_val(stories, series.story);
    }
    return stories;
}

static GArray *choose_stories(const CliLookup *lookup, const Options *options, guint limit,
                              GError **error)
{
    if (options->search || options->in_scope)
        return rank_in_scope(lookup, options->search, limit, error);
    if (!lookup->arguments[1])
        return psk_query_list_stories(lookup->query, &lookup->scope, limit, PSK_TEXT_ALL,
                                      lookup->arena, error);
    PskStory story;
    if (!psk_id_parse(PSK_ID_STORY, lookup->arguments[1], &story.id, error) ||
        !psk_query_load_story(lookup->query, story.id, lookup->arena, &story, error))
        return NULL;
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PskStory)), &story, 1);
}

static int answer(const CliLookup *lookup, const Options *options)
{
    gboolean is_list = !options->members && !lookup->arguments[1];
    guint most = options->limit != NO_LIMIT_GIVEN ? options->limit : is_list ? DEFAULT_LIMIT : 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) stories = choose_stories(lookup, options, most, &error);
    if (stories && stories->len == 0 && options->search && !lookup->json)
        cli_say("No story's headline has those words.");
    else if (stories && is_list)
        show_list(lookup->query, stories, lookup->json);
    else if (stories && options->members)
        show_members(lookup, stories, &error);
    else if (stories && options->wording)
        cli_coverage_print_wording(lookup, g_array_index(stories, PskStory, 0).id, most, &error);
    else if (stories)
        show_story(lookup, &g_array_index(stories, PskStory, 0), most, &error);
    return error ? cli_fail(error) : CLI_SUCCESS;
}

static const char *find_misuse(const CliLookup *lookup, const Options *options)
{
    const PskScope *scope = &lookup->scope;
    if (options->limit < 0 && options->limit != NO_LIMIT_GIVEN)
        return "--limit cannot be negative";
    if (options->members && lookup->json)
        return "--members prints TSV, and cannot go with --json";
    if (options->wording && !lookup->arguments[1])
        return "--wording needs a story's id";
    if (options->wording &&
        (lookup->json || options->members || scope->has_from || scope->has_to || scope->outlet))
        return "--wording prints the whole story's TSV, and takes only --limit";
    return (options->search || options->in_scope) && lookup->arguments[1]
               ? "--search and --in-scope choose stories, and cannot go with an id"
               : NULL;
}

static int run(const CliCommand *command, char **argv)
{
    Options options = {NO_LIMIT_GIVEN};
    const GOptionEntry entries[] = {
        {"limit", 'n', 0, G_OPTION_ARG_INT, &options.limit,
         "Stories to list (default: 30; 0 for all), or rows of each of a story's lists", "N"},
        {"in-scope", 0, 0, G_OPTION_ARG_NONE, &options.in_scope,
         "Count and rank by the articles of the chosen days and outlet"},
        {"search", 0, 0, G_OPTION_ARG_STRING, &options.search,
         "The same, for stories whose headline has these words", "WORDS"},
        {"members", 0, 0, G_OPTION_ARG_NONE, &options.members,
         "Print every story's articles as TSV"},
        {"wording", 0, 0, G_OPTION_ARG_NONE, &options.wording,
         "Print a story's wording by outlet as TSV"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status = cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_ALL, 1, 2);
    if (status == CLI_SUCCESS && find_misuse(&lookup, &options))
        return cli_wrong_usage(command, "%s", find_misuse(&lookup, &options));
    if (status == CLI_SUCCESS)
        status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&lookup, &options) : status;
}

const CliCommand cli_stories_command = {
    "stories", "PROJECT [STORY]", "List the stories, or show one's outlets, articles and events",
    run};
