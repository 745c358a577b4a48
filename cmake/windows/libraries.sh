#!/usr/bin/env bash
# libraries.sh PREFIX: cross-builds Sig's libraries into PREFIX from Debian's source packages, fetched from the
# mirror that apt already uses. A library is built again only when its recipe or the compiler has changed.
# Those under the LGPL alone are DLLs, so that a user can replace them; the rest are static.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
# shellcheck source=../packages.sh
source "$here/../packages.sh"
mkdir -p "$1"
prefix=$(readlink -f "$1")
work=$prefix/work
HOST=x86_64-w64-mingw32
# Each needs only those before it.
PACKAGES=(jansson utf8proc check zlib libpng1.6 freetype harfbuzz fribidi expat fontconfig gettext
    libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf pixman cairo)
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig CFLAGS='-O2 -ffunction-sections' MAKEFLAGS=-j${SIG_JOBS:-$(nproc)}

with_cmake() {
    cmake -S . -B out -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=None \
        -DBUILD_SHARED_LIBS=OFF "$@"
    ninja -C out "$MAKEFLAGS" install
}

with_meson() {
    meson setup out --cross-file "$here/meson.ini" --prefix "$prefix" --libdir lib --buildtype plain \
        -Dc_args="$CFLAGS" --default-library static --wrap-mode nodownload --auto-features disabled "$@"
    ninja -C out "$MAKEFLAGS" install
}

with_configure() {
    ./configure --build="$(gcc -dumpmachine)" --host=$HOST --prefix="$prefix" --disable-dependency-tracking "$@"
}

# describe NAME VERSION LIBRARIES INCLUDES_AND_FLAGS REQUIRES, for a library that installs no usable .pc file.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s %s\nCflags: -I%s\nRequires: %s\n' \
        "$1" "$1" "$2" "$prefix/lib" "$3" "$prefix/include/$4" "$5" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

upstream_version() { dpkg-parsechangelog -S Version | grep -oP '^[\d.]*\d'; }

