set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700 SIG_VERSION="${PROJECT_VERSION}")
# SDL.h would bring in every x86 intrinsic, which takes longer to read than most of our files take to compile.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition
  -Wformat=2 -Wcast-qual -Wwrite-strings -Wundef -Wvla -Wfloat-conversion -Wimplicit-fallthrough
  # Options and events name only the fields that they need; the rest are meant to be zero.
  -Wno-missing-field-initializers
  # Nothing reads errno or the exception flags after arithmetic, and with them loops do not vectorise.
  -fno-math-errno -fno-trapping-math)

if(WIN32)
  # winpthreads, libgcc and the libssp that cairo calls are linked in, and the stack is as large as on Linux.
  add_link_options(-static -fstack-protector -Wl,--gc-sections -Wl,--stack,8388608)
  add_compile_definitions(_WIN32_WINNT=0x0A00 _POSIX_THREAD_SAFE_FUNCTIONS)
  add_compile_options(
    # Formats are checked as Microsoft's printf would read them, but it is libintl's that does.
    -Wno-format -Wno-format-security -Wno-format-nonliteral
    # MinGW's isinf and isnan seem to narrow a double.
    -Wno-float-conversion
    # GCC cannot align this stack for AVX.
    -Wa,-muse-unaligned-vector-move)
endif()

if(SIG_WERROR)
  add_compile_options(-Werror)
endif()
if(SIG_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SIG_SANITIZE OR SIG_FUZZ)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g -O1)
  add_link_options(${sanitizers})
endif()
