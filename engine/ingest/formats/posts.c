#include "ingest/formats/posts.h"

#include "ingest/formats/bluesky.h"
#include "ingest/formats/mastodon.h"
#include "ingest/formats/telegram.h"
#include "ingest/formats/twitter.h"

/* Reddit's accounts, subreddits, awards and "load more comments". Its posts need only their names.
 */
static gboolean is_other_reddit_thing(json_object *object)
{
    static const char *const kinds[] = {"t2", "t5", "t6", "more", NULL};
    const char *kind = psk_json_find_text(object, "kind");
    const char *name = kind ? NULL : psk_json_find_text(object, "name");
    return (kind && g_strv_contains(kinds, kind) && psk_json_find(object, "data")) ||
           (name && g_str_has_prefix(name, "t5_"));
}

PskPostOutcome psk_post_read(json_object *post, json_object *envelope, PskRecord *record,
                             const char **format)
{
    if (psk_telegram_is_message(post, envelope)) {
        *format = "Telegram";
        return psk_telegram_read(post, envelope, record) ? PSK_POST_READ : PSK_POST_IS_NO_ARTICLE;
    }
    if (psk_mastodon_read(post, record)) {
        *format = "Mastodon";
        return PSK_POST_READ;
    }
    if (is_other_reddit_thing(post) || psk_activity_is_no_article(post) ||
        psk_bluesky_is_no_article(post))
        return PSK_POST_IS_NO_ARTICLE;
    if (psk_json_find(post, "title"))
        return PSK_NOT_A_POST;
    if (psk_bluesky_read(post, record)) {
        *format = "Bluesky";
        return PSK_POST_READ;
    }
    if (!psk_twitter_is_tweet(post, envelope))
        return PSK_NOT_A_POST;
    *format = "Twitter";
    return psk_twitter_read(post, envelope, record) ? PSK_POST_READ : PSK_POST_LACKS_ORIGINAL;
}

gboolean psk_envelope_is_private(json_object *object)
{
    return psk_activity_is_private(object) || psk_telegram_is_private(object);
}
