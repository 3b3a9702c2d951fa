/* Dumps whose fields are not what their names suggest, and faults that must cost one item only. */
#include "../support/support.h"
#include "reading.h"

#define TIME "2020-05-15T10:00:00Z"
#define BUYS "Norvik buys Tellwave"
#define AT(time) "2020-05-" time "Z||A|\n"
#define POST(outlet, text) TIME "|" outlet "||" text "\n"
#define NO_ARTICLE(count) "in: skipped " count " no article"
#define NOT_PUBLIC "in: skipped 1 item that was not public"

/* The cases are written with ' for ". */
static void check_requoted(const ReadingCase *cases, guint n_cases)
{
    for (guint i = 0; i < n_cases; i++) {
        ReadingCase one = cases[i];
        g_autofree char *input = g_strdelimit(g_strdup(one.input), "'", '"');
        one.input = input;
        check_cases(&one, 1);
    }
}

static void test_dates(void)
{
    static const ReadingCase cases[] = {
        /* A local time. */
        {"title,created,created_utc\nA,1589565600,1589536800.0", AT("15T10:00:00")},
        {"title,date,date_unixtime\nA,2020-05-15T13:00:00,1589536800", AT("15T10:00:00")},
        {"title,published,timestamp\nA,2020-05-15 15:30,1589536812", AT("15T10:00:12")},
        {"title,date,date_gmt\nA,2020-05-15T06:00:00,2020-05-15T10:00:00", AT("15T10:00:00"),
         .options.time_zone = "America/New_York"},
        /* The time of a crawl or a change. */
        {"title,dateTime,dateTimePub\nA,2020-05-15T10:07:00Z," TIME, AT("15T10:00:00")},
        {"title,timestamp,date\nA,2020-06-01T08:00:00Z,2020-05-15", AT("15T00:00:00")},
        {"title,created_at,date\nA,2020-05-15T10:07:00Z," TIME, AT("15T10:00:00")},
        {"title,created_at,date\nA," TIME ",2020-06-01", AT("15T10:00:00")},
        {"title,created_at,posted_at\nA,2020-05-16T10:00:00Z," TIME, AT("15T10:00:00")},
        {"title,publish_date,created_at\nA,2020-05-15,2020-05-16T03:00:00Z", AT("15T00:00:00")},
        {"title,published,updated\nA,2020-05-15," TIME, AT("15T00:00:00")},
        {"title,published,updated\nA,soon," TIME, "", "\"soon\" is not a date", TRUE},
        /* A bare day. */
        {"title,publish_date,timestamp\nA,2020-05-15,1589536800", AT("15T10:00:00")},
        {"title,pub_date,datetime\nA,2020-05-15 00:00:00,2020-05-15T22:00:00-04:00",
         AT("16T02:00:00")},
        {"title,date,time\nA,2020-05-14,1589500900", AT("15T00:01:40")},
        {"title,published,date\nA,05/06/2020,2020-05-06T10:00:00Z", AT("06T10:00:00")},
        {"title,published,timestamp\nA,2 hours ago,1589536800", AT("15T10:00:00")},
        {"title,date\nA,05152020", AT("15T00:00:00")},
        {"title,published,timestamp\nA,2020-05-15,1589536800", AT("15T00:00:00"),
         .options.field_names[PSK_FIELD_DATE] = "published"},
        /* A time of day. */
        {"date,time,title\n2020-05-15,193000Z,A", AT("15T19:30:00")},
        {"date,time,title\n20200515,930,A", AT("15T09:30:00")},
        {"date,time,title\n2020-05-15,7pm,A", AT("15T19:00:00")},
        {"date,time,title\n2020-05-15,19.30,A", AT("15T19:30:00")},
        {"date,time,title\n2020-05-15T00:00:00,7:30 PM EDT,A", AT("15T23:30:00")},
        {"publish_date,publish_time,title\n2020-05-15,19:30,A", AT("15T19:30:00")},
        {"date,publish_time,title\n2020-05-15,1930,A", AT("15T19:30:00")},
        {"date,time,title\n2020-05-15,5 min read,A", AT("15T00:00:00")},
        /* Zones. */
        {"created_at,date,time,timezone,title\n2020-05-15 15:30:00 IST,2020-05-15,15:30:00,+0530,A",
         AT("15T10:00:00")},
        {"created_at,date,time,title\n2020-05-15 15:30:00 IST,2020-05-15,15:30:00,A", "",
         "the zone IST", TRUE},
        {"title,date\nA,15 May 2020 14:00 GST", "", "stands for several; name it with --time-zone",
         TRUE},
        {"title,date\nA,15 May 2020 13:00 AST", "", "the zone AST", TRUE},
        {"title,date\nA,15 May 2020 14:00 GST", AT("15T10:00:00"),
         .options.time_zone = "Asia/Dubai"},
        {"title,date\nA,15 May 2020 13:00 AST", AT("15T10:00:00"), .options.time_zone = "+03:00"},
        {"title,date\nA,15 May 2020 14:00 GST", "", "the zone GST", TRUE,
         .options.time_zone = "Europe/London"},
        {"title,date\nA,15 May 2020 04:00 CST", AT("15T10:00:00")},
        {"title,date\nA,15 May 2020 18:00 CST", AT("15T10:00:00"),
         .options.time_zone = "Asia/Shanghai"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define HASH "dQx7LmA2kPz0RtVb9sYcEwNf4HjUM"
#define GOOGLE "https://news.google.com/rss/articles/A"

static void test_texts(void)
{
    static const ReadingCase cases[] = {
        {"TITLE,PUBLISHER,STORY,TIMESTAMP\nA,Harbour Post \\(blog\\)," HASH ",1589536800000",
         TIME "|Harbour Post (blog)|A|\n"},
        {"title,date,story\n," TIME "," HASH, "", "no record has a title or a text", TRUE},
        {"title,date,article,story\nA," TIME ",17,It sank.", TIME "||A|It sank.\n"},
        {"title,date,summary,body\nA," TIME ",9e107d9d372bb6826bd81d3542a419d6,It sank.",
         TIME "||A|It sank.\n"},
        {"title,date,story\nA," TIME "," HASH, TIME "||A|" HASH "\n",
         .options.field_names[PSK_FIELD_TEXT] = "story"},
        {"title,date,summary,body\nA," TIME ",Photo: Ida Brandt,It sank.", TIME "||A|It sank.\n"},
        {"title,date,text\nA," TIME ",<p>Image by Ida Brandt</p><p>It sank.</p>",
         TIME "||A|It sank.\n"},
        {"title,date,text\nA," TIME ",Photo by a diver shows how the ferry sank",
         TIME "||A|Photo by a diver shows how the ferry sank\n"},
        {"title,date,link,summary\n" BUYS " - Dock TV," TIME "," GOOGLE "," BUYS "  Dock TV",
         TIME "|Dock TV|" BUYS " - Dock TV|\n"},
        {"{'title': '" BUYS " - Dock TV', 'description': '" BUYS "  Dock TV', 'published date': "
         "'" TIME "', 'url': '" GOOGLE "', 'publisher': {'href': 'https://dock.example', "
         "'title': 'Dock TV'}}",
         TIME "|Dock TV|" BUYS "|\n"},
        {"title,date,link,summary\nA - Dock TV," TIME "," GOOGLE ",A - Dock TV",
         TIME "|Dock TV|A - Dock TV|\n"},
        {"title,date,text\nFerry sinks - Dock TV," TIME ",Ferry sinks Dock TV says",
         TIME "||Ferry sinks - Dock TV|Ferry sinks Dock TV says\n"},
        {"{'response': {'results': [{'webPublicationDate': '" TIME "', 'webTitle': 'A', "
         "'fields': {'body': '<p>Old.</p>', 'bodyText': 'It sank.'}}]}}",
         TIME "||A|It sank.\n"},
        {"{'name': 'A', 'description': 'It sank.', 'datePublished': '" TIME "'}",
         TIME "||A|It sank.\n"},
        {"username,description,followers,tweet,date\nDockTV,We cover docks.,9,It sank.," TIME,
         POST("DockTV", "It sank.")},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));
}

#define TWARC                                                                                      \
    "id,referenced_tweets.retweeted.id,retweeted_username,created_at,text,source,"                 \
    "author.username,author.protected\n"
/* An id that was made at TIME. */
#define ORIGINAL "1261234868843446272"

static void test_outlets(void)
{
    static const ReadingCase cases[] = {
        {"indexed_date,media_name,publish_date,title,url\n"
         "2024-02-01 03:00:00+00:00,Harbour Post,2020-05-15,A,https://harbourpost.example/a",
         "2020-05-15T00:00:00Z|Harbour Post|A|\n"},
        {TWARC "1,,," TIME ",One\\nTwo,Dock's own app,HarbourPost,False",
         POST("HarbourPost", "One\nTwo")},
        {TWARC "2," ORIGINAL ",DockTV,2020-05-16T00:00:00Z,It sank.,Buffer,fan,False",
         POST("DockTV", "It sank.")},
        {TWARC "2," ORIGINAL ",," TIME ",RT @DockTV: It…,Buffer,fan,False", "",
         "a retweet without its original", TRUE},
        {TWARC "1,,," TIME ",Tip,Buffer,HarbourPost,True", "", NOT_PUBLIC},
        {"ID,Referenced Tweets Retweeted ID,Retweeted Username,Created At,Text\n2," ORIGINAL
         ".0,DockTV,2020-05-16,It sank.",
         POST("DockTV", "It sank.")},
        {"source,text,date\nTwitter for iPhone,It sank.," TIME, POST("", "It sank.")},
        {"source,text,date\nSocialFlow,It sank.," TIME, POST("Dock TV", "It sank."),
         .options.outlet = "Dock TV"},
        {"source,user,text,date\nDock's own app,DockTV,It sank.," TIME, POST("DockTV", "It sank.")},
        {"source,url,text,date\nAn app,https://x.com/DockTV/status/1,It sank.," TIME,
         POST("DockTV", "It sank.")},
        {"source,domain,text,date\nDock TV,dock.example,It sank.," TIME,
         POST("Dock TV", "It sank.")},
        {"url,text,date\nhttps://twitter.com/i/web/status/1,It sank.," TIME, POST("", "It sank.")},
        {"url,text,date\nhttps://t.me/s/DockTV/1,It sank.," TIME, POST("DockTV", "It sank.")},
        {"url,text,date\nhttps://m.test/@news/109,It sank.," TIME, POST("news@m.test", "It sank.")},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define USERS "'users': [{'id': '1', 'username': 'HarbourPost'}, {'id': '2', 'username': 'DockTV'"
#define REPOST(flag)                                                                               \
    "{'data': [{'id': '21', 'author_id': '1', 'created_at': '2020-05-16T10:00:00Z', 'text': "      \
    "'RT @DockTV: It…', 'referenced_posts': [{'type': 'retweeted', 'id': '20'}]}], 'includes': " \
    "{" USERS ", 'protected': " flag "}], 'posts': [{'id': '20', 'author_id': '2', "               \
    "'created_at': '" TIME "', 'text': 'It sank.'}]}}"
#define WEB_CLIENT(flag)                                                                           \
    "{'data': {'rest_id': '1', 'core': {'user_results': {'result': {'core': {'screen_name': "      \
    "'DockTV'}, 'privacy': {'protected': " flag "}}}}, 'legacy': {'id_str': '1', 'full_text': "    \
    "'It sank.', 'created_at': '" TIME "'}}}"
#define EXPORTED(text)                                                                             \
    "window.YTD.tweets.part0 = [{'tweet': {'id_str': '1', 'source': 'Buffer', 'created_at': "      \
    "'" TIME "', 'full_text': '" text "'}}]"

static void test_twitter(void)
{
    static const ReadingCase cases[] = {
        {REPOST("false"), POST("DockTV", "It sank.")},
        {REPOST("true"), "", NOT_PUBLIC},
        {"{'data': [{'id': '22', 'author_id': '1', 'created_at': '" TIME "', 'text': 'It…', "
         "'note_post': {'text': 'It sank.'}}], 'includes': {" USERS "}]}}",
         POST("HarbourPost", "It sank.")},
        {"{'data': [{'id': '" ORIGINAL "', 'edit_history_post_ids': [], 'username': 'DockTV', "
         "'text': 'It sank.'}]}",
         POST("DockTV", "It sank.")},
        {"{'data': [{'id': '1', 'event_type': 'MessageCreate', 'created_at': '" TIME "', "
         "'text': 'Tip'}]}",
         "", NOT_PUBLIC},
        {WEB_CLIENT("false"), POST("DockTV", "It sank.")},
        {WEB_CLIENT("true"), "", NOT_PUBLIC},
        {EXPORTED("It sank."), POST("", "It sank.")},
        {EXPORTED("RT @DockTV: It sank."), POST("DockTV", "It sank.")},
        {"{'meta': {'result_count': 0}}", ""},
        {"{'response': {'status': 'ok', 'results': []}}", ""},
        {"{'errors': [{'title': 'Not Found', 'detail': 'No such post'}]}", "",
         "with an error: No such post", TRUE},
        {"{'title': 'Unauthorized', 'type': 'about:blank', 'status': 401, 'detail': 'Bad key'}", "",
         "with an error: Bad key", TRUE},
        {"{'data': [{'id': '1', 'name': 'Ida', 'username': 'ida', 'created_at': '" TIME "', "
         "'description': 'Mum of two.'}]}",
         "", NO_ARTICLE("1 item that is")},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));

    g_autoptr(GBytes) tweets = bytes_of("window.YTD.tweets.part0 = [{\"id_str\": \"1\", "
                                        "\"created_at\": \"" TIME "\", \"text\": \"It sank.\"}]");
    g_autoptr(GBytes) account =
        bytes_of("window.YTD.account.part0 = [{\"account\": {\"username\": \"DockTV\"}}]");
    g_autoptr(GBytes) zip =
        pack("zip", NULL, MEMBERS({"data/tweets.js", tweets}, {"data/account.js", account}));
    g_autoptr(Reading) reading = read_bytes(zip, NULL);
    g_autofree char *articles = reading_describe(reading);
    g_assert_cmpstr(articles, ==, POST("DockTV", "It sank."));
}

#define MESSAGE(more)                                                                              \
    "{'id': 2, 'type': 'message', 'date': '2020-05-15T13:00:00', 'date_unixtime': "                \
    "'1589536800', " more "}"
#define CHAT(type, messages)                                                                       \
    "{'name': 'Harbour Post', 'type': " type ", 'id': 1001, 'messages': [" messages "]}"
#define CHANNEL(messages) CHAT("'public_channel'", messages)
#define TIP MESSAGE("'text': ['A ', {'type': 'bold', 'text': 'tip'}]")

static void test_telegram(void)
{
    static const ReadingCase cases[] = {
        {CHANNEL("{'id': 1, 'type': 'service', 'date_unixtime': '1589533200', 'title': 'Harbour "
                 "Post', 'text': ''}, " MESSAGE("'photo': 'a.jpg', 'text': ''") ", " TIP),
         POST("Harbour Post", "A tip"), NO_ARTICLE("2 items that are")},
        {CHANNEL(MESSAGE("'title': 'A song', 'forwarded_from': 'Dock TV', 'text': 'It sank.'")),
         POST("Dock TV", "It sank.")},
        {CHANNEL(MESSAGE("'rich_message': {'blocks': [{'type': 'heading', 'text': {'type': "
                         "'plain', 'text': 'Ferry'}}, {'type': 'paragraph', 'text': {'type': "
                         "'concat', 'text': [{'text': 'It '}, {'text': {'text': 'sank.'}}]}}]}")),
         POST("Harbour Post", "Ferry\nIt sank.")},
        {CHANNEL(MESSAGE("'author': 'Ida', 'text': 'It sank.'")), POST("Ida", "It sank."),
         .options.field_names[PSK_FIELD_OUTLET] = "author"},
        {CHAT("'personal_chat'", TIP), "", NOT_PUBLIC},
        {CHAT("'private_supergroup'", TIP), "", NOT_PUBLIC},
        {CHAT("'replies'", TIP), "", NOT_PUBLIC},
        {CHAT("null", TIP), "", NOT_PUBLIC},
        {"{'about': 'Your data', 'other_data': {'drafts': [{'date': '" TIME "', 'text': 'Tip'}]}, "
         "'chats': {'list': [" CHAT("'saved_messages'", TIP) ", " CHANNEL(TIP) "]}}",
         POST("Harbour Post", "A tip"), NOT_PUBLIC},
        {"{'_': 'Message', 'peer_id': {'_': 'PeerUser'}, 'date': '" TIME "', 'message': 'A tip'}",
         "", NOT_PUBLIC},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));
}

#define THING(kind, more)                                                                          \
    "{'kind': 'Listing', 'data': {'children': [{'kind': '" kind "', 'data': {'created': "          \
    "1589565600, 'created_utc': 1589536800, " more "}}]}}"
#define STATUS(account, more)                                                                      \
    "{'id': '1', 'created_at': '" TIME "', 'content': '<p>It sank.</p>', 'account': "              \
    "{'username': 'news', " account "}" more "}"
#define TO_ALL "'to': 'https://www.w3.org/ns/activitystreams#Public'"

static void test_reddit_and_mastodon(void)
{
    static const ReadingCase cases[] = {
        {THING("t3", "'title': 'A', 'selftext': 'It sank.', 'domain': 'dock.example'"),
         TIME "|dock.example|A|It sank.\n"},
        {THING("t3", "'title': 'A', 'selftext': '[deleted]'"), "", NOT_PUBLIC},
        {THING("t4", "'subject': 'A', 'body': 'Tip'"), "", NOT_PUBLIC},
        {THING("t5", "'title': 'News', 'description': 'Be kind.'"), "",
         NO_ARTICLE("1 item that is")},
        {STATUS("'acct': 'news', 'url': 'https://a.test/@news'", ", 'spoiler_text': 'Ferry sinks'"),
         TIME "|news@a.test|Ferry sinks|It sank.\n"},
        {STATUS("'acct': 'news@b.test'", ""), POST("news@b.test", "It sank.")},
        {"{'orderedItems': [{'type': 'Announce', 'actor': 'a', 'object': 'b', " TO_ALL "}, "
         "{'type': 'Create', 'actor': 'a', " TO_ALL ", 'object': {'type': 'Note', 'summary': "
         "'Ferry sinks', 'content': 'It sank.', 'published': '" TIME "', 'attributedTo': "
         "'https://a.test/users/news', " TO_ALL "}}]}",
         TIME "|news@a.test|Ferry sinks|It sank.\n", NO_ARTICLE("1 item that is")},
        {"{'type': 'Person', 'inbox': 'a', 'outbox': 'b', 'summary': 'Mum of two.', "
         "'published': '" TIME "'}",
         "", NO_ARTICLE("1 item that is")},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));
}

#define COMMIT(operation, collection, record)                                                      \
    "'operation': '" operation "', 'collection': 'app.bsky." collection "', 'rkey': '3k1', "       \
    "'record': {'createdAt': '" TIME "'" record "}"
#define EVENT(commit) "{'did': 'did:plc:a', 'kind': 'commit', 'commit': {" commit "}}\n"
#define NEW_POST COMMIT("create", "feed.post", ", 'langs': ['en'], 'text': 'It sank.'")
#define HIDDEN ", 'labels': {'values': [{'val': '!no-unauthenticated'}]}"

static void test_bluesky(void)
{
    static const ReadingCase cases[] = {
        {EVENT(NEW_POST) EVENT(COMMIT("create", "actor.profile", ", 'description': 'Mum of two.'"))
             EVENT(COMMIT("create", "feed.like", "")),
         POST("did:plc:a", "It sank."), NO_ARTICLE("2 items that are")},
        {"{'$type': 'message', 'payload': {'$type': 'network.bsky.jetstream.subscribeEvents#"
         "commit', 'did': 'did:plc:a', " NEW_POST "}}",
         POST("did:plc:a", "It sank.")},
        {EVENT(NEW_POST) EVENT(COMMIT("delete", "feed.post", "")), "", NOT_PUBLIC},
        {EVENT(COMMIT("create", "feed.post", ", 'text': 'Tip'" HIDDEN)), "", NOT_PUBLIC},
        {EVENT(NEW_POST) EVENT(COMMIT("update", "actor.profile", HIDDEN)), "", NOT_PUBLIC},
        {EVENT(NEW_POST) "{'did': 'did:plc:a', 'account': {'active': false}}", "", NOT_PUBLIC},
        {"{'did': 'did:plc:a', 'handle': 'a.test', 'description': 'Mum of two.', 'createdAt': "
         "'" TIME "'}",
         "", NO_ARTICLE("1 item that is")},
        {"{'uri': 'at://a/app.bsky.graph.list/1', 'value': {'description': 'Docks', 'createdAt': "
         "'" TIME "'}}",
         "", NO_ARTICLE("1 item that is")},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));
}

