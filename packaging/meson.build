doc_dir = get_option('datadir') / 'doc' / 'paraspike'
install_subdir('../docs', install_dir: doc_dir, strip_directory: true)
install_subdir('../data/systemd', install_dir: doc_dir / 'examples', strip_directory: true)

install_data('completion.bash', rename: 'paraspike',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

pages = has_viewer ? ['paraspike.1', 'paraspike-viewer.1'] : ['paraspike.1']
foreach page : pages
  install_man(configure_file(input: page + '.in', output: page, configuration: {
    'VERSION': meson.project_version(),
    'DATA_DIR': data_dir,
    'DOC_DIR': get_option('prefix') / doc_dir,
    'WORDNET_DIR': get_option('wordnet_dir'),
  }))
endforeach
