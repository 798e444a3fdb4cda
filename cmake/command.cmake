file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(vtc ${command_sources})
add_executable(vtc::vtc ALIAS vtc)
target_include_directories(vtc SYSTEM PRIVATE ${UTHASH_INCLUDE_DIR})
target_link_libraries(vtc PRIVATE vtc_static ${UTF8PROC_LIBRARY} Threads::Threads)

# Loading shared libraries would take longer than compiling a template.
include(CheckLinkerFlag)
check_linker_flag(C -static VTC_CAN_LINK_STATICALLY)
if(VTC_CAN_LINK_STATICALLY AND NOT outer_dependencies AND NOT VTC_SANITIZE)
  target_link_options(vtc PRIVATE -static)
endif()
