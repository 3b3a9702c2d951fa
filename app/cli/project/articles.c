#include "project/lookup.h"
#include "project/output.h"
#include "query/corpus.h"

static gboolean print_article(const PskArticle *article, gpointer unused)
{
    PskJson line = cli_json_start(PSK_JSON_OBJECT);
    psk_json_add_text(line, "id", article->id);
    psk_json_add_text(line, "published", psk_time_format(article->published).text);
    psk_json_add_text(line, "outlet", article->outlet);
    psk_json_add_text(line, "url", article->url);
    psk_json_add_text(line, "title", article->title);
    psk_json_add_text(line, "text", article->text);
    if (*article->language)
        psk_json_add_text(line, "language", article->language);
    if (*article->conllu)
        psk_json_add_text(line, "conllu", article->conllu);
    if (article->dated_on_arrival)
        psk_json_add_flag(line, "dated_on_arrival", TRUE);
    if (article->restricted)
        psk_json_add_flag(line, "restricted", TRUE);
    cli_json_print(line);
    return !cli_check_output();
}

static int run(const CliCommand *command, char **argv)
{
    g_auto(CliLookup) lookup = {0};
    int status =
        cli_lookup_parse(&lookup, command, argv, NULL, CLI_TAKES_SCOPE | CLI_TAKES_JSON, 1, 1);
    if (status == CLI_SUCCESS)
        status = cli_lookup_open(&lookup);
    g_autoptr(GError) error = NULL;
    if (status == CLI_SUCCESS &&
        !psk_query_for_each_article(lookup.query, &lookup.scope, print_article, NULL, &error))
        return cli_fail(error);
    return status;
}

const CliCommand cli_articles_command = {
    "articles", "PROJECT", "Print the articles as JSON Lines, which import reads back", run};
