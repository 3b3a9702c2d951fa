/* Progress on standard error: one line that redraws on a terminal, occasional lines in a log. */
#include "cli.h"

#include <stdio.h>
#include <unistd.h>

static const gint64 TERMINAL_INTERVAL = G_USEC_PER_SEC / 10;
static const gint64 LOG_INTERVAL = 5 * G_USEC_PER_SEC;

/* There is one standard error, so there is one of these. */
static struct {
    char stage[64];
    gint64 shown_at;
    gboolean line_is_open;
} shown;

void cli_clear_progress(void)
{
    /* stderr would escape it. */
    if (shown.line_is_open)
        dprintf(STDERR_FILENO, "\r\033[K");
    shown.line_is_open = FALSE;
}

static void show_progress(const char *stage, guint64 done, guint64 total, gpointer user_data)
{
    gboolean on_terminal = isatty(STDERR_FILENO);
    gint64 now = g_get_monotonic_time();
    if (g_str_equal(stage, shown.stage) &&
        now - shown.shown_at < (on_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL))
        return;
    g_strlcpy(shown.stage, stage, sizeof shown.stage);
    shown.shown_at = now;

    cli_clear_progress();
    fputs(stage, stderr);
    if (total)
        fprintf(stderr, ": %.0f%%", 100.0 * (double)done / (double)total);
    else if (done)
        fprintf(stderr, ": %" G_GUINT64_FORMAT, done);
    if (!on_terminal)
        fputc('\n', stderr);
    shown.line_is_open = on_terminal;
}

static void show_notice(const char *message, gpointer user_data)
{
    cli_say("paraspike: %s", message);
}

PskTask cli_task(void)
{
    return (PskTask){.progress = show_progress, .notice = show_notice};
}
