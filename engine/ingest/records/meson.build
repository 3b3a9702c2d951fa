engine_sources += files(
  'conversion.c',
  'credentials.c',
  'record.c',
  'sink.c',
  'timestamp.c',
)
