#include "release/output/contents.h"

#include "base/hash.h"
#include "base/url.h"

char *psk_release_dup_title(const PskRelease *release)
{
    const PskProvenance *corpus = &release->summary->provenance;
    if (*release->options.credits.title)
        return g_strdup(release->options.credits.title);
    return g_strdup_printf("Paraphrases from the news of %s to %s",
                           psk_date_format(corpus->first_day).text,
                           psk_date_format(corpus->last_day).text);
}

gboolean psk_release_is_restricted(const PskRelease *release, const PskMention *mention)
{
    return release->restricted &&
           psk_map_find(release->restricted, psk_hash_string(mention->article));
}

/* The store removes the secrets from a mention's link and id, but a sentence that version 0.1.0
 * mined may quote a link. */
static gboolean has_secrets(const char *text)
{
    g_autofree char *clean = strstr(text, "://") ? g_strdup(text) : NULL;
    return clean && psk_text_remove_url_secrets(&clean);
}

PskMention psk_release_redact(const PskRelease *release, const PskMention *mention)
{
    PskMention shown = *mention;
    if (release->text == PSK_TEXT_NONE || psk_release_is_restricted(release, mention) ||
        has_secrets(mention->text))
        shown.text = "";
    return shown;
}
