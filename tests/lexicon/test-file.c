#include "../support/support.h"
#include "base/error.h"
#include "base/hash.h"
#include "invented.h"
#include "lexicon/file.h"

static void test_round_trip(void)
{
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    lexicon->prior = g_bytes_new_static("counts", 6);
    g_autoptr(GBytes) bytes = psk_lexicon_pack(lexicon, TRUE);
    g_autoptr(PskLexicon) read = psk_lexicon_unpack(bytes, NULL);
    g_autoptr(GBytes) again = psk_lexicon_pack(read, TRUE);
    g_assert_true(g_bytes_equal(bytes, again));
    g_assert_true(g_bytes_equal(read->prior, lexicon->prior));
    g_assert_cmpuint(read->rules->len, ==, lexicon->rules->len);
    for (guint i = 0; i < read->rules->len; i++) {
        const PskRule *was = &g_array_index(lexicon->rules, PskRule, i);
        const PskRule *is = &g_array_index(read->rules, PskRule, i);
        g_assert_cmpuint(is->rank, ==, was->rank);
        g_assert_cmpfloat(is->confidence, ==, was->confidence);
        for (guint side = 0; side < 2; side++) {
            g_assert_cmpstr(is->templates[side], ==, was->templates[side]);
            g_assert_cmpstr(is->args[side], ==, was->args[side]);
        }
    }
    const PskSense *buying = &g_array_index(read->senses, PskSense, 0);
    g_assert_cmpstr(buying->name, ==, "{a0} buy {a1}");
    g_assert_cmpstr(buying->members[3].template, ==, "{a1} be sold to {a0}");
}

static void test_no_names_without_examples(void)
{
    g_autofree char *folder = invented_lexicon_write(FALSE);
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    g_autoptr(GBytes) bytes = psk_lexicon_pack(lexicon, FALSE);
    g_assert_null(memmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "Norvik", 6));
    g_assert_null(memmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "Halden", 6));
    g_autoptr(PskLexicon) read = psk_lexicon_load(folder, NULL);
    static const char *const expected[] = {[3] = "someone", [4] = "missile", [5] = "Y", [6] = ""};
    for (guint i = 3; i < G_N_ELEMENTS(expected); i++) {
        g_assert_cmpstr(g_array_index(read->rules, PskRule, i).args[0], ==, "an organization");
        g_assert_cmpstr(g_array_index(read->rules, PskRule, i).args[1], ==, expected[i]);
    }
}

static PskError find_error(const char *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_assert_null(psk_lexicon_unpack(bytes, &error));
    g_assert_true(error->domain == PSK_ERROR);
    return error->code;
}

static void test_damage(void)
{
    enum { VERSION_AT = 8 };
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    gsize size;
    g_autofree char *data = g_bytes_unref_to_data(psk_lexicon_pack(lexicon, TRUE), &size);
    for (gsize i = 0; i < size; i++) {
        g_assert_cmpint(find_error(data, i), ==, i < 16 ? PSK_ERROR_INPUT : PSK_ERROR_DAMAGED);
        data[i] ^= 4;
        g_assert_cmpint(find_error(data, size), ==,
                        i < VERSION_AT ? PSK_ERROR_INPUT : PSK_ERROR_DAMAGED);
        data[i] ^= 4;
    }
    data[VERSION_AT]++;
    guint64 checksum = GUINT64_TO_LE(psk_hash_bytes(data, size - sizeof checksum));
    memcpy(data + size - sizeof checksum, &checksum, sizeof checksum);
    g_assert_cmpint(find_error(data, size), ==, PSK_ERROR_TOO_NEW);
}

static void test_folder_without_one(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(psk_lexicon_load(g_get_home_dir(), &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
    g_assert_nonnull(strstr(error->message, "holds no lexicon.bin"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lexicon-file/round-trip", test_round_trip);
    g_test_add_func("/lexicon-file/no-names-without-examples", test_no_names_without_examples);
    g_test_add_func("/lexicon-file/damage", test_damage);
    g_test_add_func("/lexicon-file/folder-without-one", test_folder_without_one);
    return g_test_run();
}
