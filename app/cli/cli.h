/* What the commands share. Results go to standard output, all else to standard error. */
#pragma once

#include "base/task.h"
#include "core/method.h"

enum { CLI_SUCCESS = 0, CLI_FAILURE = 1, CLI_WRONG_USAGE = 2 };

typedef struct CliCommand CliCommand;
struct CliCommand {
    const char *name;      /* one word, or two: "train parser" */
    const char *arguments; /* "PROJECT FILE..." */
    const char *summary;
    /* `argv` is the command's last word and then what followed it. Returns the exit status. */
    int (*run)(const CliCommand *command, char **argv);
};

/* Reads the options; `task`, if given, gains -j. Returns the other arguments, of which there must
 * be `least` to `most`, or says what is wrong and returns NULL. The options' values last until the
 * process ends, and need not be freed. */
GStrv cli_parse(const CliCommand *command, char **argv, const GOptionEntry *options, PskTask *task,
                guint least, guint most);

/* The options that name a method's result. They fill a PskMethod, for cli_check_method(). */
/* clang-format off */
#define CLI_PUBLISHED_OPTION(method, help) \
    {"as-published", 0, 0, G_OPTION_ARG_NONE, &(method).as_published, help}
#define CLI_METHOD_OPTIONS(method) \
    {"method", 0, 0, G_OPTION_ARG_STRING, &(method).name, "Whose result to use (default: " PSK_DEFAULT_METHOD ")", "NAME"}, \
    CLI_PUBLISHED_OPTION(method, "The result that was mined with --as-published")
/* clang-format on */

gboolean cli_check_method(PskMethod *method, GError **error);

/* These two print the message and return the exit status. */
int cli_wrong_usage(const CliCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
int cli_fail(const GError *error);

/* One line on standard error, clear of the progress line. */
void cli_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The errno with which writing a result failed, or 0. The first call after a failure keeps it, so
 * a command that goes on working after it writes calls this at once, on the thread that wrote. */
int cli_check_output(void);

/* Writes results, and tells whether that worked. It is a PskWriteFunc. */
gboolean cli_write_output(const GString *text);

/* "s", unless there is one. */
static inline const char *cli_plural(guint64 count)
{
    return count == 1 ? "" : "s";
}

/* A task that shows progress and notices on standard error. */
PskTask cli_task(void);

/* Wipes the progress line, before a result is printed. */
void cli_clear_progress(void);

/* The entries of `first`, which may be NULL, and then of `second`. The array lasts until the
 * process ends. */
GOptionEntry *cli_entries_join(const GOptionEntry *first, const GOptionEntry *second);
