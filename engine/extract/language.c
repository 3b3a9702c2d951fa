#include "extract/language.h"

/* Latin letters with their accents end here, and general punctuation starts at the second. */
enum { LAST_LATIN = 0x036f, FIRST_SIGN = 0x1e00, LAST_SIGN = 0x2fff, FIRST_EMOJI = 0x1f000 };

static gboolean is_other_script(const char *character)
{
    if (!(*character & 0x80))
        return FALSE;
    gunichar code = g_utf8_get_char(character);
    return (code > LAST_LATIN && code < FIRST_SIGN) || (code > LAST_SIGN && code < FIRST_EMOJI);
}

gboolean psk_language_is_english(const PskWordTable *table, PskSubstr title, PskSubstr text,
                                 const char *tag)
{
    guint n_words = 0, n_english = 0, n_foreign = 0, n_other_script = 0;
    for (PskSubstr word; psk_substr_length(word = psk_substr_take_first_word(&title)) > 0 ||
                         psk_substr_length(word = psk_substr_take_first_word(&text)) > 0;
         n_words++) {
        PskWordBits classes = psk_word_table_lookup(table, psk_substr_key(word));
        n_english += (classes & PSK_WORD_ENGLISH) != 0;
        /* With a capital it is likely part of a name: Los Angeles, El Paso. */
        n_foreign += classes & PSK_WORD_FOREIGN && !g_ascii_isupper(*word.start);
        n_other_script += is_other_script(word.start);
    }
    if (2 * n_other_script > n_words || n_foreign >= n_english + 2)
        return FALSE;
    /* Feeds keep their site's tag on its English edition. */
    return !*tag || g_ascii_strncasecmp(tag, "en", 2) == 0 || n_english >= 3 + 3 * n_foreign;
}
