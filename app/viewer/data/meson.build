# The program looks in the share folder above its own, so this link lets it run uninstalled.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: application_id + '.gschema.xml')
run_command('mkdir', '-p', meson.project_build_root() / 'share' / 'glib-2.0', check: true)
run_command('ln', '-sfn', meson.current_build_dir(),
  meson.project_build_root() / 'share' / 'glib-2.0' / 'schemas', check: true)
