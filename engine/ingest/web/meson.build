engine_sources += files(
  'address.c',
  'crawler.c',
  'feed-list.c',
  'http.c',
  'robots.c',
  'transfer.c',
)
