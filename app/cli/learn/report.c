#include "report.h"

#include "../cli.h"

#include <stdio.h>

void cli_report_options_clear(CliReportOptions *given)
{
    g_free(given->curves);
}

int cli_give_report(const PskReport *report, const CliReportOptions *given)
{
    g_autofree char *text =
        given->json ? psk_report_format_json(report) : psk_report_format_text(report);
    cli_clear_progress();
    fputs(text, stdout);
    return CLI_SUCCESS;
}
