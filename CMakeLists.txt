# Builds libmarkv as markv::markv, and defines markv_add_pack. The library needs only a C compiler.
# docs/install.md is the manual.
cmake_minimum_required(VERSION 3.21)

file(STRINGS c/libmarkv.h version REGEX "^#define MARKV_VERSION_STRING ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(markv VERSION ${version} DESCRIPTION "Compresses SPIR-V, and reads markv streams and packs" LANGUAGES C)

option(MARKV_SHARED "Build libmarkv as a shared library" ${BUILD_SHARED_LIBS})
option(MARKV_INSTALL "Install markv with the project" ${PROJECT_IS_TOP_LEVEL})
option(MARKV_BUILD_COMMAND "Build the markv command for markv_add_pack, with Go" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# ---- The library. A target called "markv" would take the place of the command in users' rules. ----

if(MARKV_SHARED)
  add_library(libmarkv SHARED c/libmarkv.c)
  target_compile_definitions(libmarkv PUBLIC MARKV_SHARED PRIVATE MARKV_BUILDING)
  # On ELF, a program's own copy of markv.h would take over the calls that the library makes to itself.
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(libmarkv PRIVATE LINKER:-Bsymbolic)
  endif()
else()
  add_library(libmarkv STATIC c/libmarkv.c)
endif()
add_library(markv::markv ALIAS libmarkv)
target_compile_features(libmarkv PRIVATE c_std_99)
target_include_directories(libmarkv INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/c>")
# A program's source keeps working, but the sizes of the public structs may change with each minor version.
set_target_properties(libmarkv PROPERTIES
  OUTPUT_NAME markv
  EXPORT_NAME markv
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON)

# ---- The command. A release archive has it in bin/. ----

set(bin_dir "${PROJECT_SOURCE_DIR}/bin")
set(command markv)
if(CMAKE_HOST_WIN32)
  set(command markv.exe)
endif()
if(MARKV_BUILD_COMMAND)
  find_program(MARKV_GO go REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(bin_dir "${PROJECT_BINARY_DIR}/bin")
  execute_process(COMMAND "${MARKV_GO}" build -C "${PROJECT_SOURCE_DIR}" -o "${bin_dir}/new/" ./cmd/markv COMMAND_ERROR_IS_FATAL ANY)
  # Go touches its output even if nothing has changed, and every pack would then be made again.
  file(COPY_FILE "${bin_dir}/new/${command}" "${bin_dir}/${command}" ONLY_IF_DIFFERENT)
endif()
set_property(GLOBAL PROPERTY MARKV_BIN_DIR "${bin_dir}")
include(cmake/markv.cmake)

if(MARKV_INSTALL)
  include(cmake/install.cmake)
endif()
