#include "ingest/dry-run.h"

#include "ingest/importing.h"

#include <stdio.h>

enum { ARTICLES_SHOWN = 5, LONGEST_VALUE = 300 };

/* On one line, so that a text cannot pass for a line of the report. */
static void print_value(const char *label, const char *value)
{
    if (!*value)
        return;
    g_autofree char *line = g_utf8_make_valid(value, -1);
    gboolean is_long = g_utf8_strlen(line, -1) > LONGEST_VALUE;
    if (is_long)
        *g_utf8_offset_to_pointer(line, LONGEST_VALUE) = '\0';
    printf("  %-8s%s%s\n", label, g_strdelimit(line, "\n\t", ' '), is_long ? "..." : "");
}

static void print_kind(const PskFileKind *kind)
{
    g_autofree char *summary = psk_file_kind_dup_summary(kind);
    printf("%s\n", g_strdelimit(summary, "\n\t", ' '));
    for (guint i = 0; i < kind->columns->len; i++) {
        g_autofree char *name = g_strdup(kind->columns->pdata[i]);
        printf("%s%s%s", i == 0 ? "Fields: " : ", ", g_strdelimit(name, "\n\t", ' '),
               i + 1 == kind->columns->len ? "\n" : "");
    }
    for (guint i = 0; i < kind->articles->len; i++) {
        const PskArticle *article = kind->articles->pdata[i];
        putchar('\n');
        print_value("title", article->title);
        print_value("text", article->text);
        print_value("date", psk_time_format(article->published).text);
        print_value("outlet", article->outlet);
        print_value("link", article->url);
    }
}

int cli_dry_run(const CliCommand *command, const char *const *arguments, PskImportOptions *options)
{
    const char *const *paths = arguments;
    if (arguments[1] && psk_import_may_be_project(arguments[0]))
        options->project = *paths++;
    int status = cli_import_check(command, paths, options);
    if (status != CLI_SUCCESS)
        return status;
    PskTask task = cli_task();
    g_auto(PskImportPreview) preview = {0};
    g_autoptr(GError) error = NULL;
    gboolean done = psk_import_preview(paths, options, (PskPreviewLimits){ARTICLES_SHOWN}, &task,
                                       &preview, &error);
    cli_clear_progress();
    for (guint i = 0; i < preview.kinds->len; i++) {
        if (i > 0)
            putchar('\n');
        print_kind(preview.kinds->pdata[i]);
    }
    fflush(stdout);
    if (done || preview.n_read > 0)
        cli_say("Found %" G_GUINT64_FORMAT " article%s in %u file%s (%" G_GUINT64_FORMAT
                " skipped). Nothing was stored.",
                preview.n_read, cli_plural(preview.n_read), preview.n_files,
                cli_plural(preview.n_files), preview.n_skipped);
    return done ? CLI_SUCCESS : cli_fail(error);
}
