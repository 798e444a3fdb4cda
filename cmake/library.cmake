# The library is compiled once, as vtc_core, whose inner symbols the tests can reach. Its objects are
# then linked into one, sealed.o, in which only vtc_ symbols stay global. The static library, the
# shared library and the command all hold that same machine code.

# src/AREA/NAME.gperf becomes the include file AREA/NAME.inc.
file(GLOB_RECURSE word_lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*.gperf)
set(generated ${PROJECT_BINARY_DIR}/generated)
set(tables "")
# Left to itself, gperf would hash letters that only some words have, and so branch on the length.
set(js/words.gperf_options -k1,2,$)
foreach(list ${word_lists})
  string(REPLACE .gperf .inc table ${generated}/${list})
  get_filename_component(folder ${table} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${table} DEPENDS src/${list} VERBATIM
    COMMAND ${GPERF} ${${list}_options} --output-file=${table} ${PROJECT_SOURCE_DIR}/src/${list})
  list(APPEND tables ${table})
endforeach()
add_custom_target(vtc_tables DEPENDS ${tables})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
list(FILTER library_sources EXCLUDE REGEX ^src/cli/)

add_library(vtc_settings INTERFACE)
target_include_directories(vtc_settings INTERFACE include src)
target_include_directories(vtc_settings SYSTEM INTERFACE ${generated} ${UTHASH_INCLUDE_DIR})
target_link_libraries(vtc_settings INTERFACE ${UTF8PROC_LIBRARY} ${MD_LIBRARY})
target_compile_options(vtc_settings INTERFACE -fPIC -fvisibility=hidden -fno-semantic-interposition)

add_library(vtc_core STATIC ${library_sources})
add_dependencies(vtc_core vtc_tables)
target_link_libraries(vtc_core PUBLIC vtc_settings)

# Clang would need a linker plugin that is a package of its own.
set(seal_options "")
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_C_COMPILER_ID STREQUAL GNU AND NOT VTC_SANITIZE)
  target_compile_options(vtc_core PRIVATE -flto)
  target_link_options(vtc_core INTERFACE -flto=auto)
  set(seal_options -flto=auto -flinker-output=nolto-rel -fPIC)
  if(VTC_TRAIN AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(tools/training)
  endif()
endif()

# Dependencies that come as archives go inside, so that users of libvtc need no others.
set(sealed_dependencies ${UTF8PROC_LIBRARY} ${MD_LIBRARY})
set(outer_dependencies ${sealed_dependencies})
list(FILTER sealed_dependencies INCLUDE REGEX "\\.a$")
list(FILTER outer_dependencies EXCLUDE REGEX "\\.a$")

set(sealed ${PROJECT_BINARY_DIR}/sealed.o)
add_custom_command(OUTPUT ${sealed} DEPENDS vtc_core COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${seal_options} -Wl,--force-group-allocation
    -o ${sealed} $<TARGET_OBJECTS:vtc_core> ${sealed_dependencies}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=!*.* --keep-global-symbol=vtc_* ${sealed})

add_library(vtc_static STATIC ${sealed})
add_library(vtc_shared SHARED ${sealed})
add_dependencies(vtc_shared vtc_static) # or both would make sealed.o at once
foreach(kind static shared)
  add_library(vtc::${kind} ALIAS vtc_${kind})
  set_target_properties(vtc_${kind} PROPERTIES OUTPUT_NAME vtc EXPORT_NAME ${kind} LINKER_LANGUAGE C)
  target_include_directories(vtc_${kind} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(vtc_${kind} PRIVATE ${outer_dependencies})
endforeach()
set_target_properties(vtc_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
