cmake_minimum_required(VERSION 3.18)
project(sig VERSION 1.0.0 DESCRIPTION "A Saharan game of sand and throwing sticks" LANGUAGES C)

option(SIG_WINDOW "Build the game itself; without it only sig-cli is built, and SDL is not needed" ON)
option(SIG_WERROR "Treat warnings as errors" OFF)
option(SIG_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SIG_FUZZ "Build the fuzz targets with libFuzzer and the sanitizers; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
add_subdirectory(bench)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
