engine_sources += files(
  'checkpoints.c',
  'day-pipeline.c',
  'day-writer.c',
  'decide.c',
  'mine.c',
  'prior.c',
  'read.c',
  'replay.c',
  'resources.c',
  'result.c',
  'saving.c',
  'walk.c',
)

# What a day gave goes stale with any change to the code that decided it.
deciding_folders = []
foreach folder : ['base', 'core', 'text', 'story', 'event', 'model', 'model/features',
  'model/statistics', 'rank', 'rank/methods', 'pipeline/mine']
  deciding_folders += meson.project_source_root() / 'engine' / folder
endforeach
engine_sources += custom_target('miner-source-hash',
  output: 'source-hash.c',
  command: [find_program('../../../tools/hash-sources.sh'), '-n', 'psk_miner_source_hash',
    '@OUTPUT@', deciding_folders,
    files('../../ingest/outlet.c', '../../lexicon/types.c')],
  build_always_stale: true,
)
