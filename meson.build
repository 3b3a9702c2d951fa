project('paraspike', 'c',
  version: '0.2.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
data_dir = get_option('prefix') / get_option('datadir') / 'paraspike'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Paraspike"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # Fused multiply-adds would round differently from one processor to the next.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

configure_file(output: 'config.h', configuration: {
  'PSK_VERSION': '"@0@"'.format(meson.project_version()),
  'PSK_DATA_DIR': '"@0@"'.format(data_dir),
  'PSK_WORDNET_DIR': '"@0@"'.format(get_option('wordnet_dir')),
})

# Debian's lp_solve is static and leaves COLAMD out. Its makers' own is shared and whole.
lp_solve = cc.find_library('lpsolve55_pic', required: false)
lp_solve = lp_solve.found() ? [lp_solve, cc.find_library('colamd')] : cc.find_library('lpsolve55')

engine_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gio-unix-2.0', include_type: 'system'),
  dependency('json-c', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('libbrotlidec', include_type: 'system'),
  dependency('libcurl', include_type: 'system'),
  dependency('libdeflate', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('nettle', include_type: 'system'),
  dependency('libzstd', version: '>= 1.4', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('sqlite3', version: '>= 3.40', include_type: 'system'),
  cc.find_library('csv'),
  lp_solve,
  cc.find_library('dl'),
  cc.find_library('m'),
]

subdir('data')
subdir('engine')
subdir('app/cli')

gtk_dep = dependency('gtk4', version: '>= 4.8', required: get_option('viewer'), include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', required: get_option('viewer'),
  include_type: 'system',
)
has_viewer = gtk_dep.found() and adwaita_dep.found()
if has_viewer
  i18n = import('i18n')
  subdir('po')
  subdir('app/viewer')
endif

subdir('packaging')
subdir('python')
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
