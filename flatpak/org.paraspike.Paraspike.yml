# docs/installing.md gives the origin of each checksum, and how far this has been checked.
id: org.paraspike.Paraspike
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: paraspike-viewer

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  # To collect feeds.
  - --share=network
  # A project has -wal, -shm and -lock files beside it, and a release is built beside its folder,
  # so the one file that the file chooser grants is not enough.
  - --filesystem=xdg-documents:create

cleanup:
  - /include
  - /lib/cmake
  - /lib/libparaspike.so*
  - /lib/pkgconfig
  - /share/bash-completion
  - /share/man

modules:
  # Its own build script probes the system with C that GCC 14 refuses.
  - name: lp_solve
    buildsystem: simple
    build-commands:
      - >-
        cc $CFLAGS -std=gnu17 -fPIC -shared -Wl,-Bsymbolic -Wl,-soname,liblpsolve55.so
        -I. -Ibfp -Ibfp/bfp_LUSOL -Ibfp/bfp_LUSOL/LUSOL -Icolamd -Ishared
        -DYY_NEVER_INTERACTIVE -DPARSER_LP -DINVERSE_ACTIVE=INVERSE_LUSOL -DRoleIsExternalInvEngine
        lp_Hash.c lp_MDO.c lp_MPS.c lp_SOS.c lp_crash.c lp_lib.c lp_matrix.c lp_mipbb.c lp_params.c
        lp_presolve.c lp_price.c lp_pricePSE.c lp_report.c lp_rlp.c lp_scale.c lp_simplex.c
        lp_utils.c lp_wlp.c fortify.c ini.c yacc_read.c colamd/colamd.c
        shared/commonlib.c shared/mmio.c shared/myblas.c
        bfp/bfp_LUSOL/lp_LUSOL.c bfp/bfp_LUSOL/LUSOL/lusol.c
        $LDFLAGS -lm -ldl -o liblpsolve55.so
      - install -D -t $FLATPAK_DEST/lib liblpsolve55.so
      - install -D -m 644 -t $FLATPAK_DEST/include/lpsolve lp_*.h
    sources:
      - type: archive
        url: https://downloads.sourceforge.net/lpsolve/lp_solve_5.5.2.5_source.tar.gz
        sha256: 201a7c62b8b3360c884ee2a73ed7667e5716fc1e809755053b398c2f5b0cf28a

  # One C file, whose configure script does not know 64-bit Arm.
  - name: libcsv
    buildsystem: simple
    build-commands:
      - cc $CFLAGS -std=gnu17 -fPIC -shared -Wl,-soname,libcsv.so libcsv.c $LDFLAGS -o libcsv.so
      - install -D -t $FLATPAK_DEST/lib libcsv.so
      - install -D -m 644 -t $FLATPAK_DEST/include csv.h
      - install -D -m 644 -t $FLATPAK_DEST/share/licenses/libcsv COPYING.LESSER
    sources:
      - type: archive
        url: https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
        sha256: d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4

  - name: libdeflate
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DLIBDEFLATE_BUILD_GZIP=OFF
      - -DLIBDEFLATE_BUILD_STATIC_LIB=OFF
    post-install:
      - install -D -m 644 -t $FLATPAK_DEST/share/licenses/libdeflate ../COPYING
    sources:
      - type: archive
        url: https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.25.tar.gz
        sha256: d11473c1ad4c57d874695e8026865e38b47116bbcb872bfc622ec8f37a86017d

  - name: json-c
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=RelWithDebInfo
      - -DCMAKE_INSTALL_LIBDIR=lib
      # CMake 4 refuses a project that asks for less.
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DBUILD_STATIC_LIBS=OFF
      - -DBUILD_TESTING=OFF
      - -DDISABLE_EXTRA_LIBS=ON
      - -DDISABLE_WERROR=ON
    post-install:
      - install -D -m 644 -t $FLATPAK_DEST/share/licenses/json-c ../COPYING
    sources:
      - type: archive
        url: https://github.com/json-c/json-c/archive/refs/tags/json-c-0.16-20220414.tar.gz
        sha256: 3ecaeedffd99a60b1262819f9e60d7d983844073abc74e495cb822b251904185

  # The database alone.
  - name: wordnet
    buildsystem: simple
    build-commands:
      - >-
        install -D -m 644 -t $FLATPAK_DEST/share/wordnet
        dict/data.* dict/index.noun dict/index.verb dict/index.adj dict/index.adv dict/*.exc
        dict/cntlist.rev
      - install -D -m 644 -t $FLATPAK_DEST/share/licenses/wordnet COPYING
    sources:
      - type: archive
        url: https://wordnetcode.princeton.edu/3.0/WordNet-3.0.tar.bz2
        sha256: 6c492d0c7b4a40e7674d088191d3aa11f373bb1da60762e098b8ee2dda96ef22

  - name: paraspike
    buildsystem: meson
    config-opts:
      - --libdir=lib
      - -Dtests=false
      - -Dviewer=enabled
      - -Dwordnet_dir=/app/share/wordnet
    post-install:
      - install -D -m 644 -t $FLATPAK_DEST/share/licenses/paraspike ../COPYING
    sources:
      - type: dir
        path: ..
        skip: [.git, build, build-package, build-sanitized]
