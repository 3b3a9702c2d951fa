engine_sources += files(
  'align-propositions.c',
  'align-words.c',
  'features.c',
  'labels.c',
  'matches.c',
  'model.c',
  'paraphrase-table.c',
  'words.c',
)
