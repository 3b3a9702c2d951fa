engine_sources += files(
  'account-export.c',
  'conversion.c',
  'credentials.c',
  'date-choice.c',
  'file-kind.c',
  'file-report.c',
  'record.c',
  'sink-exports.c',
  'sink-records.c',
  'sink.c',
  'timestamp.c',
)
