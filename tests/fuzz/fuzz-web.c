/* What only `collect` reads: robots.txt, lists of feeds and addresses. Nothing connects. */
#include "fuzz.h"
#include "ingest/records/credentials.h"
#include "ingest/web/address.h"
#include "ingest/web/feed-list.h"
#include "ingest/web/robots.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    const char *last_line = strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
    g_autoptr(PskRobots) robots = psk_robots_parse((const char *)data, size);
    psk_robots_allow(robots, last_line);
    g_assert_cmpfloat(psk_robots_get_delay(robots), >=, 0);

    g_autofree char *address = psk_address_dup_redacted(last_line);
    g_assert_true(g_utf8_validate(address, -1, NULL));

    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PskSource) source = psk_source_open_bytes("in", bytes, NULL);
    g_autoptr(GPtrArray) urls = g_ptr_array_new_with_free_func(g_free);
    if (source && psk_feed_list_read(source, urls, NULL))
        psk_redirect_keeps_trust(urls->pdata[0], urls->pdata[urls->len - 1]);
    return 0;
}
