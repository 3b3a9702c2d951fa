tests += {
  'ingest-documents': files('test-documents.c', 'reading.c'),
  'ingest-exports': files('test-exports.c', 'reading.c'),
  'ingest-misreads': files('test-misreads.c', 'reading.c'),
  'ingest-pages': files('test-pages.c', 'reading.c'),
  'ingest-privacy': files('test-privacy.c', 'reading.c'),
  'ingest-records': files('test-records.c', 'reading.c'),
  'ingest-saved-pages': files('test-saved-pages.c', 'reading.c'),
  'ingest-source': files('test-source.c', 'reading.c'),
  'ingest-values': files('test-values.c'),
  'ingest-warc': files('test-warc.c', 'reading.c'),
  'ingest-web': files('test-web.c'),
  'ingest-workbooks': files('test-workbooks.c', 'reading.c'),
}
