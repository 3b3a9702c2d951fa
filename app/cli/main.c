/* Finds the command and runs it. */
#include "cli.h"
#include "commands.h"
#include "config.h"
#include "escape.h"

#include <locale.h>
#include <stdio.h>

#define AS_DECLARATION(name) extern const CliCommand cli_##name##_command;
#define AS_ENTRY(name) &cli_##name##_command,
CLI_COMMANDS(AS_DECLARATION)
static const CliCommand *const commands[] = {CLI_COMMANDS(AS_ENTRY) NULL};

/* Lists the commands whose names start with `prefix`. */
static void print_usage(FILE *stream, const char *prefix)
{
    fputs("Usage: paraspike COMMAND [OPTION...]\n\n"
          "Mines paraphrases from dated English news.\n\n",
          stream);
    for (const CliCommand *const *command = commands; *command; command++)
        if (g_str_has_prefix((*command)->name, prefix))
            fprintf(stream, "  %-21s %s\n", (*command)->name, (*command)->summary);
    fputs("\n\"paraspike COMMAND --help\" lists a command's options.\n", stream);
}

static const CliCommand *find_command(const char *name)
{
    for (const CliCommand *const *command = commands; *command; command++)
        if (g_str_equal((*command)->name, name))
            return *command;
    return NULL;
}

static gboolean any_command_starts_with(const char *prefix)
{
    for (const CliCommand *const *command = commands; *command; command++)
        if (g_str_has_prefix((*command)->name, prefix))
            return TRUE;
    return FALSE;
}

static gboolean asks_for_help(const char *word)
{
    return word && g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, word);
}

static int dispatch(char **words)
{
    if (!words[0] || asks_for_help(words[0])) {
        print_usage(words[0] ? stdout : stderr, "");
        return words[0] ? CLI_SUCCESS : CLI_WRONG_USAGE;
    }
    if (g_str_equal(words[0], "--version")) {
        puts("paraspike " PSK_VERSION);
        return CLI_SUCCESS;
    }
    g_autofree char *two_words = g_strconcat(words[0], " ", words[1], NULL);
    const CliCommand *command = find_command(two_words);
    if (command)
        return command->run(command, words + 1);
    command = find_command(words[0]);
    if (command)
        return command->run(command, words);

    g_autofree char *group = g_strconcat(words[0], " ", NULL);
    if (!any_command_starts_with(group)) {
        cli_say("paraspike: there is no command \"%s\". See \"paraspike --help\".", words[0]);
        return CLI_WRONG_USAGE;
    }
    print_usage(asks_for_help(words[1]) ? stdout : stderr, group);
    return asks_for_help(words[1]) ? CLI_SUCCESS : CLI_WRONG_USAGE;
}

int main(int argc, char **argv)
{
    /* Text is UTF-8 and numbers have a decimal point, whatever the user's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    cli_escape_streams();
    int status = dispatch(argv + (argc > 0));
    cli_clear_progress();
    fflush(stdout);
    if (cli_check_output()) {
        cli_say("paraspike: cannot write to standard output: %s", g_strerror(cli_check_output()));
        return CLI_FAILURE;
    }
    return status;
}
