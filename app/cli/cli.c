#include "cli.h"

#include "pipeline/project.h"

#include <errno.h>
#include <stdio.h>

enum { MOST_THREADS = 1024 };

void cli_say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    cli_clear_progress();
    /* A file's name must not start a line of its own. stderr escapes the other controls. */
    g_autoptr(GString) line = g_string_new(message);
    g_string_replace(line, "\n", "\\u000a", 0);
    g_string_replace(line, "\t", "\\u0009", 0);
    fprintf(stderr, "%s\n", line->str);
}

int cli_check_output(void)
{
    static int cause;
    if (!cause && ferror(stdout))
        cause = errno ? errno : EIO;
    return cause;
}

gboolean cli_write_output(const GString *text)
{
    fwrite(text->str, 1, text->len, stdout);
    fflush(stdout);
    return !cli_check_output();
}

int cli_fail(const GError *error)
{
    cli_say("paraspike: %s", error->message);
    return CLI_FAILURE;
}

int cli_wrong_usage(const CliCommand *command, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    cli_say("paraspike: %s", message);
    cli_say("Usage: paraspike %s %s", command->name, command->arguments);
    cli_say("See \"paraspike %s --help\".", command->name);
    return CLI_WRONG_USAGE;
}

/* GLib leaves the "--" that ends the options in place when a word after it starts with a dash. */
static GStrv dup_arguments(char **words)
{
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    gboolean options_ended = FALSE;
    for (char **word = words; *word; word++) {
        if (!options_ended && g_str_equal(*word, "--"))
            options_ended = TRUE;
        else
            g_strv_builder_add(arguments, *word);
    }
    return g_strv_builder_end(arguments);
}

/* GLib takes "-j 2" but not "-j2", which is how make has taught people to type it. */
static GStrv dup_words(char **argv)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    gboolean options_ended = FALSE;
    for (char **word = argv; *word; word++) {
        options_ended |= g_str_equal(*word, "--");
        if (!options_ended && g_str_has_prefix(*word, "-j") && g_ascii_isdigit((*word)[2]))
            g_strv_builder_add_many(words, "-j", *word + 2, NULL);
        else
            g_strv_builder_add(words, *word);
    }
    return g_strv_builder_end(words);
}

/* A process runs one command, so what that is given can last as long as the process. */
static gpointer keep(gpointer memory)
{
    static GSList *kept;
    kept = g_slist_prepend(kept, memory);
    return memory;
}

GStrv cli_parse(const CliCommand *command, char **argv, const GOptionEntry *options, PskTask *task,
                guint least, guint most)
{
    int threads = 0;
    const GOptionEntry thread_options[] = {
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &threads, "Threads to use (default: every core)", "N"},
        {NULL},
    };
    g_autofree char *program = g_strconcat("paraspike ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, command->summary);
    if (options)
        g_option_context_add_main_entries(context, options, NULL);
    if (task)
        g_option_context_add_main_entries(context, thread_options, NULL);

    g_auto(GStrv) words = dup_words(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error)) {
        cli_wrong_usage(command, "%s", error->message);
        return NULL;
    }
    for (const GOptionEntry *option = options; option && option->long_name; option++)
        if (option->arg == G_OPTION_ARG_STRING || option->arg == G_OPTION_ARG_STRING_ARRAY ||
            option->arg == G_OPTION_ARG_FILENAME || option->arg == G_OPTION_ARG_FILENAME_ARRAY)
            keep(*(gpointer *)option->arg_data);
    g_auto(GStrv) arguments = dup_arguments(words + 1);
    if (threads < 0 || threads > MOST_THREADS)
        cli_wrong_usage(command, "-j takes a number from 1 to %d", MOST_THREADS);
    else if (g_strv_length(arguments) < least)
        cli_wrong_usage(command, "an argument is missing");
    else if (g_strv_length(arguments) > most)
        cli_wrong_usage(command, "unexpected argument \"%s\"", arguments[most]);
    else {
        if (task)
            task->threads = threads;
        return g_steal_pointer(&arguments);
    }
    return NULL;
}

GOptionEntry *cli_entries_join(const GOptionEntry *first, const GOptionEntry *second)
{
    GArray *entries = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
    for (; first && first->long_name; first++)
        g_array_append_vals(entries, first, 1);
    for (; second->long_name; second++)
        g_array_append_vals(entries, second, 1);
    return keep(g_array_free(entries, FALSE));
}

gboolean cli_check_method(PskMethod *method, GError **error)
{
    return psk_method_parse(method->name, method->as_published, method, error);
}
