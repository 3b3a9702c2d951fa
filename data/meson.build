# Programs look for share/paraspike above their own folder, so this link lets them run uninstalled.
run_command('mkdir', '-p', meson.project_build_root() / 'share', check: true)
run_command('ln', '-sfn', meson.current_source_dir(),
  meson.project_build_root() / 'share' / 'paraspike', check: true)

install_subdir('.', install_dir: data_dir, strip_directory: true,
  exclude_directories: 'systemd',
  exclude_files: 'meson.build',
)
