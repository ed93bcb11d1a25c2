# With markv and glslang on PATH:
#   cmake -B build && cmake --build build && build/game
cmake_minimum_required(VERSION 3.21)
project(game C)

set(MARKV_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE PATH "markv's source or release folder")
include("${MARKV_DIR}/cmake/markv.cmake")

markv_add_pack(shaders
  BASE_DIR shaders
  SOURCES shaders/screen.vert shaders/sky.frag shaders/post/vignette.frag
  C_ARRAY shader_pack
  OPTIONS --strip --renumber)

# The C decoder is one header, and needs the model that the pack was made with: here, the built-in one.
# If you add QUICK above, add --quick here.
add_custom_command(
  OUTPUT builtin_model.h
  COMMAND "${MARKV_EXECUTABLE}" model export --emit c --name builtin_model -f -o builtin_model.h
  DEPENDS "${MARKV_EXECUTABLE}"
  VERBATIM)

add_executable(game main.c builtin_model.h)
target_include_directories(game PRIVATE "${MARKV_DIR}/c" "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(game PRIVATE shaders)
