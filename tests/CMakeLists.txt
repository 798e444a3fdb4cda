find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE vtc_core ${CMOCKA_LIBRARY})
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_options(api_allocation_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_libraries(api_test PRIVATE Threads::Threads)

add_executable(js_probe differential/js_probe.c)
target_link_libraries(js_probe PRIVATE vtc_core)

# tools/fuzz and tools/bench build these by name.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} fuzz/harness.c)
  target_link_libraries(${name} PRIVATE vtc_core -fsanitize=fuzzer)
endforeach()

add_executable(in_process EXCLUDE_FROM_ALL bench/in_process.c)
target_link_libraries(in_process PRIVATE vtc_static)

add_executable(empty_program EXCLUDE_FROM_ALL bench/empty_program.c)
target_link_options(empty_program PRIVATE -static)
