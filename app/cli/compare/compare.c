/* paraspike compare: two texts a line in, a JSON line out. */
#include "pipeline/text/compare.h"
#include "../cli.h"
#include "base/json-writer.h"
#include "options.h"

static void append_comparison(GString *out, guint64 line, const PskComparison *comparison)
{
    PskJson object = psk_json_start(out, PSK_JSON_OBJECT);
    psk_json_add_count(object, "line", line);
    psk_json_add_formatted(object, "same_event", comparison->same_event, "%.3f");
    psk_json_add_formatted(object, "entails", comparison->entails, "%.3f");
    PskJson matches = psk_json_add_array(object, "matches");
    for (guint i = 0; i < comparison->n_matches; i++) {
        PskJson match = psk_json_add_object(matches, NULL);
        psk_json_add_text(match, "template1", comparison->matches[i].templates[0]);
        psk_json_add_text(match, "template2", comparison->matches[i].templates[1]);
        psk_json_add_formatted(match, "confidence", comparison->matches[i].confidence, "%.2f");
    }
    psk_json_finish(object);
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *lexicon = NULL;
    const GOptionEntry options[] = {CLI_COMPARE_LEXICON_OPTION(lexicon), G_OPTION_ENTRY_NULL};
    PskTask task = cli_task();
    g_auto(GStrv) arguments = cli_parse(command, argv, options, &task, 0, 1);
    if (!arguments)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    if (!psk_compare_file(arguments[0] ? arguments[0] : "-", lexicon, append_comparison,
                          cli_write_output, &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_compare_command = {
    "compare", "[FILE]", "Tell whether two texts a line, split by a tab, report one event", run};
