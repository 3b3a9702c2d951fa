/* What must never become part of an article: posts that were not public, and secrets in links. */
#include "../support/support.h"
#include "base/url.h"
#include "reading.h"

#define TIME "2020-05-15T10:00:00Z"
#define ONE_SKIPPED "in: skipped 1 item that was not public\n"
#define TWEET(more) "{'id_str': '1', 'created_at': '" TIME "', 'text': 'Tip'" more "}"
#define STATUS(visibility, more)                                                                   \
    "{'id': '1', 'created_at': '" TIME                                                             \
    "', 'content': 'Tip', 'account': {'acct': 'a'}, 'visibility': '" visibility "'" more "}"
#define NOTE(audience)                                                                             \
    "{'orderedItems': [{'type': 'Create', 'actor': 'a', " audience                                 \
    ", 'object': {'attributedTo': 'a', 'published': '" TIME "', 'content': 'Tip', " audience       \
    "}}]}"
#define PUBLIC "'https://www.w3.org/ns/activitystreams#Public'"
#define TWITTER_2(flag)                                                                            \
    "{'data': [{'id': '1', 'author_id': '9', 'created_at': '" TIME                                 \
    "', 'text': 'Tip'}], 'includes': {'users': [{'id': '9', 'protected': " flag "}]}}"
#define BLUESKY(label)                                                                             \
    "{'uri': 'at://a/b/c', 'author': {'labels': [{'val': '" label                                  \
    "'}]}, 'record': {'text': 'Tip', 'createdAt': '" TIME "'}}"
#define TELEGRAM(type)                                                                             \
    "{'type': '" type "', 'messages': [{'type': 'message', 'date': '" TIME "', 'text': 'Tip'}]}"
#define EXPORT(name) "window.YTD." name ".part0 = [{'tweet': " TWEET("") "}]"
#define WORDPRESS(more)                                                                            \
    "<rss xmlns:wp='w'><channel><item><title>Tip</title><pubDate>" TIME "</pubDate>" more          \
    "</item></channel></rss>"

/* The cases are written with ' for ". */
static GBytes *requote(const char *text)
{
    return g_bytes_new_take(g_strdelimit(g_strdup(text), "'", '"'), strlen(text));
}

/* Each private input stands beside its public twin, which must still be read. */
static void test_posts(void)
{
    static const char *const cases[][2] = {
        {TWEET(", 'user': {'protected': true}"), TWEET(", 'user': {'protected': false}")},
        {TWEET(", 'retweeted_status': " TWEET(", 'user': {'protected': true}")),
         TWEET(", 'retweeted_status': " TWEET(""))},
        {TWEET(", 'recipient_id': 2"), TWEET(", 'in_reply_to_user_id': 2")},
        {TWEET(", 'deleted_at': '" TIME "'"), TWEET(", 'deleted_at': null")},
        {TWITTER_2("true"), TWITTER_2("false")},
        {"{'data': [{'dm_conversation_id': '1-2', 'created_at': '" TIME "', 'text': 'Tip'}]}",
         "{'data': [{'conversation_id': '1', 'created_at': '" TIME "', 'text': 'Tip'}]}"},
        {EXPORT("deleted_tweets"), EXPORT("tweets")},
        {"\n" EXPORT("twitter_circle_tweet"), "\n" EXPORT("tweet")},
        {"window.YTD.direct_messages_group.part0 = [{'dmConversation': {'messages': "
         "[{'messageCreate': {'text': 'Tip', 'createdAt': '" TIME "'}}]}}]",
         EXPORT("community_tweet")},
        {STATUS("direct", ""), STATUS("public", "")},
        {STATUS("private", ""), STATUS("unlisted", "")},
        {STATUS("circle", ""), STATUS("public", ", 'local_only': false")},
        {STATUS("public", ", 'reblog': " STATUS("private", "")),
         STATUS("public", ", 'reblog': " STATUS("public", ""))},
        {NOTE("'to': ['https://m.test/a/followers'], 'cc': []"), NOTE("'to': [" PUBLIC "]")},
        {NOTE("'to': 'https://m.test/Public'"), NOTE("'to': [], 'cc': " PUBLIC)},
        {BLUESKY("!no-unauthenticated"), BLUESKY("news")},
        {TELEGRAM("personal_chat"), TELEGRAM("public_channel")},
        {"text,date,author.protected\nTip," TIME ",True",
         "text,date,author.protected\nTip," TIME ",False"},
        {"text,date,Visibility\nTip," TIME ",Direct", "text,date,type\nTip," TIME ",private"},
        {WORDPRESS("<wp:status>draft</wp:status>"), WORDPRESS("<wp:status>publish</wp:status>")},
        {WORDPRESS("<wp:post_password>x</wp:post_password>"), WORDPRESS("<wp:post_password/>")},
        {WORDPRESS("<control><draft>yes</draft></control>"),
         WORDPRESS("<control><draft>no</draft></control>")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (guint is_public = 0; is_public < 2; is_public++) {
            g_autoptr(GBytes) bytes = requote(cases[i][is_public]);
            g_autoptr(Reading) reading = read_bytes(bytes, NULL);
            if (reading->articles->len != is_public || reading->n_skipped != !is_public ||
                !g_str_equal(reading->messages->str, is_public ? "" : ONE_SKIPPED))
                g_test_fail_printf("%s: %u read; %s", cases[i][is_public], reading->articles->len,
                                   reading->messages->str);
        }
    }
}

#define CHANGE(day, action) "{'protectedHistory': {'protectedAt': '" day "', 'action': " action "}}"
#define HISTORY "window.YTD.protected_history.part0 = "

static void test_account_exports(void)
{
    static const struct {
        const char *history;
        guint n_read;
    } cases[] = {
        {HISTORY "[]", 1},
        {HISTORY "[" CHANGE("2020-05-02", "'Protect'") "," CHANGE("2020-05-01", "'Unprotect'") "]",
         0},
        {HISTORY "[" CHANGE("2020-05-01", "'Protect'") "," CHANGE("2020-05-02", "'Unprotect'") "]",
         1},
    };
    g_autoptr(GBytes) tweets = requote(EXPORT("tweets"));
    g_autoptr(GBytes) deleted = requote(EXPORT("deleted_tweets"));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) history = requote(cases[i].history);
        g_autoptr(GBytes) zip =
            pack("zip", NULL,
                 MEMBERS({"data/tweets.js", tweets}, {"data/deleted-tweets.js", deleted},
                         {"data/protected-history.js", history}));
        g_autoptr(Reading) reading = read_bytes(zip, NULL);
        g_assert_false(reading->failed);
        g_assert_cmpuint(reading->articles->len, ==, cases[i].n_read);
        g_assert_cmpuint(reading->n_skipped, ==, 2 - cases[i].n_read);
    }
}

