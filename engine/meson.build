# The stages, in the order data flows. Each uses only those before it.
stages = ['core', 'ingest', 'text', 'extract', 'event', 'model', 'align', 'rank', 'evaluate', 'draw',
  'store', 'pipeline', 'query', 'release']

engine_sources = []
foreach stage : stages
  subdir(stage)
endforeach

engine_includes = include_directories('.', '..')
engine = static_library('paraspike-engine', engine_sources,
  include_directories: engine_includes,
  dependencies: engine_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
engine_dep = declare_dependency(
  link_with: engine,
  include_directories: engine_includes,
  dependencies: engine_deps,
)
