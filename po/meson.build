translations = i18n.gettext('paraspike')[0]

# The program looks in the share folder above its own, so this link lets it run uninstalled.
run_command('ln', '-sfn', meson.current_build_dir(), meson.project_build_root() / 'share/locale',
  check: true,
)
