add_library(cudavet_options INTERFACE)
target_include_directories(cudavet_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Aggregates here name only the members that differ from their defaults.
target_compile_options(cudavet_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
  -ffunction-sections -fdata-sections "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/="
  $<$<BOOL:${CUDAVET_WERROR}>:-Werror>)
# GCC 12 reports these inside its own std::string and std::optional when it optimises.
target_compile_options(cudavet_options INTERFACE
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
if(CMAKE_UNITY_BUILD)
  # GCC takes an included .cpp file for a header.
  target_compile_options(cudavet_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(WIN32)
  target_compile_definitions(cudavet_options INTERFACE NOMINMAX _FILE_OFFSET_BITS=64)
  target_compile_options(cudavet_options INTERFACE -Wa,-mbig-obj)
endif()
if(CUDAVET_SANITIZE)
  target_compile_options(cudavet_options INTERFACE
    -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  target_link_options(cudavet_options INTERFACE -fsanitize=address,undefined)
endif()

# The .cpp files in the folders. Under CMAKE_UNITY_BUILD each folder is compiled as one unit, so a
# name in an unnamed namespace must be the only one in its folder.
function(cudavet_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# cudavet_library(FOLDER [LINKS folders] [USES dependencies]) makes one folder, with its subfolder
# for this system, a static library: "resolver/rules" becomes the target resolver_rules.
# The build fails if the folder includes a header of one that it does not link. A folder can link
# only those above it in the CMake files, so includes cannot run in a circle.
function(cudavet_library folder)
  cmake_parse_arguments(ARG "" "" "LINKS;USES" ${ARGN})
  string(MAKE_C_IDENTIFIER "${folder}" name)
  set(path "${PROJECT_SOURCE_DIR}/${folder}")
  add_library(${name} STATIC)
  cudavet_sources(${name} "${path}" "${path}/${system}")
  target_link_libraries(${name} PUBLIC cudavet_options PRIVATE ${ARG_USES})

  set(visible ${folder})
  foreach(linked IN LISTS ARG_LINKS)
    string(MAKE_C_IDENTIFIER "${linked}" linked)
    get_target_property(inherited ${linked} CUDAVET_FOLDERS)
    list(APPEND visible ${inherited})
    target_link_libraries(${name} PUBLIC ${linked})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${name} PROPERTIES CUDAVET_FOLDERS "${visible}")

  file(GLOB files CONFIGURE_DEPENDS "${path}/*.h" "${path}/*.cpp" "${path}/linux/*" "${path}/windows/*")
  set(check "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
  add_custom_command(OUTPUT ${name}.checked
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DFOLDERS=${visible}" -P "${check}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
    DEPENDS ${files} "${check}" COMMENT "Checking the includes of ${folder}" VERBATIM)
  target_sources(${name} PRIVATE ${name}.checked)
endfunction()

# Gives a folder's code the text of some of its files. "FOLDER/embedded.h" then defines
# embedded::page_css for page.css, and so on.
function(cudavet_embed folder)
  set(header "#pragma once\nnamespace cudavet::embedded {\n")
  foreach(file IN LISTS ARGN)
    set(path "${PROJECT_SOURCE_DIR}/${folder}/${file}")
    file(READ "${path}" content)
    string(MAKE_C_IDENTIFIER "${file}" name)
    string(APPEND header "inline constexpr const char* ${name} = R\"embedded(${content})embedded\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${folder}/embedded.h" CONTENT "@header@}\n" @ONLY)
  string(MAKE_C_IDENTIFIER "${folder}" target)
  target_include_directories(${target} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()
