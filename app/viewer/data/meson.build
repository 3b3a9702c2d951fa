share = get_option('datadir')

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: share / 'applications',
)
appstream_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: share / 'metainfo',
)

mime_file = files(application_id + '.mime.xml')
install_data(mime_file, rename: application_id + '.xml', install_dir: share / 'mime/packages')
install_data('icons' / application_id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('icons/bursts-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: share / 'icons/hicolor/symbolic/apps',
)

schema_file = files(application_id + '.gschema.xml')
install_data(schema_file, install_dir: share / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

# The program looks in the share folder above its own, so this link lets it run uninstalled.
run_command('mkdir', '-p', meson.project_build_root() / 'share/glib-2.0', check: true)
run_command('ln', '-sfn', meson.current_build_dir(),
  meson.project_build_root() / 'share/glib-2.0/schemas', check: true)

# A desktop's caches are refreshed where it has the tools; a package's own triggers do the same.
gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
