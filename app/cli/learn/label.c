/* Moves labels into and out of a project. */
#include "../cli.h"
#include "learn.h"

#include "pipeline/learn/label-files.h"
#include "pipeline/learn/rule-sheets.h"

#include <stdio.h>

static void report_answers(const PskLabels *key)
{
    enum { MOST_NAMED = 10 };
    g_autoptr(GString) missing = g_string_new(NULL);
    guint n_missing = 0;
    for (guint i = 0; i < key->items->len; i++)
        if (!*psk_labels_get(key, i)->judge && ++n_missing <= MOST_NAMED)
            g_string_append_printf(missing, "%s %u", n_missing > 1 ? "," : " Without one:", i + 1);
    cli_say("Saved the answers to %u of the sheet's %u items.%s%s", key->items->len - n_missing,
            key->items->len, missing->str, n_missing > MOST_NAMED ? " and more" : "");
}

static int read_rule_answers(const char *sheet, char **answers, const char *judge)
{
    g_autoptr(GError) error = NULL;
    PskRuleTally tally;
    if (!psk_rule_sheet_add_answers(sheet, answers, judge, &tally, &error))
        return cli_fail(error);
    cli_say("The sheet's key now has the answers to %u of its %u rules, of which %u are right. "
            "Give it to \"paraspike train --rule-labels\".",
            tally.n_answered, tally.n_items, tally.n_right);
    return CLI_SUCCESS;
}

static int run_read(const CliCommand *command, char **argv)
{
    char *judge = NULL;
    const GOptionEntry options[] = {
        {"judge", 0, 0, G_OPTION_ARG_STRING, &judge,
         "Who gave the answers: a name, or \"model\" for a language model", "NAME"},
        {NULL},
    };
    g_auto(GStrv) paths = cli_parse(command, argv, options, NULL, 3, G_MAXUINT);
    if (!paths)
        return CLI_WRONG_USAGE;
    if (!judge || !*judge)
        return cli_wrong_usage(command, "say who gave the answers, with --judge");
    if (psk_sheet_holds_rules(paths[1]))
        return read_rule_answers(paths[1], paths + 2, judge);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_open(paths[0], &error);
    g_autoptr(PskLabels) key =
        project ? psk_project_add_answers(project, paths[1], paths + 2, judge, &error) : NULL;
    if (!key)
        return cli_fail(error);
    report_answers(key);
    return CLI_SUCCESS;
}

static int run_import(const CliCommand *command, char **argv)
{
    g_auto(GStrv) paths = cli_parse(command, argv, NULL, NULL, 2, G_MAXUINT);
    if (!paths)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_open(paths[0], &error);
    PskLabelSources sources = {TRUE, (const char *const *)paths + 1};
    g_autoptr(PskLabels) labels = project ? psk_labels_gather(&sources, NULL, &error) : NULL;
    if (!labels || !psk_project_add_labels(project, labels, &error))
        return cli_fail(error);
    cli_say("Saved %u labels.", labels->items->len);
    return CLI_SUCCESS;
}

static int run_export(const CliCommand *command, char **argv)
{
    PskLabelSelection selection = {.hold_out_from = G_MAXINT32};
    char *day = NULL;
    const GOptionEntry options[] = {
        {"events", 0, 0, G_OPTION_ARG_NONE, &selection.kinds[PSK_LABEL_EVENT], "Only the events"},
        {"pairs", 0, 0, G_OPTION_ARG_NONE, &selection.kinds[PSK_LABEL_PAIR], "Only the pairs"},
        {"clusters", 0, 0, G_OPTION_ARG_NONE, &selection.kinds[PSK_LABEL_CLUSTER],
         "Only the clusters"},
        {"sample", 0, 0, G_OPTION_ARG_STRING_ARRAY, &selection.samples,
         "Only samples of this name, in which * matches anything", "NAME"},
        {"hold-out-from", 0, 0, G_OPTION_ARG_STRING, &day,
         "Mark the labels of this day and later as the test part", "DATE"},
        {NULL},
    };
    g_auto(GStrv) paths = cli_parse(command, argv, options, NULL, 1, 1);
    if (!paths)
        return CLI_WRONG_USAGE;
    g_autoptr(GError) error = NULL;
    if (day && !psk_date_parse(day, &selection.hold_out_from, &error))
        return cli_wrong_usage(command, "%s", error->message);
    PskTask task = cli_task();
    g_autoptr(PskLabels) labels =
        cli_gather_labels(&(CliLabelOptions){{.without_shipped = TRUE}, paths[0]}, &task, &error);
    if (!labels)
        return cli_fail(error);
    g_autofree char *text = psk_labels_export(labels, &selection);
    cli_say("Exporting %u labels.", labels->items->len);
    fputs(text, stdout);
    return CLI_SUCCESS;
}

const CliCommand cli_label_read_command = {"label read", "PROJECT SHEET ANSWERS... --judge NAME",
                                           "Save a judge's answers to a sheet", run_read};
const CliCommand cli_label_import_command = {"label import", "PROJECT FILE...",
                                             "Add the labels of label files", run_import};
const CliCommand cli_label_export_command = {
    "label export", "PROJECT", "Print a label file, with the latest feature values", run_export};
