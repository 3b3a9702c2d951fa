/* The lexicon file and its prior. No mutation would find the checksum, so the input is tried as it
 * is, and then with one. What is read is looked up in, and must pack to bytes that can be read. */
#include "base/hash.h"
#include "fuzz.h"
#include "model/prior.h"
#include "query/lookup.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bare = g_bytes_new(data, size);
    g_autoptr(PskLexicon) unchecked = psk_lexicon_unpack(bare, NULL);
    guint64 checksum = GUINT64_TO_LE(psk_hash_bytes(data, size));
    GString *file = g_string_new_len((const char *)data, (gssize)size);
    g_string_append_len(file, (const char *)&checksum, sizeof checksum);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(file);
    g_autoptr(PskLexicon) lexicon = psk_lexicon_unpack(bytes, NULL);
    if (!lexicon)
        return 0;
    g_autoptr(PskPrior) prior = lexicon->prior ? psk_prior_unpack(lexicon->prior, NULL) : NULL;
    g_autoptr(PskLexiconSearch) search = psk_lexicon_search_new(lexicon, NULL);
    g_autoptr(PskLookup) lookup = psk_lexicon_search_look_up(search, "fire", NULL);
    g_autoptr(GBytes) packed = psk_lexicon_pack(lexicon, TRUE);
    g_autoptr(PskLexicon) again = psk_lexicon_unpack(packed, NULL);
    g_assert_cmpuint(again->rules->len, ==, lexicon->rules->len);
    return 0;
}
