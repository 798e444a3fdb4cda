cmake_minimum_required(VERSION 3.21)
project(vtc VERSION 0.1.0 DESCRIPTION "A Vue template compiler" LANGUAGES C)

option(VTC_BUILD_TESTS "Build the unit tests, which need cmocka" OFF)
option(VTC_TRAIN "Optimise a GCC Release build from a profile; it takes twice as long" ON)
option(VTC_WERROR "Treat compiler warnings as errors" OFF)
set(VTC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700 VTC_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
  -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
  $<$<BOOL:${VTC_WERROR}>:-Werror>)
if(VTC_SANITIZE)
  add_compile_options(-fsanitize=${VTC_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${VTC_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_program(GPERF gperf REQUIRED)
find_path(UTHASH_INCLUDE_DIR uthash.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)

include(cmake/library.cmake)
include(cmake/command.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  include(cmake/packages.cmake)
endif()

if(VTC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
