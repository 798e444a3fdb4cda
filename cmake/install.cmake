include(CMakePackageConfigHelpers)

# The man page and the completions are made from the option table at every build.
add_executable(vtc_describe
  packaging/describe.c packaging/man_page.c packaging/completions.c src/cli/option_table.c)
target_include_directories(vtc_describe PRIVATE src)
target_link_libraries(vtc_describe PRIVATE vtc_static)
set(share ${PROJECT_BINARY_DIR}/share)
set(descriptions ${share}/vtc.1 ${share}/vtc.bash ${share}/_vtc ${share}/vtc.fish)
file(MAKE_DIRECTORY ${share})
add_custom_command(OUTPUT ${descriptions} DEPENDS vtc_describe VERBATIM
  COMMAND vtc_describe ${descriptions})
add_custom_target(vtc_descriptions DEPENDS ${descriptions})

# They take a moment, and whoever has built the command can then install.
add_dependencies(vtc vtc_shared vtc_descriptions)

install(TARGETS vtc vtc_static vtc_shared EXPORT vtc)
install(FILES include/vtc.h TYPE INCLUDE)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${share}/vtc.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${share}/vtc.bash DESTINATION ${data}/bash-completion/completions RENAME vtc)
install(FILES ${share}/vtc.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks in the first below /usr/local, and in the second below /usr.
install(FILES ${share}/_vtc DESTINATION ${data}/zsh/site-functions)
install(FILES ${share}/_vtc DESTINATION ${data}/zsh/vendor-completions)

set(legal ${PROJECT_BINARY_DIR}/legal)
configure_file(LICENSE ${legal}/LICENSE COPYONLY)
configure_file(packaging/NOTICE ${legal}/NOTICE COPYONLY)
foreach(package libutf8proc-dev uthash-dev libmd-dev libc6)
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright ${legal}/third-party/${package} COPYONLY)
  endif()
endforeach()
install(DIRECTORY ${legal}/ docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)

set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/vtc)
write_basic_package_version_file(vtcConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT vtc NAMESPACE vtc:: FILE vtcConfig.cmake DESTINATION ${cmake_files})
install(FILES ${PROJECT_BINARY_DIR}/vtcConfigVersion.cmake DESTINATION ${cmake_files})

# Its paths are relative to the file, so that a tarball works wherever it is unpacked.
file(RELATIVE_PATH pc_to_includes
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN outer_dependencies " " pc_dependencies)
configure_file(packaging/vtc.pc.in vtc.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/vtc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
