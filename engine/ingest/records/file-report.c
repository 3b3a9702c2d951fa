#include "ingest/records/file-report.h"

#include "base/error.h"
#include "ingest/records/record.h"

enum { MOST_MESSAGES = 100 };

void psk_file_report_clear(PskFileReport *report)
{
    g_clear_pointer(&report->messages, g_ptr_array_unref);
    g_free(report->name);
    *report = (PskFileReport){0};
}

void psk_file_report_skip(PskFileReport *report, guint64 line, const char *format, va_list values)
{
    if (report->skipped++ >= MOST_MESSAGES)
        return;
    if (!report->messages)
        report->messages = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    g_ptr_array_add(report->messages, g_strdup_printf("%s:%" G_GUINT64_FORMAT ": skipped: %s",
                                                      report->name, line, cause));
}

gboolean psk_file_report_fail(const PskFileReport *report, gboolean has_options, GError **error)
{
    if (report->wordless == report->skipped)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: no record has a title or a text%s",
                        report->name,
                        has_options ? "; name the field with --title-field or --text-field" : "");
    const char *advice = has_options ? "; if a field holds one, name it with --date-field" : "";
    if (report->undated + report->wordless == report->skipped)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: no item has a date (%" G_GUINT64_FORMAT " skipped)%s", report->name,
                        report->skipped,
                        report->fields & 1U << PSK_FIELD_CONLLU
                            ? "; give each a comment such as \"# date = 2020-05-15\""
                            : advice);
    return psk_fail(error, PSK_ERROR_INPUT,
                    "%s. No record of the file could be read (%" G_GUINT64_FORMAT " skipped)",
                    (char *)report->messages->pdata[0], report->skipped);
}

void psk_notify_not_public(const PskTask *task, const char *name, guint64 n)
{
    if (n > 0)
        psk_task_notice(task, "%s: skipped %" G_GUINT64_FORMAT " %s not public", name, n,
                        n == 1 ? "item that was" : "items that were");
}

void psk_file_report_notify(const PskFileReport *report, const PskImportOptions *options,
                            const PskTask *task)
{
    psk_notify_not_public(task, report->name, report->not_public);
    if (report->no_article > 0)
        psk_task_notice(task, "%s: skipped %" G_GUINT64_FORMAT " %s no article", report->name,
                        report->no_article,
                        report->no_article == 1 ? "item that is" : "items that are");
    guint n_messages = report->messages ? report->messages->len : 0;
    for (guint i = 0; i < n_messages; i++)
        psk_task_notice(task, "%s", (char *)report->messages->pdata[i]);
    if (report->skipped > n_messages)
        psk_task_notice(task, "%s: skipped %" G_GUINT64_FORMAT " more records", report->name,
                        report->skipped - n_messages);
    for (PskField field = 0; report->kept > 0 && field < PSK_N_FIELDS; field++) {
        const char *asked = options->field_names[field];
        if (asked && !(report->fields & 1U << field))
            psk_task_notice(task,
                            options->are_from_form ? "%s: no record has \"%s\" (the %s)"
                                                   : "%s: no record has \"%s\" (--%s-field)",
                            report->name, asked, psk_field_get_name(field));
    }
}