#define RSS(site, items)                                                                           \
    "<rss xmlns:media='http://search.yahoo.com/mrss/'><channel><link>" site "</link>\n" items      \
    "</channel></rss>"
#define ITEM(title, link, more)                                                                    \
    "<item><title>" title "</title><link>" link "</link><pubDate>" TIME "</pubDate>" more          \
    "</item>\n"
#define DOCK "https://dock.example/"
#define LONG_NAME "Harbour Port and Dock Trades - Weekly News Review"
#define ATOM(entry)                                                                                \
    "<feed xmlns='http://www.w3.org/2005/Atom' xml:base='" DOCK "news/'>" entry                    \
    "<title>A</title><updated>" TIME "</updated></entry></feed>"

static void test_feeds(void)
{
    static const ReadingCase cases[] = {
        {RSS("https://news.google.com/",
             ITEM(BUYS " - " LONG_NAME, GOOGLE,
                  "<description>&lt;a href='x'>" BUYS "&lt;/a>&amp;nbsp;&lt;font>" LONG_NAME
                  "&lt;/font></description><source url='" DOCK "'>" LONG_NAME "</source>")),
         TIME "|" LONG_NAME "|" BUYS "|\n"},
        {RSS("https://news.google.com/",
             ITEM("A \u2013 NPR - Radio", GOOGLE,
                  "<source url='https://npr.org'>NPR - Radio</source>")),
         TIME "|NPR|A|\n"},
        {RSS(DOCK, ITEM("A", DOCK "1", "<source url='" DOCK "rss'>Sport</source>")),
         TIME "|dock.example|A|\n"},
        {RSS(DOCK, ITEM("A", DOCK "1", "<media:description>A crane at dusk</media:description>")),
         TIME "|dock.example|A|\n"},
        {RSS(DOCK, ITEM("A", DOCK "1",
                        "<media:group><media:content type='video/mp4'/><media:description>It "
                        "sank.</media:description></media:group>")),
         TIME "|dock.example|A|It sank.\n"},
        {ATOM("<entry><link href='1'/><content type='image/png'>iVBORw0KGgo=</content>"),
         TIME "|dock.example|A|\n"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define JSON_FEED(item)                                                                            \
    "{'version': 'https://jsonfeed.org/version/1.1', 'home_page_url': '" DOCK "', 'language': "    \
    "'de', 'items': [{'title': 'A', 'date_published': '" TIME "'" item "}]}"

static void test_other_fields(void)
{
    /* The input, and then the link, the outlet, the language and, if it has its own, the id. */
    static const char *const cases[][2] = {
        {ATOM("<entry xml:base='2020/'><link href='a'/>"), DOCK "news/2020/a|dock.example||"},
        {ATOM("<entry><link xml:base='https://b.test/x/' href='b'/>"),
         "https://b.test/x/b|b.test||"},
        {JSON_FEED(", 'id': '1'"), "|dock.example|de|1"},
        {JSON_FEED(", 'url': '/1', 'language': 'en'"), DOCK "1|dock.example|en|"},
        {EVENT(NEW_POST), "https://bsky.app/profile/did:plc:a/post/3k1|did:plc:a|en|"
                          "at://did:plc:a/app.bsky.feed.post/3k1"},
        {"id,url,title,date\n101.0," DOCK "a\\?id=1,A," TIME, DOCK "a?id=1|dock.example||101"},
        {"id,title,date\n1.10,A," TIME, "|||1.10"},
        {TWARC "2," ORIGINAL ",DockTV," TIME ",It sank.,Buffer,fan,False",
         "https://twitter.com/DockTV/status/" ORIGINAL "|DockTV||" ORIGINAL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *input = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_autoptr(Reading) reading = read_text(input, NULL);
        g_assert_cmpuint(reading->articles->len, ==, 1);
        const PskArticle *article = reading->articles->pdata[0];
        g_autofree char *made_id = psk_article_make_id(article);
        g_autofree char *found =
            g_strjoin("|", article->url, article->outlet, article->language,
                      g_str_equal(article->id, made_id) ? "" : article->id, NULL);
        g_assert_cmpstr(found, ==, cases[i][1]);
    }
}

#define ELEMENT(title) "{'title': '" title "', 'date': '" TIME "', 'tags': [{'a': 1}]}"
#define RESPONSE(middle) "{'articles': [" ELEMENT("A") ",\n" middle ",\n" ELEMENT("C") "], 'n': 3}"
#define SOUND TIME "||A|\n" TIME "||C|\n"

static void test_faults(void)
{
    static const ReadingCase cases[] = {
        {RESPONSE(ELEMENT("B \\ Business")), SOUND, "in:2: skipped: its title is not valid JSON"},
        {RESPONSE(ELEMENT("B \\u12")), SOUND, "in:2: skipped: its title is not valid JSON"},
        {RESPONSE(ELEMENT("Caf\xe9")), SOUND, "in:2: skipped: its title is not UTF-8"},
        {RESPONSE(ELEMENT("He said 'no' today")), SOUND, "in:2: skipped: it is not valid JSON"},
        {"{'articles': [" ELEMENT("A") ", " ELEMENT("A 5' gun") ", " ELEMENT("C") "]}", SOUND,
         "in:1: skipped: it is not valid JSON"},
        {"{'articles': [" ELEMENT("A") ", " ELEMENT("C") ", " ELEMENT("B\\") "]}", SOUND,
         "in:1: skipped: it is not valid JSON"},
        {"{'note': '\\x', 'articles': [" ELEMENT("A") ", " ELEMENT("C") "]}", SOUND},
        /* What is mended is still private. */
        {CHAT("'personal_chat'", "{'id': 1, " TIP ", " TIP), "", "2 items that were not public"},
        {CHAT("'personal_chat'", MESSAGE("'text': 'a 'b' c'") ", " TIP), "", NOT_PUBLIC},
        {"{'data': [{'id': '1', 'author_id': '2', 'created_at': '" TIME "', 'text': 'Tip'}, "
         "{'id': '3', 'text': 'a 'b' c'}], 'includes': {" USERS ", 'protected': true}]}}",
         "", "not valid JSON", TRUE},
        {RSS("", ITEM("A", "", "") ITEM("Caf\xe9", "", "") ITEM("C", "", "<author>\xe9</author>")),
         SOUND, "in:3: skipped: its title is not UTF-8"},
    };
    check_requoted(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/misreads/dates", test_dates);
    g_test_add_func("/misreads/texts", test_texts);
    g_test_add_func("/misreads/outlets", test_outlets);
    g_test_add_func("/misreads/twitter", test_twitter);
    g_test_add_func("/misreads/telegram", test_telegram);
    g_test_add_func("/misreads/reddit-and-mastodon", test_reddit_and_mastodon);
    g_test_add_func("/misreads/bluesky", test_bluesky);
    g_test_add_func("/misreads/feeds", test_feeds);
    g_test_add_func("/misreads/other-fields", test_other_fields);
    g_test_add_func("/misreads/faults", test_faults);
    return g_test_run();
}
