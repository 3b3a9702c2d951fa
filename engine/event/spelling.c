/* One edit leaves either the start or the end of a text whole, so those are the only keys needed.
 */
#include "event/spelling.h"

#include "base/buckets.h"
#include "base/hash.h"
#include "base/map.h"

enum { END_LENGTH = 4, SHORTEST = 7, MOST_TRIED = 32 };

typedef struct {
    const char *text;
    gsize length;
    guint64 key;
} Spelling;

struct PskSpellings {
    GArray *known;
    PskBuckets *by_ends;
    GArray *tried;
    PskMap *settled; /* a key -> the key that it was given */
};

PskSpellings *psk_spellings_new(void)
{
    PskSpellings *spellings = g_new0(PskSpellings, 1);
    *spellings =
        (PskSpellings){g_array_new(FALSE, FALSE, sizeof(Spelling)), psk_buckets_new(),
                       g_array_new(FALSE, FALSE, sizeof(guint)), psk_map_new(sizeof(guint64))};
    return spellings;
}

void psk_spellings_free(PskSpellings *spellings)
{
    g_array_unref(spellings->known);
    psk_buckets_free(spellings->by_ends);
    g_array_unref(spellings->tried);
    psk_map_free(spellings->settled);
    g_free(spellings);
}

static gboolean are_one_edit_apart(const Spelling *shorter, const Spelling *longer)
{
    if (shorter->length > longer->length)
        return are_one_edit_apart(longer, shorter);
    if (longer->length - shorter->length > 1)
        return FALSE;
    gsize same = 0;
    while (same < shorter->length &&
           g_ascii_tolower(shorter->text[same]) == g_ascii_tolower(longer->text[same]))
        same++;
    if (same == longer->length)
        return TRUE;
    gsize rest = longer->length - same - 1;
    return !g_ascii_isdigit(longer->text[same]) &&
           g_ascii_strncasecmp(shorter->text + shorter->length - rest, longer->text + same + 1,
                               rest) == 0;
}

static guint64 hash_end(const char *text, gboolean is_start)
{
    char letters[END_LENGTH];
    for (int i = 0; i < END_LENGTH; i++)
        letters[i] = g_ascii_tolower(text[i]);
    return psk_hash_bytes(letters, END_LENGTH) + is_start;
}

static guint64 find_spelling(PskSpellings *spellings, const char *text, gsize length, guint64 key)
{
    if (length < SHORTEST)
        return key;
    Spelling spelling = {text, length, key};
    guint64 ends[] = {hash_end(text, TRUE), hash_end(text + length - END_LENGTH, FALSE)};
    g_array_set_size(spellings->tried, 0);
    for (int i = 0; i < 2; i++)
        psk_buckets_collect(spellings->by_ends, ends[i], MOST_TRIED, spellings->tried);
    for (guint i = 0; i < spellings->tried->len; i++) {
        const Spelling *known =
            &g_array_index(spellings->known, Spelling, g_array_index(spellings->tried, guint, i));
        if (are_one_edit_apart(&spelling, known))
            return known->key;
    }
    for (int i = 0; i < 2; i++)
        psk_buckets_add(spellings->by_ends, ends[i], spellings->known->len);
    g_array_append_val(spellings->known, spelling);
    return key;
}

guint64 psk_spellings_settle(PskSpellings *spellings, const char *text, gsize length, guint64 key)
{
    guint64 *settled = psk_map_get(spellings->settled, key);
    if (*settled == 0)
        *settled = find_spelling(spellings, text, length, key);
    return *settled;
}
