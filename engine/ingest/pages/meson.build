engine_sources += files(
  'document.c',
  'headline.c',
  'http-message.c',
  'lead.c',
  'markup.c',
  'metadata.c',
  'page-date.c',
  'page-match.c',
  'page-words.c',
  'page.c',
  'paragraphs.c',
)
