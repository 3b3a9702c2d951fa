test('source-hash', find_program('source-hash'), args: files('../../tools/hash-sources.sh'))

tests += {
  'any-tree': files('test-any-tree.c'),
  'clean': files('test-clean.c'),
  'extract': files('test-extract.c'),
  'extraction-scores': files('test-scores.c'),
  'reader': files('test-reader.c'),
}
