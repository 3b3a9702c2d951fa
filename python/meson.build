python3 = import('python').find_installation(required: false, disabler: true)

# Meson's own choice is a folder that Debian's Python does not search, for any prefix but /usr.
python_dir = get_option('python.purelibdir')
if python_dir == '' and python3.found()
  python_dir = run_command(python3, '-c', '''import site, sys
lib = sys.argv[1] + "/lib/"
searched = [d for d in [*site.getsitepackages(), site.getusersitepackages()] if d.startswith(lib)]
print(searched[0] if searched else lib + "python%d.%d/site-packages" % sys.version_info[:2])''',
    get_option('prefix'), check: true).stdout().strip()
endif
if python_dir != ''
  install_data('paraspike/__init__.py', 'paraspike/_library.py', 'paraspike/py.typed',
    install_dir: python_dir / 'paraspike',
  )
endif