# The LGPL asks that the source go with the library.
keep_source() { mkdir -p "$prefix/sources" && cp ../*.tar.* "$prefix/sources"; }

build_jansson() {
    with_cmake -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON -DJANSSON_EXAMPLES=OFF
}

build_utf8proc() {
    with_cmake
    describe libutf8proc "$(upstream_version)" -lutf8proc ' -DUTF8PROC_STATIC' ''
}

# Only libintl, which also brings a printf that knows %1$s.
build_gettext() {
    mkdir -p "$prefix/sources"
    tar -cJf "$prefix/sources/gettext-runtime-$(upstream_version).tar.xz" gettext-runtime build-aux
    cd gettext-runtime
    with_configure --enable-shared --disable-static --enable-threads=windows --disable-java --disable-csharp \
        --disable-libasprintf --disable-c++
    make -C intl install
}

build_check() {
    with_cmake -DBUILD_TESTING=OFF
    rm -f "$prefix"/bin/*check*.dll "$prefix"/lib/libcheck.dll.a
    $HOST-ar d "$prefix/lib/libcheck.a" clock_gettime.c.obj # its stand-in, always 0, would stop Sig's clock too
    describe check "$(upstream_version)" -lcheck '' ''
}

build_zlib() {
    CHOST=$HOST ./configure --static --prefix="$prefix" --uname=MINGW
    make libz.a
    cp libz.a "$prefix/lib" && cp zlib.h zconf.h "$prefix/include"
    describe zlib "$(upstream_version)" -lz '' ''
}

build_libpng1.6() {
    with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
    describe libpng "$(upstream_version)" -lpng16 libpng16 zlib
}

build_freetype() {
    with_cmake -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_{ZLIB,PNG}=ON
}

# As one file and without exceptions, it needs no C++ library.
build_harfbuzz() {
    $HOST-g++ -O2 -std=c++11 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_NO_AAT -DHAVE_FREETYPE \
        -I"$prefix/include/freetype2" -c src/harfbuzz.cc
    $HOST-ar rcs "$prefix/lib/libharfbuzz.a" harfbuzz.o
    install -D -t "$prefix/include/harfbuzz" src/hb*.h
    describe harfbuzz "$(upstream_version)" -lharfbuzz harfbuzz freetype2
}

build_fribidi() {
    keep_source
    with_configure --enable-shared --disable-static
    make -C lib install
    make install-pkgconfigDATA
}

build_expat() {
    cd expat
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat_config.h.cmake # Debian's patches compare it with 1
    with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF -DEXPAT_SHARED_LIBS=OFF
}

build_fontconfig() {
    with_meson
}

build_libsdl2() {
    with_cmake -DSDL_STATIC=ON \
        -DSDL_{SHARED,TEST,JOYSTICK,HAPTIC,SENSOR,HIDAPI,POWER,OPENGL,OPENGLES,VULKAN,RENDER_D3D,XINPUT}=OFF
    # Sig keeps its own main(), and says for itself which of its programs has a console.
    sed -i 's/-Dmain=SDL_main/-DSDL_MAIN_HANDLED/; s/-lSDL2main//g; s/-mwindows//g; s/-lmingw32//g' \
        "$PKG_CONFIG_LIBDIR/sdl2.pc"
}

build_libsdl2-image() {
    with_cmake -DSDL2IMAGE_{VENDORED,SAMPLES,DEPS_SHARED,BACKEND_STB,BACKEND_WIC,PNG_SAVE}=OFF \
        -DSDL2IMAGE_{AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    describe SDL2_image "$(upstream_version)" -lSDL2_image SDL2 'sdl2 libpng'
}

build_libsdl2-mixer() {
    with_cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    describe SDL2_mixer "$(upstream_version)" -lSDL2_mixer SDL2 sdl2
}

build_libsdl2-ttf() {
    with_cmake -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
    describe SDL2_ttf "$(upstream_version)" -lSDL2_ttf SDL2 'sdl2 harfbuzz'
}

# cairo needs it, but a PDF hardly uses it, so its vector code is left out.
build_pixman() {
    with_meson -Dtests=disabled
}

build_cairo() {
    if [[ -f meson.build ]]; then
        with_meson -Dfreetype=enabled -Dzlib=enabled
    else
        PKG_CONFIG='pkg-config --static' CPPFLAGS=-I$prefix/include LDFLAGS=-L$prefix/lib \
            CFLAGS="$CFLAGS -fstack-protector -DCAIRO_WIN32_STATIC_BUILD" ax_cv_c_float_words_bigendian=no \
            with_configure --disable-{shared,xlib,xcb,png,svg,ps,script,fc,gobject,interpreter,trace} \
            --enable-{static,ft,pdf}
        make -C src install
    fi
}

apt_source() {
    apt-get -q -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/none" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o Acquire::Retries=3 "$@"
}

# Unpacks the source into ./source.
fetch() {
    if [[ ! -d $work/lists ]]; then
        mkdir -p "$work"/{lists/partial,cache,none}
        echo "deb-src $(debian_mirror) main" >"$work/sources.list"
        apt_source update
    fi
    if [[ $1 == pixman ]]; then # its Debian part is a .diff.gz, which not every mirror serves
        apt_source source --download-only --tar-only "$1"
        mkdir source && tar -xf ./*.orig.tar.?z -C source --strip-components 1
    else
        apt_source source --download-only "$1"
        dpkg-source --no-check -x ./*.dsc source
        # A patched file that looks newer would send make for the autotools.
        find source -exec touch -h -r "$work/sources.list" {} +
    fi
}

keep_licence() {
    local licence=debian/copyright
    [[ -f $licence ]] || licence=COPYING
    install -D -m 644 $licence "$prefix/licences/$1.txt"
}

make_library() {
    cd "$work/$1"
    fetch "$1"
    cd source
    keep_licence "$1"
    "build_$1"
}

recipe() {
    { $HOST-gcc --version && declare -f "build_$1"; } | sha256sum
}

exec {lock}>"$prefix/lock"
flock "$lock"
rm -rf "$work"
mkdir -p "$prefix"/{built,bin,include,lib/pkgconfig}
for package in "${PACKAGES[@]}"; do
    [[ $(cat "$prefix/built/$package" 2>/dev/null) != "$(recipe "$package")" ]] || continue
    echo "Building $package for Windows, at $SECONDS s" >&2
    mkdir -p "$work/$package"
    # In the background, because `set -e` has no effect inside a command whose status is tested.
    make_library "$package" >"$work/log" 2>&1 &
    wait $! || { tail -n 40 "$work/log" >&2 && exit 1; }
    recipe "$package" >"$prefix/built/$package"
    rm -rf "${work:?}/$package"
done
rm -rf "$work"
