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

add_executable(game main.c)
target_link_libraries(game PRIVATE shaders)
