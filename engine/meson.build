# The stages, in the order data flows. Each uses only those before it.
stages = ['base', 'core', 'ingest', 'text', 'extract', 'story', 'event', 'model', 'rank',
  'lexicon', 'evaluate', 'draw', 'store', 'pipeline', 'query', 'release', 'api']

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

# The installed library exports api/paraspike.h and nothing else.
libparaspike = shared_library('paraspike',
  link_whole: engine,
  dependencies: engine_deps,
  link_args: '-Wl,--version-script=' + meson.project_source_root() / 'packaging/exports.map',
  version: '0.0.0',
  install: true,
)
install_headers('api/paraspike.h')
import('pkgconfig').generate(
  name: 'paraspike',
  description: 'Mines paraphrases from dated English news',
  libraries: ['-L${libdir}', '-lparaspike'],
  requires: 'gio-2.0',
)
