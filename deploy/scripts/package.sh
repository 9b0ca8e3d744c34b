# shellcheck shell=bash
# ./run package [linux | windows | all]: a .deb for this system in build, or a download in build/dist.


# stage_files BUILD STAGE: what `cmake --install` gives, in Debian's places, and the service.
stage_files() {
  local stage=$2 share=$2/usr/share
  cmake --install "$1" --prefix "$stage/usr" --strip >/dev/null
  gzip -9n "$share"/man/man1/*
  mv "$share/zsh/site-functions" "$share/zsh/vendor-completions"
  install -D -m 0644 -t "$stage/lib/systemd/system" "${root:?}/deploy/debian/parlour-server.service"
  install -D -m 0640 -t "$stage/etc/parlour" "$root/deploy/debian/parlour-server.conf"
  /usr/bin/python3 "$root/deploy/scripts/notices.py" "$1" >"$share/doc/parlour/copyright"
  install -D -m 0644 "$root/deploy/debian/lintian-overrides" "$share/lintian/overrides/parlour"
}

# needed_libraries STAGE: a Depends line. dpkg-shlibdeps works only beside a debian/control.
needed_libraries() (
  cd "$1/../.." || exit
  touch debian/control
  dpkg-shlibdeps -O "$1"/usr/bin/* | sed 's/^shlibs:Depends=//'
)

# stage_control STAGE
stage_control() {
  local stage=$1 control version libraries size
  version=$("$stage/usr/bin/parlour" --version)
  size=$(du -sk --apparent-size "$stage" | cut -f1)
  install -D -m 0755 -t "$stage/DEBIAN" "$root"/deploy/debian/{postinst,prerm,postrm}
  install -m 0644 -t "$stage/DEBIAN" "$root/deploy/debian/conffiles"
  libraries=$(needed_libraries "$stage")

  control=$(<"$root/deploy/debian/control")
  control=${control/@VERSION@/"${version#parlour }"}
  control=${control/@ARCHITECTURE@/"$(dpkg --print-architecture)"}
  control=${control/@MAINTAINER@/"${DEBFULLNAME:-Parlour}${DEBEMAIL:+ <$DEBEMAIL>}"}
  control=${control/@SIZE@/"$size"}
  echo "${control/@LIBRARIES@/"$libraries"}" >"$stage/DEBIAN/control"
  (cd "$stage" && find lib usr -type f | sort | xargs -d '\n' md5sum >DEBIAN/md5sums)
}

# make_deb BUILD FOLDER packs what is built already.
make_deb() (
  umask 022
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  stage_files "$1" "$work/debian/parlour"
  stage_control "$work/debian/parlour"
  dpkg-deb --root-owner-group --build "$work/debian/parlour" "$2"
)

package_deb() {
  have dpkg-deb || fail "Making a .deb needs a Debian-based system. Elsewhere, use cmake --install."
  install_packages play package
  configure
  compile parlour parlour-server manual
  make_deb "${build:?}" "$1"
}

package_download() {
  have apt-get || fail "The downloads are built on Debian 12."
  # shellcheck source=deploy/scripts/downloads.sh
  source deploy/scripts/downloads.sh
  "build_for_$1"
  make_download "$1"
}

package_all() {
  rm -rf "$build/dist"
  package_download linux
  package_download windows
  package_deb "$build/dist"
  (cd "$build/dist" && sha256sum parlour* >SHA256SUMS)
}

run_package() {
  case "$*" in
    '') package_deb "$build" ;;
    linux | windows) package_download "$1" ;;
    all) package_all ;;
    *) fail "Usage: ./run package [linux | windows | all]" ;;
  esac
}
