# Profile-guided optimisation. The library is first built with counters and run on the templates
# here; vtc_core is then compiled with the counts. They change its speed, never its results.

set(profile ${PROJECT_BINARY_DIR}/profile)
set(trained ${profile}/trained)
# Bare templates go first, as every run needs the code that they do.
file(GLOB bare_templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} vue?/*.html)
file(GLOB components CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} vue?/*.vue)
set(templates ${bare_templates} ${components})

set(sources "")
foreach(source ${library_sources})
  # Both compilations of a file must agree on the name of its counts.
  string(MAKE_C_IDENTIFIER ${source} name)
  set(path ${PROJECT_SOURCE_DIR}/${source})
  list(APPEND sources ${path})
  set_source_files_properties(${path} DIRECTORY . ${PROJECT_SOURCE_DIR}
    PROPERTIES COMPILE_OPTIONS "-dumpbase;${profile}/${name}")
  set_source_files_properties(${path} DIRECTORY ${PROJECT_SOURCE_DIR}
    PROPERTIES OBJECT_DEPENDS ${trained})
endforeach()

add_executable(vtc_trainer train.c ${sources})
add_dependencies(vtc_trainer vtc_tables)
target_link_libraries(vtc_trainer PRIVATE vtc_settings)
target_compile_options(vtc_trainer PRIVATE -fprofile-generate)
target_link_options(vtc_trainer PRIVATE -fprofile-generate)

add_custom_command(OUTPUT ${trained} DEPENDS vtc_trainer ${templates} VERBATIM
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${profile}
  COMMAND vtc_trainer ${templates}
  COMMAND ${CMAKE_COMMAND} -E touch ${trained})
add_custom_target(vtc_profile DEPENDS ${trained})
add_dependencies(vtc_core vtc_profile)

# Both compilations must be optimised alike. -O3 would only add pages for a short run to map.
target_compile_options(vtc_settings INTERFACE -O2 --param=max-inline-insns-auto=150)
# GCC would clear and copy small structs with string instructions, which are slow to start.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(vtc_settings INTERFACE
    -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign -mmemcpy-strategy=libcall:-1:noalign)
endif()

# The counts lay out the code and choose what to inline. The unrolling that -fprofile-use would add
# is slower here. What the training never reaches is still optimised for speed.
target_compile_options(vtc_core PRIVATE -fbranch-probabilities -fprofile-partial-training
  -Wno-missing-profile)
# Functions stand in the order of their first call, hot or not, so that a short run maps few pages.
target_compile_options(vtc_core PRIVATE -fprofile-values -fprofile-reorder-functions
  -fno-reorder-functions)
