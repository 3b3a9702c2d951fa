engine_sources += files(
  'all-phrases.c',
  'chirps.c',
  'combined.c',
  'cosine.c',
  'newsspike.c',
  'pairwise.c',
  'resolver.c',
)
