# What `cmake --install` puts under its prefix. The .deb adds the service: see deploy/scripts/package.sh.

include(GNUInstallDirs)
set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/parlour)

# The console looks for the server beside itself. Libraries outside the system's own folders, such
# as conda's, must still be found from there.
set_target_properties(parlour parlour-server PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS parlour parlour-server)

install(DIRECTORY ${PROJECT_BINARY_DIR}/manual/ TYPE DATA)
install(DIRECTORY client/console/games/number/lists DESTINATION ${CMAKE_INSTALL_DATADIR}/parlour)
install(DIRECTORY proto/parlour/v1 DESTINATION ${CMAKE_INSTALL_DATADIR}/parlour/proto/parlour)
install(FILES README.md CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})

# As examples, so that installing again never overwrites settings.
install(FILES deploy/debian/parlour-server.conf deploy/debian/parlour-server.service DESTINATION ${docs}/examples)
install(FILES deploy/nginx/parlour.conf DESTINATION ${docs}/examples/nginx)
