# `cpack` makes the .deb and the tarball, and the target npm_package makes the npm tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The vtc contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Compiles Vue 3 and Vue 2 templates to the render functions that Vue's own\ncompiler makes, without Node.js. Holds the command and the C library.")
set(CPACK_PACKAGE_FILE_NAME vtc-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # this also has ldconfig run
include(CPack)

string(REPLACE x86_64 x64 npm_cpu ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 npm_cpu ${npm_cpu})
set(npm ${PROJECT_BINARY_DIR}/npm)
configure_file(packaging/package.json.in ${npm}/package/package.json @ONLY)
add_custom_target(npm_package WORKING_DIRECTORY ${npm} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${legal} package
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/README.md package
  COMMAND ${CMAKE_COMMAND} -E make_directory package/bin
  COMMAND ${CMAKE_STRIP} -o package/bin/vtc $<TARGET_FILE:vtc>
  COMMAND ${CMAKE_COMMAND} -E tar czf ../vtc-${PROJECT_VERSION}.tgz package)
