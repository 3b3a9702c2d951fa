/* paraspike lookup: the senses and rules of a word, a phrase or a headline. */
#include "query/lookup.h"
#include "cli.h"
#include "project/output.h"

#include <stdio.h>

enum { DEFAULT_LIMIT = 10, NO_LIMIT_GIVEN = G_MININT };

/* A row of lexicon.jsonl. */
static void describe_rule(PskJson row, const PskRule *rule)
{
    psk_json_add_count(row, "rank", rule->rank);
    psk_json_add_id(row, "rule_id", PSK_ID_RULE, rule->id);
    psk_json_add_text(row, "template1", rule->templates[0]);
    psk_json_add_text(row, "template2", rule->templates[1]);
    psk_json_add_text(row, "relation", psk_relation_get_name(rule->relation));
    psk_json_add_formatted(row, "confidence", rule->confidence, "%.4f");
    psk_json_add_count(row, "stories", rule->n_stories);
    psk_json_add_count(row, "days", rule->n_days);
    psk_json_add_text(row, "type0", psk_slot_get_type_name(rule->predicates[0], rule->types, 0));
    psk_json_add_text(row, "type1", psk_slot_get_type_name(rule->predicates[0], rule->types, 1));
    psk_json_add_count(row, "diverse", rule->diverse);
    psk_json_add_text(row, "arg0", rule->args[0]);
    psk_json_add_text(row, "arg1", rule->args[1]);
}

static void print_json(const GArray *rules, guint limit)
{
    PskJson rows = cli_json_start(PSK_JSON_ARRAY);
    for (guint i = 0; i < MIN(rules->len, limit); i++)
        describe_rule(psk_json_add_object(rows, NULL), g_array_index(rules, PskFoundRule, i).rule);
    cli_json_print(rows);
}

static void print_line(double confidence, const char *text, guint n_stories, const char *note)
{
    printf("%8.2f  %-44s %u stor%s%s\n", confidence, text, n_stories, n_stories == 1 ? "y" : "ies",
           note);
}

/* These two return how many lines they left out. The member that was found is always shown. */
static guint print_sense(const PskFoundSense *found, guint limit)
{
    static const char *const notes[] = {[PSK_RELATION_SAME] = "",
                                        [PSK_RELATION_ENTAILS] = ", more specific",
                                        [PSK_RELATION_ENTAILED] = ", more general"};
    const PskSense *sense = found->sense;
    const char *second = psk_slot_get_type_name(sense->members[0].predicate, sense->types, 1);
    printf("== %s (%s%s%s)\n", sense->name, psk_type_get_name(sense->types[0]), *second ? ", " : "",
           second);
    guint n_shown = MIN(sense->n_members, limit);
    for (guint i = 0; i < n_shown; i++) {
        const PskSenseMember *member = &sense->members[i];
        member = i == n_shown - 1 && found->member > member ? found->member : member;
        print_line(member->confidence, member->template, member->n_stories,
                   notes[member->relation]);
    }
    return sense->n_members - n_shown;
}

static guint print_other_rules(const PskLookup *lookup, guint limit)
{
    guint n = 0;
    for (guint i = 0; i < lookup->rules->len; i++) {
        const PskFoundRule *found = &g_array_index(lookup->rules, PskFoundRule, i);
        if (found->sense || n++ >= limit)
            continue;
        if (n == 1)
            puts(lookup->senses->len > 0 ? "\n== Other rules" : "== Rules");
        const PskRule *rule = found->rule;
        g_autofree char *text =
            g_strconcat(rule->templates[0], rule->relation == PSK_RELATION_SAME ? " = " : " => ",
                        rule->templates[1], NULL);
        print_line(rule->confidence, text, rule->n_stories, "");
    }
    return n - MIN(n, limit);
}

static void print_text(const PskLookup *lookup, guint limit)
{
    guint n_left_out = 0;
    for (guint i = 0; i < lookup->senses->len; i++) {
        if (i > 0)
            putchar('\n');
        n_left_out += print_sense(&g_array_index(lookup->senses, PskFoundSense, i), limit);
    }
    n_left_out += print_other_rules(lookup, limit);
    fflush(stdout);
    if (n_left_out > 0)
        cli_say("Lines left out: %u; --limit 0 lists all.", n_left_out);
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *folder = NULL;
    int limit = NO_LIMIT_GIVEN;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"lexicon", 0, 0, G_OPTION_ARG_FILENAME, &folder,
         "Use this release's lexicon, not the shipped one", "DIR"},
        {"limit", 'n', 0, G_OPTION_ARG_INT, &limit,
         "Lines for each sense (default: 10), or rows of JSON; 0 for all", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the rules as rows of lexicon.jsonl"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) words = cli_parse(command, argv, options, NULL, 1, G_MAXUINT);
    if (!words)
        return CLI_WRONG_USAGE;
    g_autofree char *text = g_strjoinv(" ", words);
    if (limit == NO_LIMIT_GIVEN)
        limit = json ? 0 : DEFAULT_LIMIT;
    if (limit < 0)
        return cli_wrong_usage(command, "--limit cannot be negative");
    if (!*g_strstrip(text))
        return cli_wrong_usage(command, "the phrase is empty");

    g_autoptr(GError) error = NULL;
    g_autoptr(PskLexicon) lexicon = psk_lexicon_load(folder, &error);
    g_autoptr(PskLexiconSearch) search = lexicon ? psk_lexicon_search_new(lexicon, &error) : NULL;
    g_autoptr(PskLookup) lookup = search ? psk_lexicon_search_look_up(search, text, &error) : NULL;
    if (!lookup)
        return cli_fail(error);
    for (guint i = 0; i < lookup->templates->len; i++)
        cli_say("Read as: %s", (const char *)lookup->templates->pdata[i]);
    if (lookup->rules->len + lookup->senses->len == 0)
        cli_say("The lexicon has nothing for \"%s\".", text);
    if (json)
        print_json(lookup->rules, limit ? (guint)limit : G_MAXUINT);
    else
        print_text(lookup, limit ? (guint)limit : G_MAXUINT);
    return CLI_SUCCESS;
}

const CliCommand cli_lookup_command = {
    "lookup", "PHRASE", "List the ways to say a word, a phrase or a headline, by sense", run};
