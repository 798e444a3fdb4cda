file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_library(vtc_command OBJECT ${command_sources})
target_include_directories(vtc_command SYSTEM PRIVATE ${UTHASH_INCLUDE_DIR})
target_link_libraries(vtc_command PUBLIC vtc_static ${UTF8PROC_LIBRARY} Threads::Threads)

add_executable(vtc)
add_executable(vtc::vtc ALIAS vtc)
target_link_libraries(vtc PRIVATE vtc_command)

# Loading shared libraries would take longer than compiling a template.
include(CheckLinkerFlag)
check_linker_flag(C -static VTC_CAN_LINK_STATICALLY)
if(VTC_CAN_LINK_STATICALLY AND NOT outer_dependencies AND NOT VTC_SANITIZE)
  target_link_options(vtc PRIVATE -static LINKER:--gc-sections)
endif()

if(VTC_BUILD_TESTS)
  add_executable(vtc_failing_allocator tests/cli/failing_allocator.c)
  target_link_libraries(vtc_failing_allocator PRIVATE vtc_command)
  target_link_options(vtc_failing_allocator PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup)
endif()
