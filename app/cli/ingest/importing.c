#include "ingest/importing.h"

GOptionEntry *cli_add_import_entries(const GOptionEntry *others, PskImportOptions *options)
{
    char **names = options->field_names;
    const GOptionArg text = G_OPTION_ARG_STRING;
    const GOptionEntry own[] = {
        {"title-field", 0, 0, text, &names[PSK_FIELD_TITLE], "The column or JSON field of titles",
         "NAME"},
        {"text-field", 0, 0, text, &names[PSK_FIELD_TEXT], "... of leads or posts", "NAME"},
        {"date-field", 0, 0, text, &names[PSK_FIELD_DATE], "... of dates", "NAME"},
        {"time-field", 0, 0, text, &names[PSK_FIELD_TIME], "... of times of day, if apart", "NAME"},
        {"outlet-field", 0, 0, text, &names[PSK_FIELD_OUTLET], "... of outlets", "NAME"},
        {"url-field", 0, 0, text, &names[PSK_FIELD_URL], "... of links", "NAME"},
        {"id-field", 0, 0, text, &names[PSK_FIELD_ID], "... of ids", "NAME"},
        {"language-field", 0, 0, text, &names[PSK_FIELD_LANGUAGE], "... of language tags", "NAME"},
        {"outlet", 0, 0, text, &options->outlet, "The outlet of records that name none", "NAME"},
        {"encoding", 0, 0, text, &options->encoding, "Of files not in UTF-8: windows-1252", "NAME"},
        {"date-order", 0, 0, text, &options->date_order, "How to read 05/06/2020: dmy, mdy or ymd",
         "ORDER"},
        {"time-zone", 0, 0, text, &options->time_zone, "Of times that name none (default: UTC)",
         "ZONE"},
        {NULL},
    };
    return cli_entries_join(others, own);
}

int cli_import_check(const CliCommand *command, const char *const *paths,
                     const PskImportOptions *options)
{
    const char *const no_paths[] = {NULL};
    g_autoptr(GError) error = NULL;
    if (psk_import_check(no_paths, options, &error))
        return psk_import_check(paths, options, &error) ? CLI_SUCCESS : cli_fail(error);
    return error->domain == PSK_ERROR ? cli_wrong_usage(command, "%s", error->message)
                                      : cli_fail(error);
}

int cli_import(PskProject *project, const char *const *paths, const PskImportOptions *options,
               const PskTask *task)
{
    PskImportReport report;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) kinds = psk_file_kinds_new();
    gboolean done = psk_import_describing(project, paths, options, task, &report, kinds, &error);
    for (guint i = 0; i < kinds->len; i++) {
        const PskFileKind *kind = kinds->pdata[i];
        g_autofree char *summary = psk_file_kind_dup_summary(kind);
        if (kind->n_articles > 0)
            cli_say("Read %s.", summary);
    }
    if (done || report.n_read > 0)
        cli_say("Imported %" G_GUINT64_FORMAT " new article%s from %u file%s (%" G_GUINT64_FORMAT
                " already there, %" G_GUINT64_FORMAT " skipped).",
                report.n_new, cli_plural(report.n_new), report.n_files, cli_plural(report.n_files),
                report.n_read - report.n_new, report.n_skipped);
    return done ? CLI_SUCCESS : cli_fail(error);
}
