/* Stands in for libFuzzer in ordinary builds: runs a harness on each of its seeds, among which are
 * the inputs that once made it fail. */
#include "../support/support.h"
#include "fuzz.h"

static void test_seed(gconstpointer path)
{
    g_autofree char *contents = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    g_assert_cmpint(LLVMFuzzerTestOneInput((const uint8_t *)contents, size), ==, 0);
}

int main(int argc, char **argv)
{
    g_autofree char *program = g_path_get_basename(argv[0]);
    const char *harness = program + strlen("test-fuzz-");
    test_init(&argc, &argv);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "seeds", harness, NULL);
    g_autoptr(GDir) seeds = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(seeds);
    for (const char *seed; (seed = g_dir_read_name(seeds));) {
        g_autofree char *name = g_strdup_printf("/fuzz/%s/%s", harness, seed);
        g_test_add_data_func_full(name, g_build_filename(folder, seed, NULL), test_seed, g_free);
    }
    return g_test_run();
}
