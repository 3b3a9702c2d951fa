tests += {
  'any-tree': files('test-any-tree.c'),
  'clean': files('test-clean.c'),
  'extract': files('test-extract.c'),
  'extraction-scores': files('test-scores.c'),
  'reader': files('test-reader.c'),
}
