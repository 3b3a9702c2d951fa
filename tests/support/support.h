/* What every test program needs: scratch folders, outside data, and the CLI. */
#pragma once

#include "core/phrase.h"

#include <gio/gio.h>

/* Calls g_test_init(), in a home folder of its own that is removed when the program ends. */
void test_init(int *argc, char ***argv);

/* A path in the running test's scratch folder. */
char *test_scratch_path(const char *name);

/* Writes a scratch file and returns its path. */
char *test_write_file(const char *name, const char *contents);

char *test_read_file(const char *path);

/* A path in the folder of outside data: $PARASPIKE_SHARED, or else `shared` beside the checkout.
 * Where it is absent, marks the test as skipped and returns NULL. */
char *test_shared_path(const char *name);

/* From now on this program and its children see only the first lines of one file in data/, and
 * none of the compressed files beside it. That keeps training short. */
void test_shorten_data(const char *folder, const char *name, guint n_lines);

typedef struct {
    int status;
    char *out;
    char *err;
} TestRun;

/* Runs the CLI with `input` (or nothing) on standard input. */
TestRun *test_run_cli(const char *input, ...) G_GNUC_NULL_TERMINATED;
void test_run_free(TestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestRun, test_run_free)

/* The phrase of a template, whose slots may be crossed. A NULL head is its first word. Its memory
 * is kept until the program ends. */
PskPhrase test_build_phrase(const char *template, const char *head, PskPredicateKind kind,
                            gboolean is_passive);

static inline PskPhrase test_make_phrase(const char *template, const char *head)
{
    return test_build_phrase(template, head, PSK_PREDICATE_VERB, FALSE);
}
