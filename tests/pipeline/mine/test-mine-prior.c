/* Which mines use the shipped prior, and which make a new one. */
#include "../../support/support.h"
#include "lexicon/file.h"
#include "model/prior.h"

typedef struct {
    gboolean used_prior;
    char *pairs;
    PskLexicon *lexicon;
} Release;

static void clear_release(Release *release)
{
    g_free(release->pairs);
    g_clear_pointer(&release->lexicon, psk_lexicon_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Release, clear_release)

/* Mines the sample with up to three options. */
static Release mine(const char *first, const char *second, const char *third)
{
    g_autofree char *sample = g_test_build_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
    g_autofree char *project = test_scratch_path("sample.paraspike");
    g_autofree char *folder = test_scratch_path("release");
    g_autoptr(TestRun) run = test_run_cli(NULL, "run", sample, "--project", project, "-o", folder,
                                          first, second, third, NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_autofree char *package_path = test_scratch_path("release/datapackage.json");
    g_autofree char *pairs_path = test_scratch_path("release/paraphrases.tsv");
    g_autofree char *package = test_read_file(package_path);
    g_assert_nonnull(strstr(package, "\"prior\":"));
    return (Release){!g_regex_match_simple("\"prior\": ?null", package, 0, 0),
                     test_read_file(pairs_path), psk_lexicon_load(folder, NULL)};
}

static void test_default_uses_it(void)
{
    g_auto(Release) with = mine("-j1", NULL, NULL), threaded = mine("-j3", NULL, NULL);
    g_auto(Release) without = mine("--no-prior", NULL, NULL);
    g_assert_true(with.used_prior);
    g_assert_false(without.used_prior);
    g_assert_cmpstr(with.pairs, ==, threaded.pairs);
    g_assert_cmpstr(with.pairs, !=, without.pairs);
    /* A prior is never made from counts that another has touched. */
    g_assert_null(with.lexicon->prior);
    g_assert_nonnull(without.lexicon->prior);
}

static void test_published_does_not(void)
{
    g_auto(Release) plain = mine("--method=newsspike", "--as-published", NULL);
    g_auto(Release) without = mine("--method=newsspike", "--as-published", "--no-prior");
    g_assert_false(plain.used_prior);
    g_assert_cmpstr(plain.pairs, ==, without.pairs);
}

static gboolean has_filler(const PskPrior *prior, const char *word)
{
    guint32 filler = (guint32)psk_span_hash_folded((PskSpan){0, strlen(word)}, word);
    for (guint table = PSK_COUNTS_DISTRIBUTION; table < PSK_N_COUNTS; table++) {
        gsize cursor = 0;
        for (guint64 key; psk_map_next(prior->tables[table], &cursor, &key);)
            if ((guint32)key == filler)
                return TRUE;
    }
    return FALSE;
}

static void test_shipped(void)
{
    g_autoptr(PskLexicon) lexicon = psk_lexicon_load(NULL, NULL);
    g_autoptr(GBytes) bytes = psk_lexicon_pack(lexicon, FALSE);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/lexicon/lexicon.bin", NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) shipped = g_mapped_file_get_bytes(file);
    g_assert_true(g_bytes_equal(bytes, shipped)); /* so it has no examples */
    g_assert_cmpuint(g_bytes_get_size(shipped), <=, 10000000);

    g_autoptr(PskPrior) prior = psk_prior_unpack(lexicon->prior, NULL);
    g_assert_cmpuint(psk_map_get_size(prior->tables[PSK_COUNTS_SENTENCES]), ==, 0);
    static const char *const names[] = {"Trump", "Biden", "Apple", "Ukraine", "Musk", "Floyd"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_false(has_filler(prior, names[i]));
    g_assert_true(has_filler(prior, "man"));
    g_assert_true(has_filler(prior, "lawsuit"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mine-prior/default-uses-it", test_default_uses_it);
    g_test_add_func("/mine-prior/published-does-not", test_published_does_not);
    g_test_add_func("/mine-prior/shipped", test_shipped);
    return g_test_run();
}
