cudavet_library(cli/output/script LINKS resolver/fixes)
cudavet_embed(cli/output/script functions.sh functions.ps1 package_backup.py)
cudavet_library(cli/output/report LINKS cli/output/script)
cudavet_library(cli/output/html LINKS cli/output/report)
cudavet_embed(cli/output/html page.html page.js shared.css report.css matrix.css)
cudavet_library(cli/installer LINKS cli/output/report probes/installs
  USES dep_archive dep_sha256 dep_curl dep_zlib Threads::Threads)
cudavet_library(cli/snapshot LINKS cli/output/report probes/system)
cudavet_library(cli/fleet LINKS cli/snapshot probes/disk)
cudavet_library(cli/commands LINKS cli/installer cli/fleet cli/output/html probes probes/projects
  USES dep_cli11)
target_link_libraries(cli_commands PUBLIC cudavet_data)
set_source_files_properties(commands/options.cpp PROPERTIES
  COMPILE_DEFINITIONS "CUDAVET_VERSION=\"${PROJECT_VERSION}\"")

add_executable(cudavet main.cpp)
target_link_libraries(cudavet PRIVATE cli_commands)
# An RPATH here would also steer the children, which must search as any other program does.
set_target_properties(cudavet PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" SKIP_BUILD_RPATH ON)
target_link_options(cudavet PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
if(WIN32)
  # As much stack as on Linux.
  target_link_options(cudavet PRIVATE -static -s -Wl,--stack,8388608)
else()
  target_link_options(cudavet PRIVATE -Wl,--as-needed -Wl,--exclude-libs,ALL)
endif()