static void test_links(void)
{
    static const char *const cases[][2] = {
        {"http://ann:hunter2@a.test:81/x", "http://a.test:81/x"},
        {"http://ann:p@ss@a.test/x", "http://a.test/x"},
        {"http://ann:pa/ss@a.test/x", "http://a.test/x"},
        {"https://a.test/x?access_token=S", "https://a.test/x"},
        {"https://a.test/x?KEY=S&id=3&Api-Key=S#top", "https://a.test/x?id=3#top"},
        {"https://a.test/x?id=3&%74oken=S&amp;X-Amz-Signature=S", "https://a.test/x?id=3&amp"},
        {"https://a.test/x;jsessionid=S?id=3", "https://a.test/x?id=3"},
        {"https://a.test/x#id_token=S&tab=2", "https://a.test/x#tab=2"},
        {"https://a.test/x?sid=0123456789abcdef01234567", "https://a.test/x"},
        {"https://a.test/2020/http://ann:S@b.test/", "https://a.test/2020/http://b.test/"},
        {"https://a.test/?u=http%3A%2F%2Fb.test%2F%3Fpwd%3DS",
         "https://a.test/?u=http%3A%2F%2Fb.test%2F"},
        /* These stay. */
        {"https://m.test:443/@ann/1?articlekey=7&keyword=key&sid=12&key=&&x=%zz%2f#a=b"},
        {"https://[::1]/@ann?author=ann@a.test"},
        {"mailto:ann@a.test"},
        {""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        gboolean had_secrets;
        g_autofree char *clean = psk_url_dup_without_secrets(cases[i][0], &had_secrets);
        g_assert_cmpstr(clean, ==, cases[i][1] ? cases[i][1] : cases[i][0]);
        g_assert_cmpint(had_secrets, ==, cases[i][1] != NULL);
    }
}

static void test_articles(void)
{
    g_autoptr(Reading) reading =
        read_text("id,url,text,date\n"
                  ",http://ann:S@a.test/1,See http://a.test/2?token=S.,2020-05-11\n"
                  ",http://a.test/1,See http://a.test/2.,2020-05-11\n"
                  "http://a.test/?key=1,,One,2020-05-12\n"
                  "http://a.test/?key=2,,Two,2020-05-12\n",
                  NULL);
    PskArticle **articles = (PskArticle **)reading->articles->pdata;
    g_assert_cmpstr(articles[0]->url, ==, "http://a.test/1");
    g_assert_cmpstr(articles[0]->text, ==, "See http://a.test/2.");
    g_assert_cmpstr(articles[0]->id, ==, articles[1]->id);
    g_assert_true(articles[0]->restricted && !articles[1]->restricted);
    g_assert_null(strstr(articles[2]->id, "key"));
    g_assert_cmpstr(articles[2]->id, !=, articles[3]->id);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/privacy/posts", test_posts);
    g_test_add_func("/privacy/account-exports", test_account_exports);
    g_test_add_func("/privacy/links", test_links);
    g_test_add_func("/privacy/articles", test_articles);
    return g_test_run();
}
