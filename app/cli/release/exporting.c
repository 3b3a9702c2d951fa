#include "release/exporting.h"

#include "project/lookup.h"

GOptionEntry *cli_add_export_entries(const GOptionEntry *others, CliExport *export)
{
    const GOptionEntry own[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &export->folder, "The release's folder", "DIR"},
        {"no-text", 0, 0, G_OPTION_ARG_NONE, &export->options.no_text,
         "Leave out every sentence, now and in later exports to this folder"},
        {"with-text", 0, 0, G_OPTION_ARG_NONE, &export->options.with_text,
         "Put the sentences back into a release that was made without"},
        {"with-restricted", 0, 0, G_OPTION_ARG_NONE, &export->options.with_restricted,
         "Also publish the text of feeds that needed credentials"},
        {"min-confidence", 0, 0, G_OPTION_ARG_STRING, &export->min_confidence,
         "Leave out pairs below it (default: " G_STRINGIFY(PSK_DEFAULT_MIN_CONFIDENCE) ")", "P"},
        {"previous", 0, 0, G_OPTION_ARG_FILENAME, &export->options.previous,
         "List what is new and what has gone since this release", "DIR"},
        {"title", 0, 0, G_OPTION_ARG_STRING, &export->options.credits.title,
         "The release's title; later exports to this folder keep it", "TEXT"},
        {"author", 0, 0, G_OPTION_ARG_STRING_ARRAY, &export->options.credits.authors,
         "An author to cite; give it once for each", "NAME"},
        {"license", 0, 0, G_OPTION_ARG_STRING, &export->options.credits.license,
         "The licence of the tables, such as CC-BY-4.0", "NAME"},
        {"licence", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &export->licence},
        {NULL},
    };
    return cli_entries_join(others, own);
}

int cli_export_check(const CliCommand *command, CliExport *export)
{
    if (!export->folder)
        return cli_wrong_usage(command, "name the release's folder with -o");
    if (export->licence)
        export->options.credits.license = export->licence;
    g_autoptr(GError) error = NULL;
    if (!cli_parse_confidence(export->min_confidence, &export->options.min_confidence, &error))
        return cli_wrong_usage(command, "%s", error->message);
    return psk_export_check(export->folder, &export->options, &error) ? CLI_SUCCESS
                                                                      : cli_fail(error);
}

int cli_export(PskProject *project, const CliExport *export, PskMethod method, const PskTask *task)
{
    PskExportOptions options = export->options;
    options.method = method;
    g_autoptr(GError) error = NULL;
    if (!psk_export(project, export->folder, &options, task, &error))
        return cli_fail(error);
    g_autofree char *home = g_build_filename(export->folder, "index.html", NULL);
    cli_say("The release is in %s: open %s in a browser.", export->folder, home);
    return CLI_SUCCESS;
}
